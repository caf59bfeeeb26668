#include "render/raster.hpp"
#include "base/scan.hpp"

namespace kladfall {
namespace {

std::uint8_t times(std::uint8_t a, std::uint8_t b) {
    return static_cast<std::uint8_t>((a * b + 255) >> 8);
}

inline void blend(Colour& under, Colour over) {
    if (over.a == 0) {
        return;
    }
    if (over.a == 255 || under.a == 0) {
        under = over;
        return;
    }
    if (under.a == 255) { // the usual case, which needs no division by a variable
        const auto cover = [&](int top, int bottom) {
            return static_cast<std::uint8_t>((top * over.a + bottom * (255 - over.a)) / 255);
        };
        under = {cover(over.r, under.r), cover(over.g, under.g), cover(over.b, under.b)};
        return;
    }
    const int showing = times(under.a, static_cast<std::uint8_t>(255 - over.a));
    const int alpha = std::max(over.a + showing, 1);
    const auto mix = [&](int top, int bottom) {
        return static_cast<std::uint8_t>((top * over.a + bottom * showing) / alpha);
    };
    under = {mix(over.r, under.r), mix(over.g, under.g), mix(over.b, under.b),
             static_cast<std::uint8_t>(alpha)};
}

inline Colour sample(const Paint& paint, Vec2 at) {
    if (paint.picture == nullptr) {
        return paint.tint;
    }
    const Box& box = paint.source;
    const auto fold = [&](float along, int size) {
        return paint.repeats ? floor_to_int(along) & (size - 1)
                             : std::clamp(floor_to_int(along), 0, size - 1);
    };
    const Colour texel =
        paint.picture->at(box.x + fold(at.x, box.width), box.y + fold(at.y, box.height));
    return {times(texel.r, paint.tint.r), times(texel.g, paint.tint.g),
            times(texel.b, paint.tint.b), times(texel.a, paint.tint.a)};
}

/// `away` is a step in the picture, away from the light.
Colour shade(const Paint& paint, Vec2 at, Vec2 away) {
    const int rise = sample(paint, at + away).g - sample(paint, at - away).g;
    const auto strength = static_cast<std::uint8_t>(std::min(std::abs(rise) * 2, 200));
    const std::uint8_t alpha = times(strength, paint.tint.a);
    return rise > 0 ? Colour{255, 246, 225, alpha} : Colour{10, 6, 16, alpha};
}

} // namespace

void Raster::copy(const Raster& from, Box part, int x, int y) {
    for (int row = 0; row < part.height; ++row) {
        const auto first = from.pixels.begin() + std::ptrdiff_t{part.y + row} * from.width + part.x;
        std::copy_n(first, part.width, &at(x, y + row));
    }
}

Raster Raster::halved() const {
    Raster half(std::max(width / 2, 1), std::max(height / 2, 1));
    for (int y = 0; y < half.height; ++y) {
        for (int x = 0; x < half.width; ++x) {
            std::array<int, 4> sum{}; // weighted by alpha, so that clear pixels lend no colour
            for (int i = 0; i < 4; ++i) {
                const Colour c =
                    at(std::min(2 * x + i % 2, width - 1), std::min(2 * y + i / 2, height - 1));
                sum = {sum[0] + c.r * c.a, sum[1] + c.g * c.a, sum[2] + c.b * c.a, sum[3] + c.a};
            }
            const auto mean = [&](int total) {
                return static_cast<std::uint8_t>(total / std::max(sum[3], 1));
            };
            half.at(x, y) = {mean(sum[0]), mean(sum[1]), mean(sum[2]),
                             static_cast<std::uint8_t>(sum[3] / 4)};
        }
    }
    return half;
}

void paint_polygon(Raster& target, Vec2 corner, PolygonView polygon, const Paint& paint) {
    const Vec2 across = rotated({paint.density, 0}, -paint.pose.angle);
    const Vec2 down = perpendicular(across);
    const Vec2 shift = corner + Vec2{0.5F, 0.5F} - paint.pose.position;
    const Vec2 first_texel = paint.origin + across * shift.x + down * shift.y;

    Scan{corner, 1, target.width, target.height}.for_each_run(
        polygon, [&](int y, int first, int end) {
            const Vec2 row_texel = first_texel + down * static_cast<float>(y);
            for (int x = first; x < end; ++x) {
                Colour& pixel = target.at(x, y);
                if (pixel.a != 0 || !paint.coats) {
                    const Vec2 at = row_texel + across * static_cast<float>(x);
                    blend(pixel,
                          paint.relief ? shade(paint, at, (across + down) / 2) : sample(paint, at));
                }
            }
        });
}

void paint_stamp(Raster& target, Vec2 corner, const Stamp& stamp, Pose pose, float opacity) {
    constexpr float half = Stamp::side / 2.0F;
    const Vec2 across = rotated({1, 0}, -pose.angle);
    const Vec2 down = perpendicular(across);
    const Vec2 centre = pose.position - corner - Vec2{0.5F, 0.5F};
    const float extent = half * (std::abs(across.x) + std::abs(across.y));
    const int left = std::max(-floor_to_int(extent - centre.x), 0);
    const int right = std::min(floor_to_int(centre.x + extent), target.width - 1);
    const int top = std::max(-floor_to_int(extent - centre.y), 0);
    const int bottom =
        left <= right ? std::min(floor_to_int(centre.y + extent), target.height - 1) : -1;
    // In 16.16 fixed point, where one comparison tells whether a pixel is inside.
    const auto fixed = [](float value) {
        return static_cast<std::uint32_t>(static_cast<int>(value * 65536));
    };
    const std::uint32_t step_u = fixed(across.x);
    const std::uint32_t step_v = fixed(across.y);
    const bool covers = stamp.opaque && opacity >= 1;
    for (int y = top; y <= bottom; ++y) {
        const Vec2 first = Vec2{half, half} + across * (static_cast<float>(left) - centre.x) +
                           down * (static_cast<float>(y) - centre.y);
        std::uint32_t u = fixed(first.x);
        std::uint32_t v = fixed(first.y);
        for (Colour& pixel : std::span(&target.at(left, y), right - left + 1)) {
            const bool inside = (u | v) >> 16U < Stamp::side;
            const Colour& texel =
                stamp.pixels[((v >> 16U) * Stamp::side + (u >> 16U)) % stamp.pixels.size()];
            if (covers) {
                pixel = *(inside ? &texel : &pixel); // no branch: which it is cannot be foreseen
            } else if (inside) {
                blend(pixel, texel.faded(opacity));
            }
            u += step_u;
            v += step_v;
        }
    }
}
} // namespace kladfall
