#pragma once

#include "base/vec2.hpp"

#include <filesystem>
#include <optional>

namespace kladfall {

inline constexpr int longest_image_side = 4096; ///< px

/// By its header alone: SDL_image cannot tell before it has unpacked all of it. Nothing if the file
/// is no picture, or has a side over the limit.
[[nodiscard]] std::optional<Pixels> image_size(const std::filesystem::path& file);

} // namespace kladfall
