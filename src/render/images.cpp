#include "render/images.hpp"

#include "base/cell.hpp"
#include "base/image_size.hpp"

#include <SDL_image.h>
#include <fmt/format.h>

#include <algorithm>
#include <climits>
#include <cmath>
#include <utility>

namespace kladfall {
namespace {

constexpr int pixel_bytes = sizeof(Colour);

Raster chequered() {
    constexpr int side = 512; // as large as any sheet
    Raster raster(side, side);
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            raster.at(x, y) = (x / 8 + y / 8) % 2 == 0 ? Colour{255, 0, 255} : Colour{20, 0, 20};
        }
    }
    return raster;
}

} // namespace

Parsed<Raster> read_picture(const std::filesystem::path& path) {
    const auto refusal = [&](const std::string& why) {
        return Parsed<Raster>{
            std::nullopt, {{path.string(), {}, fmt::format("cannot load the image ({})", why)}}};
    };
    if (std::error_code ignored; is_regular_file(path, ignored) && !image_size(path)) {
        return refusal(fmt::format("it must be a PNG of at most {0}x{0} px", longest_image_side));
    }
    const SurfaceHandle loaded(IMG_Load(path.string().c_str()));
    const SurfaceHandle plain(
        loaded ? SDL_ConvertSurfaceFormat(loaded.get(), SDL_PIXELFORMAT_RGBA32, 0) : nullptr);
    if (!plain) {
        return refusal(SDL_GetError());
    }
    Raster raster(plain->w, plain->h);
    SDL_ConvertPixels(plain->w, plain->h, SDL_PIXELFORMAT_RGBA32, plain->pixels, plain->pitch,
                      SDL_PIXELFORMAT_RGBA32, raster.pixels.data(), raster.width * pixel_bytes);
    return {std::move(raster)};
}

void Images::use_pack(const std::optional<std::filesystem::path>& folder) {
    if (folders_.pack != folder) {
        folders_.pack = folder;
        by_name_.clear();
    }
}

Images::Image& Images::find(std::string_view name) {
    if (const auto found = by_name_.find(name); found != by_name_.end()) {
        return *found->second;
    }
    const std::filesystem::path file = file_of(name);
    Image& image = images_[file];
    by_name_.emplace(name, &image);
    if (!image.sizes.empty()) {
        return image;
    }
    if (Parsed<Raster> read = read_picture(file_of(name)); read.value) {
        image.sizes.push_back(std::move(*read.value));
    } else {
        stand_in(image, name, read.diagnostics.at(0).message);
    }
    return image;
}

void Images::stand_in(Image& image, std::string_view name, const std::string& why) {
    warnings_.push_back(
        {file_of(name).string(), {}, why + "; a chequered one stands in", Severity::warning});
    image = {};
    image.sizes.push_back(chequered());
}

const Raster& Images::raster(std::string_view name, int halvings) {
    std::vector<Raster>& sizes = find(name).sizes;
    while (std::ssize(sizes) <= halvings) {
        sizes.push_back(sizes.back().halved());
    }
    return sizes[halvings];
}

const Raster& Images::sheet(std::string_view name, int width, int height) {
    Image& image = find(name);
    if (image.sizes[0].width < width || image.sizes[0].height < height) {
        stand_in(image, name, fmt::format("the image must be at least {}x{}", width, height));
    }
    return image.sizes[0];
}

const Images::Stretched& Images::stretched(std::string_view name, int width, int height) {
    const auto [entry, fresh] = find(name).stretched.try_emplace({width, height});
    Stretched& copy = entry->second;
    if (fresh) {
        const int shrink = std::min(raster(name).width / width, raster(name).height / height);
        Raster source = raster(name, static_cast<int>(std::log2(std::max(shrink, 1))));
        copy.raster = {width, height};
        SDL_SoftStretch(surface_over(source).get(), nullptr, surface_over(copy.raster).get(),
                        nullptr);
        copy.opaque = std::ranges::all_of(copy.raster.pixels, [](Colour c) { return c.a == 255; });
    }
    return copy;
}

void Images::forget_stretched() {
    by_name_.clear();
    std::erase_if(images_, [](const auto& entry) { return !entry.second.stretched.empty(); });
}

Box Images::visible_part(std::string_view name, Box part) {
    Image& image = find(name);
    const auto [entry, fresh] =
        image.visible_parts.try_emplace({part.x, part.y, part.width, part.height});
    if (fresh) {
        const Raster& picture = image.sizes[0];
        Cell first{INT_MAX, INT_MAX};
        Cell end{};
        for (int y = part.y; y < std::min(part.y + part.height, picture.height); ++y) {
            for (int x = part.x; x < std::min(part.x + part.width, picture.width); ++x) {
                if (picture.at(x, y).a != 0) {
                    first = {std::min(first.x, x), std::min(first.y, y)};
                    end = {std::max(end.x, x + 1), y + 1};
                }
            }
        }
        entry->second = end.y > 0 ? Box{first.x, first.y, end.x - first.x, end.y - first.y} : Box{};
    }
    return entry->second;
}

SDL_Texture& Images::texture(std::string_view name) {
    Image& image = find(name);
    if (!image.texture) {
        image.texture = make_texture(*renderer_, image.sizes[0].width, image.sizes[0].height);
        upload(*image.texture, image.sizes[0]);
    }
    return *image.texture;
}

std::vector<Diagnostic> Images::take_warnings() {
    return std::exchange(warnings_, {});
}

TextureHandle make_texture(SDL_Renderer& renderer, int width, int height) {
    TextureHandle texture(or_throw(SDL_CreateTexture(&renderer, SDL_PIXELFORMAT_RGBA32,
                                                     SDL_TEXTUREACCESS_STREAMING, width, height),
                                   "create a texture"));
    SDL_SetTextureBlendMode(texture.get(), SDL_BLENDMODE_BLEND);
    return texture;
}

void upload(SDL_Texture& texture, const Raster& raster) {
    SDL_UpdateTexture(&texture, nullptr, raster.pixels.data(), raster.width * pixel_bytes);
}

SurfaceHandle surface_over(Raster& raster) {
    return SurfaceHandle(or_throw(
        SDL_CreateRGBSurfaceWithFormatFrom(raster.pixels.data(), raster.width, raster.height, 32,
                                           raster.width * pixel_bytes, SDL_PIXELFORMAT_RGBA32),
        "create a surface"));
}

std::string encode_png(Raster raster) {
    // Even noise compresses to little more than its raw size.
    std::string bytes(raster.pixels.size() * pixel_bytes * 2 + 4096, '\0');
    const std::unique_ptr<SDL_RWops, FreeWith<SDL_RWclose>> stream(
        or_throw(SDL_RWFromMem(bytes.data(), static_cast<int>(bytes.size())), "encode a PNG"));
    const bool saved = IMG_SavePNG_RW(surface_over(raster).get(), stream.get(), 0) == 0;
    bytes.resize(SDL_RWtell(or_throw(saved ? stream.get() : nullptr, "encode a PNG")));
    return bytes;
}

} // namespace kladfall
