#include "tiled/tilesets.hpp"

#include "base/text.hpp"
#include "content/legend.hpp"
#include "tiled/attributes.hpp"
#include "tiled/properties.hpp"
#include <fmt/format.h>

namespace kladfall {
namespace {

TileStyle read_style(const TiledNode& tileset, const TiledSubject& subject) {
    constexpr std::array<std::string_view, 10> alignments{
        "unspecified", "topleft", "top",        "topright", "left",
        "center",      "right",   "bottomleft", "bottom",   "bottomright"};
    constexpr std::array<Vec2, 10> anchors{{{0, 1},
                                            {0, 0},
                                            {0.5F, 0},
                                            {1, 0},
                                            {0, 0.5F},
                                            {0.5F, 0.5F},
                                            {1, 0.5F},
                                            {0, 1},
                                            {0.5F, 1},
                                            {1, 1}}};
    constexpr std::array<std::string_view, 2> render_sizes{"tile", "grid"};
    constexpr std::array<std::string_view, 2> fill_modes{"stretch", "preserve-aspect-fit"};
    TileStyle style{
        .anchor = anchors.at(choice_in(tileset, "objectalignment", alignments, subject)),
        .drawn_to_grid = choice_in(tileset, "tilerendersize", render_sizes, subject) == 1,
        .keeps_aspect = choice_in(tileset, "fillmode", fill_modes, subject) == 1};
    if (tileset.contains("tileoffset") &&
        check_attributes(tileset["tileoffset"], TiledElement::point, subject)) {
        style.offset = point_in(tileset["tileoffset"], "x", "y");
    }
    return style;
}

/// In a collection of images it is that of the tile's part of its image, or of all of that.
Vec2 size_of_tile(const TiledNode& tile, const TiledNode& tileset, Vec2 grid) {
    if (tile.contains("image")) {
        return to_vec({number_in(tile, "width", number_in(tile, "imagewidth")),
                       number_in(tile, "height", number_in(tile, "imageheight"))});
    }
    return to_vec(
        {number_in(tileset, "tilewidth", grid.x), number_in(tileset, "tileheight", grid.y)});
}

bool has_long_text(const TileType& tile) {
    constexpr std::size_t longest = 64; // bytes; each of up to 10,000 blocks gets a copy
    return tile.class_name.size() > longest ||
           std::ranges::any_of(tile.properties.fields, [](const auto& field) {
               const auto* text = std::get_if<std::string>(&field.second);
               return field.first.size() > longest || (text != nullptr && text->size() > longest);
           });
}

/// Gives whether the tile can be used.
bool check_tile(const TileType& tile, const TiledNode& node, const TiledSubject& subject) {
    if (node.contains("animation")) {
        subject.warn("the tile's animation is left out, as the game draws its own pictures");
    }
    if (node.contains("objectgroup") && !list_in(node["objectgroup"], "objects").empty()) {
        subject.warn("the tile's collision shapes are left out; draw a polygon for a block of "
                     "another shape");
    }
    if (tile.size.x < 1 || tile.size.y < 1) {
        subject.refuse("the tile has no width or height; save its tileset from Tiled again");
        return false;
    }
    if (has_long_text(tile)) {
        subject.refuse("the tile has a class or a property of more than 64 bytes; shorten it");
        return false;
    }
    return check_attributes(node, TiledElement::tile, subject);
}

} // namespace

std::optional<char> letter_in(const Draft::Entry& properties) {
    const auto letter = properties.get<std::string>("letter");
    const bool fits = letter.size() == 1 && letter[0] > ' ' && letter[0] <= '~' && letter != "'";
    return fits ? std::optional(upper_case(letter[0])) : std::nullopt;
}

Tilesets::Tilesets(const TiledNode& map, LinkedFiles& files, Report& report)
    : files_(&files), grid_(point_in(map, "tilewidth", "tileheight")) {
    sets_[0] = {.opened = true, .fault = "the map has no tileset for it"};
    for (const TiledNode& entry : list_in(map, "tilesets")) {
        const std::string source = text_in(entry, "source");
        const std::string name = source.empty() ? text_in(entry, "name") : source;
        const double first = number_in(entry, "firstgid");
        if (first < 1 || !sets_.try_emplace(first, Set{name, source, &entry}).second) {
            report.error(line_of(entry),
                         fmt::format("the tileset {} needs a 'firstgid' of its own, of 1 or more",
                                     in_quotes(name)));
        }
    }
}

const TileType* Tilesets::find(std::uint32_t id, const TiledSubject& user) {
    auto& [first, set] = *std::prev(sets_.upper_bound(id));
    return tile_of(set, id - first, user);
}

const TileType* Tilesets::find_in(const std::string& source, double id, const TiledSubject& user) {
    return tile_of(template_sets_.try_emplace(source, Set{source, source}).first->second, id, user);
}

void Tilesets::open(Set& set, const TiledSubject& user) {
    if (set.node == nullptr || !set.source.empty()) {
        const LinkedFiles::File& file = files_->open(set.source);
        if (file.missing && std::filesystem::path(set.source).stem() == "kladfall") {
            // A map that has been moved away from the game's own tileset.
            for (std::size_t id = 0; id < pictured_letters.size(); ++id) {
                set.tiles[static_cast<double>(id)] = {
                    .name = fmt::format("tile {} of the tileset {}", id, in_quotes(set.name)),
                    .properties = {{{"letter", std::string(1, pictured_letters[id])}}},
                    .size = {tile_size, tile_size}};
            }
            return;
        }
        if (!file.root) {
            set.fault = file.fault;
            return;
        }
        set.node = &*file.root;
    }
    const TiledSubject subject = user.renamed(fmt::format("the tileset {}", in_quotes(set.name)));
    if (!check_attributes(*set.node, TiledElement::tileset, subject)) {
        set.reported = true;
        return;
    }
    warn_of_class(text_in(*set.node, "class"), "a tileset", subject);
    warn_of_properties(*set.node, "a tileset", subject);
    set.style = read_style(*set.node, subject);
    for (const TiledNode& tile : list_in(*set.node, "tiles")) {
        set.nodes[number_in(tile, "id")] = &tile;
    }
}

const TileType* Tilesets::tile_of(Set& set, double id, const TiledSubject& user) {
    if (!std::exchange(set.opened, true)) {
        open(set, user);
    }
    if (const auto used = set.tiles.find(id); used != set.tiles.end()) {
        return &used->second;
    }
    if (set.reported) { // one fault is enough for a whole layer of another game's tiles
        return nullptr;
    }
    TileType tile{.name = fmt::format("tile {} of the tileset {}", id, in_quotes(set.name)),
                  .style = set.style};
    const TiledSubject subject = user.renamed(tile.name);
    const auto found = set.nodes.find(id);
    if (found != set.nodes.end()) {
        tile.class_name = class_in(*found->second);
        tile.properties = read_properties(*found->second, subject);
        tile.size = size_of_tile(*found->second, *set.node, grid_);
    }
    if (!letter_in(tile.properties)) {
        user.refuse(fmt::format(
            "{} means nothing here, as {}; use the tiles of kladfall.tsx", tile.name,
            set.fault.empty() ? "it has no property 'letter' of one character" : set.fault));
    } else if (check_tile(tile, *found->second, subject)) {
        return &(set.tiles[id] = std::move(tile));
    }
    set.reported = true;
    return nullptr;
}

} // namespace kladfall
