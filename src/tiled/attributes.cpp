#include "tiled/attributes.hpp"

#include "base/find.hpp"
#include "base/text.hpp"
#include <algorithm>
#include <cmath>
#include <fmt/format.h>

namespace kladfall {
namespace {

/// The attributes of one element up to Tiled 1.11, by type, with spaces between them.
struct Schema {
    std::string_view numbers;
    std::string_view ids;
    std::string_view texts;
    std::string_view flags;
    std::string_view lists;
    std::string_view others; ///< checked where they are read, or of use only in Tiled
};

/// In the order of `TiledElement`. docs/tiled.md says what becomes of each attribute.
constexpr std::array<Schema, 7> schemas{{
    {.numbers = "width height tilewidth tileheight",
     .texts = "orientation class",
     .flags = "infinite",
     .lists = "properties tilesets layers",
     .others = "type version tiledversion renderorder compressionlevel backgroundcolor "
               "nextlayerid nextobjectid editorsettings parallaxoriginx parallaxoriginy "
               "hexsidelength staggeraxis staggerindex xmlns xmlns:xsi xsi:schemaLocation"},
    {.numbers = "tilewidth tileheight",
     .texts = "class objectalignment tilerendersize fillmode",
     .lists = "properties tiles",
     .others = "firstgid name tileoffset type version tiledversion image imagewidth imageheight "
               "transparentcolor spacing margin tilecount columns backgroundcolor grid "
               "transformations wangsets terrains terraintypes editorsettings"},
    {.numbers = "width height imagewidth imageheight",
     .ids = "id",
     .texts = "class type",
     .lists = "properties",
     .others = "image x y animation objectgroup probability terrain"},
    {.numbers = "x y width height offsetx offsety parallaxx parallaxy opacity",
     .texts = "type name class encoding compression draworder",
     .flags = "visible",
     .lists = "properties layers objects chunks",
     .others = "data id locked color tintcolor startx starty image imagewidth imageheight "
               "transparentcolor repeatx repeaty"},
    {.numbers = "x y width height", .others = "data"},
    {.numbers = "x y width height rotation",
     .ids = "id gid",
     .texts = "name class type template",
     .flags = "visible ellipse point capsule",
     .lists = "properties polygon polyline",
     .others = "text"},
    {.numbers = "x y"},
}};

bool is_among(std::string_view key, std::string_view words) {
    return std::ranges::count(split_at(words, ' '), key) > 0;
}

/// What the value should have been, or "" if it is that.
std::string_view unmet_type(const Schema& schema, std::string_view key, const TiledNode& value) {
    const double number = value.is_number() ? value.get<double>() : NAN;
    if (is_among(key, schema.numbers) && !(std::abs(number) < farthest_coordinate)) {
        return "a number of less than a million";
    }
    if (is_among(key, schema.ids) &&
        (number < 0 || number > UINT32_MAX || number != std::floor(number))) {
        return "a whole number from 0 to 4294967295";
    }
    if (is_among(key, schema.flags) && !value.is_boolean() && number != 0 && number != 1) {
        return "0 or 1";
    }
    if (is_among(key, schema.texts) && !value.is_string()) {
        return "text";
    }
    return is_among(key, schema.lists) && !value.is_array() ? "a list" : "";
}

bool is_known(const Schema& schema, std::string_view key) {
    return !key.empty() &&
           std::ranges::any_of(std::array{schema.numbers, schema.ids, schema.texts, schema.flags,
                                          schema.lists, schema.others},
                               [&](std::string_view words) { return is_among(key, words); });
}

} // namespace

bool check_attributes(const TiledNode& node, TiledElement element, const TiledSubject& subject) {
    if (!node.is_object()) {
        subject.refuse("this is not what Tiled writes here; save the file from Tiled again");
        return false;
    }
    const Schema& schema = schemas.at(static_cast<std::size_t>(element));
    bool readable = true;
    for (const auto& [key, value] : node.get_ref<const TiledNode::object_t&>()) {
        if (key == "line") {
            continue;
        }
        if (!is_known(schema, key)) {
            subject.warn(fmt::format("the attribute {} is not one of Tiled 1.11, and is left out",
                                     in_quotes(key)));
        } else if (const std::string_view type = unmet_type(schema, key, value); !type.empty()) {
            subject.refuse(fmt::format("the attribute '{}' must be {}", key, type));
            readable = false;
        }
    }
    return readable;
}

std::size_t choice_in(const TiledNode& node, const char* key,
                      std::span<const std::string_view> choices, const TiledSubject& subject) {
    const std::string value = text_in(node, key);
    const std::optional<std::size_t> index = find_index(choices, value);
    if (!index && !value.empty()) {
        subject.refuse(fmt::format("the attribute '{}' cannot be {}; {}", key, in_quotes(value),
                                   suggestion(value, choices)));
    }
    return index.value_or(0);
}

} // namespace kladfall
