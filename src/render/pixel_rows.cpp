#include "render/pixel_rows.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>

namespace kladfall {
namespace {

static_assert(std::endian::native == std::endian::little, "alpha is the top byte of a pixel");

using FourPixels = std::uint32_t __attribute__((vector_size(16)));
/// Two channels of each of four pixels, with room to multiply them.
using Lanes = std::uint16_t __attribute__((vector_size(16)));

constexpr std::uint32_t alpha_bits = 0xff000000U;

Lanes red_and_blue(FourPixels pixels) {
    return std::bit_cast<Lanes>(pixels) & 0xff;
}
Lanes green_and_alpha(FourPixels pixels) {
    return std::bit_cast<Lanes>(pixels) >> 8;
}
Lanes alphas(FourPixels pixels) {
    return std::bit_cast<Lanes>(pixels >> 24 | (pixels >> 24) << 16);
}
FourPixels interleaved(Lanes low, Lanes high) {
    return std::bit_cast<FourPixels>(low | high << 8);
}

FourPixels four_of(Colour colour) {
    return FourPixels{} + std::bit_cast<std::uint32_t>(colour);
}

Lanes product(Lanes a, Lanes b) {
    return (a * b + 255) >> 8;
}
Lanes over_255(Lanes sum) {
    return (sum + 1 + (sum >> 8)) >> 8;
}

bool are_opaque(FourPixels pixels) {
    const auto [first, second] = std::bit_cast<std::array<std::uint64_t, 2>>(pixels | ~alpha_bits);
    return (first & second) == UINT64_MAX;
}

/// Replaces each four pixels of `under` by what `mix` makes of them and of those of `over`.
template <typename Mix>
void by_fours(std::span<Colour> under, const Colour* over, Mix mix) {
    std::size_t at = 0;
    for (; at + 4 <= under.size(); at += 4) {
        FourPixels bottom{};
        FourPixels top{};
        std::memcpy(&bottom, &under[at], sizeof bottom);
        std::memcpy(&top, over + at, sizeof top);
        const FourPixels result = mix(bottom, top);
        std::memcpy(static_cast<void*>(&under[at]), &result, sizeof result);
    }
    for (; at < under.size(); ++at) {
        under[at] =
            std::bit_cast<Colour>(std::uint32_t{mix(four_of(under[at]), four_of(over[at]))[0]});
    }
}

/// Over what is not opaque, blending needs a division for each pixel.
template <bool only_coats>
FourPixels blended_one_by_one(FourPixels bottom, FourPixels top) {
    auto under = std::bit_cast<std::array<Colour, 4>>(bottom);
    const auto over = std::bit_cast<std::array<Colour, 4>>(top);
    for (std::size_t i = 0; i < under.size(); ++i) {
        if (!only_coats || under.at(i).a != 0) {
            blend(under.at(i), over.at(i));
        }
    }
    return std::bit_cast<FourPixels>(under);
}

template <bool only_coats>
void blend_by_fours(std::span<Colour> under, const Colour* over) {
    by_fours(under, over, [](FourPixels bottom, FourPixels top) {
        if (are_opaque(~top)) { // so the top ones are clear
            return bottom;
        }
        if (!only_coats && are_opaque(top)) {
            return top;
        }
        if (!are_opaque(bottom)) {
            return blended_one_by_one<only_coats>(bottom, top);
        }
        const Lanes alpha = alphas(top);
        const auto cover = [&](Lanes upper, Lanes lower) {
            return over_255(upper * alpha + lower * (255 - alpha));
        };
        return interleaved(cover(red_and_blue(top), red_and_blue(bottom)),
                           cover(green_and_alpha(top), green_and_alpha(bottom))) |
               alpha_bits;
    });
}

} // namespace

void blend(Colour& under, Colour over) {
    if (over.a == 0) {
        return;
    }
    if (over.a == 255 || under.a == 0) {
        under = over;
        return;
    }
    const int showing = (under.a * (255 - over.a) + 255) >> 8;
    const int alpha = over.a + showing;
    const auto mix = [&](int top, int bottom) {
        return static_cast<std::uint8_t>((top * over.a + bottom * showing) / alpha);
    };
    under = {mix(over.r, under.r), mix(over.g, under.g), mix(over.b, under.b),
             static_cast<std::uint8_t>(alpha)};
}

void tint_row(std::span<Colour> row, Colour tint) {
    const FourPixels tints = four_of(tint);
    by_fours(row, row.data(), [&](FourPixels own, FourPixels /*same*/) {
        return interleaved(product(red_and_blue(own), red_and_blue(tints)),
                           product(green_and_alpha(own), green_and_alpha(tints)));
    });
}

void blend_row(std::span<Colour> under, const Colour* over) {
    blend_by_fours<false>(under, over);
}
void coat_row(std::span<Colour> under, const Colour* over) {
    blend_by_fours<true>(under, over);
}

void add_light_to_row(std::span<Colour> under, const Colour* over) {
    by_fours(under, over, [](FourPixels bottom, FourPixels top) {
        const auto lit = [&](Lanes base, Lanes light) {
            const Lanes sum = base + product(light, alphas(top));
            return (sum | (0 - (sum >> 8))) & 0xff; // 255 at most
        };
        const FourPixels sum = interleaved(lit(red_and_blue(bottom), red_and_blue(top)),
                                           lit(green_and_alpha(bottom), green_and_alpha(top)));
        return (sum & ~alpha_bits) | (bottom & alpha_bits);
    });
}

} // namespace kladfall
