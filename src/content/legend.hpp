#pragma once

#include "content/catalog.hpp"
#include "content/tile.hpp"

namespace kladfall {

// What the letters of a map stand for. All of these take a letter in either case.

/// The letters that assets/images/palette.png shows, in its order. Tiled's tileset is that picture.
inline constexpr std::string_view pictured_letters = "#BH=~$KG<>E_|PXRTOC%MW&!@ULSDA/*+V";
inline constexpr int palette_columns = 8;

/// The pictured letters, and then those of any other actors in the data files.
[[nodiscard]] std::string all_letters(const Catalog& catalog);

/// The actors that have a letter, which are the ones that are made to be placed.
[[nodiscard]] std::vector<std::string_view> placeable_actors(const Cast& cast);

[[nodiscard]] std::optional<Tile> tile_of_letter(char letter);
/// "" unless the letter places a block or a prop.
[[nodiscard]] std::string_view material_of_letter(char letter);
[[nodiscard]] std::optional<ArchetypeId> actor_of_letter(char letter, const Cast& cast);
/// "" if the letter stands for nothing.
[[nodiscard]] std::string name_of_letter(char letter, const Cast& cast);

} // namespace kladfall
