#pragma once

#include "content/catalog.hpp"
#include <string>

namespace kladfall {

/// The letters that assets/images/palette.png shows, in its order. Tiled's tileset is that picture.
inline constexpr std::string_view pictured_letters = "#BH=~$KG<>E_|PXRTOC%MW&!@ULSDA/*+V";
inline constexpr int palette_columns = 8;

/// Those, and then the letters of any other actors.
[[nodiscard]] std::string all_letters(const Catalog& catalog);
[[nodiscard]] std::string name_of_letter(char letter, const Catalog& catalog);

} // namespace kladfall
