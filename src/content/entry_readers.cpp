#include "content/entry_readers.hpp"

#include <fmt/format.h>

namespace kladfall {

Vec2 read_point(TableReader& entry, std::string_view key, const Grid<Tile>& tiles) {
    entry.require({key});
    const Vec2 point = entry.pair(key, {0, max_map_side}).value_or(Vec2{}) * tile_size;
    if (tiles.width() > 0 && tiles.bounds().nearest_to(point) != point) {
        entry.error(key, fmt::format("the place is outside the map of {}x{} cells; move it in",
                                     tiles.width(), tiles.height()));
    }
    return point;
}

std::vector<TableReader> tables_up_to(TableReader& top, std::string_view key, std::size_t most) {
    std::vector<TableReader> entries = top.tables(key);
    if (entries.size() > most) {
        top.report().error(entries.back().position(),
                           fmt::format("the file has more than {} {}s; use fewer", most, key));
        return {};
    }
    return entries;
}

void refuse_keys(TableReader& entry, std::initializer_list<std::string_view> keys,
                 std::string_view why) {
    for (const std::string_view key : keys) {
        if (entry.find(key) != nullptr) {
            entry.error(key, fmt::format("{}; remove '{}'", why, key));
        }
    }
}

} // namespace kladfall
