#include "content/legend.hpp"

#include "base/find.hpp"
#include "base/text.hpp"

#include <algorithm>

namespace kladfall {
namespace {

using Names = std::initializer_list<std::pair<char, std::string_view>>;

std::string_view look_up(char letter, Names names) {
    const auto* found = std::ranges::find(names, upper_case(letter), &Names::value_type::first);
    return found != names.end() ? found->second : "";
}

} // namespace

std::string all_letters(const Catalog& catalog) {
    std::string letters(pictured_letters);
    for (const Archetype& type : catalog.cast.archetypes.entries) {
        if (type.letter != '\0' && letters.find(type.letter) == std::string::npos) {
            letters += type.letter;
        }
    }
    return letters;
}

std::vector<std::string_view> placeable_actors(const Cast& cast) {
    std::vector<std::string_view> names;
    for (const Archetype& type : cast.archetypes.entries) {
        if (type.letter != '\0') {
            names.emplace_back(type.name);
        }
    }
    return names;
}

std::optional<Tile> tile_of_letter(char letter) {
    return find_index<Tile>(tile_table, letter == ' ' ? '.' : upper_case(letter),
                            &TileInfo::letter);
}

std::string_view material_of_letter(char letter) {
    return look_up(letter, {{'O', "stone"},
                            {'C', "wood"},
                            {'%', "dirt"},
                            {'M', "metal"},
                            {'W', "glass"},
                            {'&', "hedge"},
                            {'!', "barrel"},
                            {'@', "keg"},
                            {'U', "cart"}});
}

std::optional<ArchetypeId> actor_of_letter(char letter, const Cast& cast) {
    return letter == '\0' ? std::nullopt
                          : find_index<ArchetypeId>(cast.archetypes.entries, upper_case(letter),
                                                    &Archetype::letter);
}

std::string name_of_letter(char letter, const Cast& cast) {
    if (const std::optional<Tile> tile = tile_of_letter(letter)) {
        return std::string(info_of(*tile).name);
    }
    if (const std::optional<ArchetypeId> actor = actor_of_letter(letter, cast)) {
        return with_spaces(cast.archetypes[*actor].name);
    }
    const std::string_view name =
        look_up(letter, {{'P', "runner"}, {'X', "guard"}, {'R', "GBot"}, {'T', "torch"}});
    return std::string(name.empty() ? material_of_letter(letter) : name);
}

} // namespace kladfall
