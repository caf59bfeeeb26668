#include "render/image_size.hpp"

// GCC wrongly warns inside the library, once that is inlined here.
#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC diagnostic ignored "-Wmaybe-uninitialized"
#endif

#define STB_IMAGE_STATIC
#define STB_IMAGE_IMPLEMENTATION
#include <stb/stb_image.h>

namespace kladfall {

bool image_fits(const std::filesystem::path& file, int longest_side) {
    int width = 0;
    int height = 0;
    return stbi_info(file.c_str(), &width, &height, nullptr) != 0 && width <= longest_side &&
           height <= longest_side;
}

} // namespace kladfall
