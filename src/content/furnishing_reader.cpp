// The small tables of a level, each of which puts one thing in one place.

#include "content/entry_readers.hpp"

#include "base/text.hpp"

#include "content/legend.hpp"
#include <fmt/format.h>

namespace kladfall {
namespace {

Opening read_opening(TableReader& entry, const Grid<Tile>& tiles) {
    entry.require({"at", "size"});
    const Vec2 at = entry.pair("at", {0, max_map_side}).value_or(Vec2{});
    const Vec2 size = entry.pair("size", {2, max_map_side}).value_or(Vec2{2, 2});
    entry.reject_unknown_keys();
    if (at != rounded(at) || size != rounded(size)) {
        entry.error(at != rounded(at) ? "at" : "size",
                    "a window lies on whole cells; use whole numbers");
    } else if (tiles.width() > 0 &&
               !tiles.contains(cell_at((at + size - Vec2{1, 1}) * tile_size))) {
        entry.error(
            "at",
            fmt::format(
                "the window reaches outside the map of {}x{} cells; move it or make it smaller",
                tiles.width(), tiles.height()));
    }
    return {cell_at(at * tile_size), cell_at(size * tile_size)};
}

FindSpec read_find(TableReader& entry, const Grid<Tile>& tiles) {
    entry.require({"kind"});
    return {entry.choice<FindKind>("kind", find_kind_names).value_or(FindKind::gold),
            read_point(entry, "at", tiles)};
}

MountSpec read_mount(TableReader& entry, const Cast& cast, const Grid<Tile>& tiles) {
    const std::vector<std::string_view> names = placeable_actors(cast);
    entry.require({"actor"});
    const std::optional<std::size_t> index = entry.choice<std::size_t>("actor", names);
    return {cast.archetypes.find(index ? names[*index] : "").value_or(ArchetypeId{}),
            read_point(entry, "at", tiles)};
}

Sign read_sign(TableReader& entry, const Grid<Tile>& tiles) {
    constexpr int longest = 300;
    entry.require({"text"});
    Sign sign{read_point(entry, "at", tiles), entry.text("text").value_or("")};
    if (character_count(sign.text) > longest) {
        entry.error(
            "text",
            fmt::format("the text has more than {} characters; shorten it, or use two signs",
                        longest));
    }
    return sign;
}

DecalSpec read_decal(TableReader& entry, const DecalStyles& styles, const Grid<Tile>& tiles) {
    entry.require({"material"});
    DecalSpec decal{
        lower_case(entry.text("material").value_or("")),
        {read_point(entry, "at", tiles), radians(entry.number("angle", {-3600, 3600}).value_or(0))},
        entry.number("half_width", decal_half_widths).value_or(0.5F) * tile_size};
    if (entry.faultless() && !styles.materials.find(decal.material)) {
        entry.report().warn(entry.position("material"),
                            fmt::format("unknown decal material {}, so it is left out; {}",
                                        in_quotes(decal.material),
                                        suggestion(decal.material, styles.materials.names())));
    }
    return decal;
}

} // namespace

void read_furnishings(TableReader& top, const Catalog& catalog, Level& level) {
    const Grid<Tile>& tiles = level.tiles;
    const auto read_all = [&](std::string_view key, std::size_t most, auto& things, auto read) {
        for (TableReader& entry : tables_up_to(top, key, most)) {
            auto thing = read(entry);
            entry.reject_unknown_keys();
            if (entry.faultless()) {
                things.push_back(std::move(thing));
            }
        }
    };
    for (TableReader& entry : top.tables("window")) {
        level.openings.push_back(read_opening(entry, tiles));
    }
    read_all("find", max_level_finds, level.finds,
             [&](TableReader& entry) { return read_find(entry, tiles); });
    read_all("mount", max_level_mounts, level.mounts,
             [&](TableReader& entry) { return read_mount(entry, catalog.cast, tiles); });
    read_all("sign", max_level_signs, level.signs,
             [&](TableReader& entry) { return read_sign(entry, tiles); });
    read_all("decal", max_level_decals, level.decals,
             [&](TableReader& entry) { return read_decal(entry, catalog.decals, tiles); });
}

} // namespace kladfall
