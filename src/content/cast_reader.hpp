#pragma once

#include "base/diagnostic.hpp"
#include "content/archetype.hpp"
#include <filesystem>

namespace kladfall {

[[nodiscard]] Parsed<Cast> parse_cast(std::string_view bytes, std::string file,
                                      const AssetFolders& assets, const Materials& materials,
                                      const Cast& base = {});

} // namespace kladfall
