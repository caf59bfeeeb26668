#include "base/image_size.hpp"

#include "system/files.hpp"

// GCC wrongly warns inside the library, once that is inlined here.
#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC diagnostic ignored "-Wmaybe-uninitialized"
#endif

#define STB_IMAGE_STATIC
#define STB_IMAGE_IMPLEMENTATION
#include <stb/stb_image.h>

namespace kladfall {

std::optional<Pixels> image_size(const std::filesystem::path& file) {
    Pixels size;
    const File opened = open_to_read(file);
    const bool fits = opened && stbi_info_from_file(opened.get(), &size.x, &size.y, nullptr) != 0 &&
                      std::max(size.x, size.y) <= longest_image_side;
    return fits ? std::optional(size) : std::nullopt;
}

} // namespace kladfall
