#include "render/enlarger.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <span>
#include <utility>
#include <vector>

namespace kladfall {

namespace {

/// What an enlarged pixel shows along one axis: one of the picture's, and a share of the next.
struct Sample {
    int first = 0;
    std::uint8_t share = 0; ///< of 256
};

std::vector<Sample> samples_along(int pixels, float scale) {
    std::vector<Sample> samples(static_cast<std::size_t>(static_cast<float>(pixels) * scale));
    for (std::size_t i = 0; i < samples.size(); ++i) {
        const auto start = static_cast<double>(i);
        const int first = std::min(static_cast<int>(start / scale), pixels - 1);
        const double beyond =
            first + 1 < pixels ? std::max(start + 1 - (first + 1.0) * scale, 0.0) : 0;
        samples[i] = {first, static_cast<std::uint8_t>(std::min(beyond * 256, 255.0))};
    }
    return samples;
}

void swap_red_and_blue(std::span<std::uint32_t> to, const Colour* from) {
    std::memcpy(to.data(), from, to.size_bytes());
    for (std::uint32_t& pixel : to) {
        pixel = (pixel & 0xff00ff00U) | (pixel >> 16U & 0xffU) | (pixel & 0xffU) << 16U;
    }
}

/// Two channels at a time, in one word.
std::uint32_t mix_of(std::uint32_t one, std::uint32_t other, std::uint32_t share) {
    constexpr std::uint32_t alternate = 0x00ff00ffU;
    const auto mix = [&](unsigned shift) {
        return (one >> shift & alternate) * (256 - share) + (other >> shift & alternate) * share;
    };
    return (mix(0) >> 8U & alternate) | (mix(8) & ~alternate);
}

/// A row of the picture, made wider, in the window's order of channels.
class WideRow {
public:
    WideRow(const Raster& picture, float scale)
        : picture_(&picture), columns_(samples_along(picture.width, scale)), narrow_(picture.width),
          wide_(columns_.size()) {}

    [[nodiscard]] std::size_t width() const { return wide_.size(); }

    std::span<const std::uint32_t> operator[](int y) {
        if (std::exchange(row_, y) != y) {
            swap_red_and_blue(narrow_,
                              &picture_->pixels[static_cast<std::size_t>(y) * picture_->width]);
            std::ranges::transform(columns_, wide_.begin(), [from = narrow_.data()](Sample column) {
                return column.share == 0
                           ? from[column.first]
                           : mix_of(from[column.first], from[column.first + 1], column.share);
            });
        }
        return wide_;
    }

private:
    const Raster* picture_;
    std::vector<Sample> columns_;
    std::vector<std::uint32_t> narrow_;
    std::vector<std::uint32_t> wide_;
    int row_ = -1;
};

} // namespace

Enlarger::Enlarger(SDL_Renderer& renderer) : renderer_(&renderer) {
    SDL_RendererInfo info{};
    SDL_GetRendererInfo(renderer_, &info);
    in_software_ = (info.flags & SDL_RENDERER_SOFTWARE) != 0;
}

bool Enlarger::fit(TextureHandle& texture, SDL_TextureAccess access, int width, int height) {
    SDL_Point had{};
    if (texture) {
        SDL_QueryTexture(texture.get(), nullptr, nullptr, &had.x, &had.y);
    }
    if (had.x != width || had.y != height) {
        // The format of a window, which every renderer copies without converting it.
        texture.reset(SDL_CreateTexture(renderer_, SDL_PIXELFORMAT_RGB888, access, width, height));
    }
    return texture != nullptr;
}

bool Enlarger::upload(const Raster& picture, float scale) {
    WideRow wide(picture, scale);
    const std::vector<Sample> rows = samples_along(picture.height, scale);
    void* pixels = nullptr;
    int pitch = 0;
    if (!fit(uploaded_, SDL_TEXTUREACCESS_STREAMING, static_cast<int>(wide.width()),
             static_cast<int>(rows.size())) ||
        SDL_LockTexture(uploaded_.get(), nullptr, &pixels, &pitch) != 0) {
        return false;
    }
    const std::size_t stride = pitch / SDL_BYTESPERPIXEL(SDL_PIXELFORMAT_RGB888);
    for (std::size_t y = 0; y < rows.size(); ++y) {
        const std::span to(static_cast<std::uint32_t*>(pixels) + y * stride, wide.width());
        if (scale == 1) {
            swap_red_and_blue(to, &picture.pixels[y * picture.width]);
            continue;
        }
        std::ranges::copy(wide[rows[y].first], to.begin());
        if (const std::uint32_t share = rows[y].share; share > 0) {
            std::ranges::transform(to, wide[rows[y].first + 1], to.begin(),
                                   [share](std::uint32_t upper, std::uint32_t lower) {
                                       return mix_of(upper, lower, share);
                                   });
        }
    }
    SDL_UnlockTexture(uploaded_.get());
    return true;
}

void Enlarger::show(const Raster& picture, float scale) {
    if (in_software_ && scale >= 1 && upload(picture, scale)) {
        SDL_Rect area{};
        SDL_QueryTexture(uploaded_.get(), nullptr, nullptr, &area.w, &area.h);
        SDL_RenderCopy(renderer_, uploaded_.get(), nullptr, &area);
        return;
    }
    if (!upload(picture, 1)) {
        if (picture.width > 1) {
            show(picture.halved(), 2 * scale);
        }
        return;
    }

    // At a broken scale, go past it by a whole one and smooth only the last small step down.
    const int whole = static_cast<int>(std::ceil(scale));
    const bool broken = static_cast<float>(whole) != scale;
    SDL_Texture* shown = uploaded_.get();
    if (broken && whole > 1 &&
        fit(enlarged_, SDL_TEXTUREACCESS_TARGET, picture.width * whole, picture.height * whole) &&
        SDL_SetRenderTarget(renderer_, enlarged_.get()) == 0) {
        SDL_SetTextureScaleMode(shown, SDL_ScaleModeNearest);
        SDL_RenderCopy(renderer_, shown, nullptr, nullptr);
        SDL_SetRenderTarget(renderer_, nullptr);
        shown = enlarged_.get();
    }
    SDL_SetTextureScaleMode(shown, broken ? SDL_ScaleModeLinear : SDL_ScaleModeNearest);
    const SDL_FRect area{0, 0, static_cast<float>(picture.width) * scale,
                         static_cast<float>(picture.height) * scale};
    SDL_RenderCopyF(renderer_, shown, nullptr, &area);
}

} // namespace kladfall
