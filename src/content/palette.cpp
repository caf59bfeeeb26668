#include "content/palette.hpp"

#include "content/map_reader.hpp"
#include <algorithm>
#include <cctype>

namespace kladfall {

std::string all_letters(const Catalog& catalog) {
    std::string letters(pictured_letters);
    for (const Archetype& type : catalog.cast.archetypes.entries) {
        const auto letter = static_cast<char>(std::toupper(type.letter));
        if (letter != '\0' && letters.find(letter) == std::string::npos) {
            letters += letter;
        }
    }
    return letters;
}

std::string name_of_letter(char letter, const Catalog& catalog) {
    constexpr std::array<std::string_view, 17> names{
        "wall",  "brick",     "ladder",  "bridge",         "water",
        "chest", "key chest", "gate",    "door, leftward", "door, rightward",
        "exit",  "plate",     "shutter", "runner",         "guard",
        "GBot",  "torch"};
    if (const std::size_t rank = pictured_letters.find(letter); rank < names.size()) {
        return std::string(names.at(rank));
    }
    for (const Archetype& type : catalog.cast.archetypes.entries) {
        if (std::toupper(type.letter) == letter) {
            std::string name = type.name;
            std::ranges::replace(name, '_', ' ');
            return name;
        }
    }
    return letter == '.' ? "empty" : std::string(material_of_letter(letter));
}

} // namespace kladfall
