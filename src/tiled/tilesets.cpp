#include "tiled/tilesets.hpp"

#include "base/text.hpp"
#include "content/legend.hpp"
#include "tiled/objects.hpp"
#include <cctype>
#include <fmt/format.h>

namespace kladfall {

Tilesets::Tilesets(const TiledNode& map, const TilesetLoader& load) {
    constexpr std::size_t most_tilesets = 64;
    sets_[0] = {.fault = "the map has no tileset for it"};
    for (const TiledNode& entry : list_in(map, "tilesets")) {
        const double first = number_in(entry, "firstgid");
        if (!(first >= 1) || sets_.size() > most_tilesets) {
            continue;
        }
        Set& set = sets_[first];
        const std::string source = text_in(entry, "source");
        const std::optional<std::string> text = source.empty() ? std::nullopt : load(source).value;
        Report ignored_faults("");
        const TiledNode own =
            text ? parse_tiled(*text, ignored_faults).value_or(TiledNode()) : entry;
        set.name = source.empty() ? text_in(own, "name") : source;
        for (const TiledNode& tile : list_in(own, "tiles")) {
            const auto letter = read_properties(tile).get<std::string>("letter");
            if (const double id = number_in(tile, "id"); id >= 0 && letter.size() == 1 &&
                                                         letter[0] > ' ' && letter[0] <= '~' &&
                                                         letter != "'") {
                set.letters[id] = static_cast<char>(std::toupper(letter[0]));
            }
        }
        if (!source.empty() && !text && std::filesystem::path(source).stem() == "kladfall") {
            // A map that has been moved away from the game's own tileset.
            for (std::size_t i = 0; i < pictured_letters.size(); ++i) {
                set.letters[static_cast<double>(i)] = pictured_letters[i];
            }
        } else if (!source.empty() && (!text || ignored_faults.failed())) {
            set.fault = "its file cannot be read";
        }
    }
}

char Tilesets::letter_of(std::uint32_t id, TextPosition place, Report& report) {
    constexpr std::uint32_t flip_bits = 0xf0000000U;
    constexpr std::uint32_t mirrored = 0x80000000U;
    const double plain = id & ~flip_bits;
    if (plain == 0) {
        return '.';
    }
    auto& [first, set] = *std::prev(sets_.upper_bound(plain));
    if (const auto found = set.letters.find(plain - first); found != set.letters.end()) {
        const char letter = found->second;
        const bool turned_door = (id & mirrored) != 0 && (letter == '<' || letter == '>');
        return turned_door ? static_cast<char>('<' + '>' - letter) : letter;
    }
    if (!std::exchange(set.reported, true)) {
        report.error(place,
                     fmt::format("tile {} of the tileset {} means nothing here, as {}; use the "
                                 "tiles of kladfall.tsx",
                                 plain - first, in_quotes(set.name),
                                 set.fault.empty() ? "it has no 'letter' property" : set.fault));
    }
    return '.';
}

} // namespace kladfall
