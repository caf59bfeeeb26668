#pragma once

#include <filesystem>

namespace kladfall {

/// Whether a file is a picture with no side longer than this, by its header alone. SDL_image cannot
/// tell before it has unpacked all of it.
[[nodiscard]] bool image_fits(const std::filesystem::path& file, int longest_side);

} // namespace kladfall
