#pragma once

// The files that the editor makes beside a level.

#include "editor/selection.hpp"
#include "render/raster.hpp"
#include <filesystem>

namespace kladfall {

/// `STEM.toml` in that folder, or with the first number that no file has.
[[nodiscard]] std::filesystem::path unused_level_file(const std::filesystem::path& folder,
                                                      std::string_view stem);

/// The same, with the level's title as the stem.
[[nodiscard]] std::filesystem::path file_from_title(const Draft& level,
                                                    const std::filesystem::path& folder);

/// Gives the name by which a level in that folder finds the picture. A file that is there and shows
/// the same is used again, and none is overwritten.
[[nodiscard]] Parsed<std::string> store_picture(const Raster& picture,
                                                const std::filesystem::path& folder,
                                                const std::filesystem::path& like);
/// The same, for the mirror image of a picture that the level names.
[[nodiscard]] Parsed<std::string> store_mirrored(const std::string& name, Axis axis,
                                                 const std::filesystem::path& folder,
                                                 const Catalog& catalog);

/// Copies the pictures and the scripts that lie beside a level to where its copy goes. A picture
/// whose name is taken there gets another, in the draft too. Gives the faults.
[[nodiscard]] std::vector<Diagnostic>
copy_companions(Draft& draft, const std::filesystem::path& from, const std::filesystem::path& to);

/// One structure of ordinary blocks that shows the picture, which is stored in `folder`.
[[nodiscard]] Parsed<Clipping> import_picture(const Raster& picture,
                                              const std::filesystem::path& file, float width,
                                              const std::string& material,
                                              const std::filesystem::path& folder);

} // namespace kladfall
