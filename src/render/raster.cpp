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

/// 16.16 fixed point. It wraps round, which a repeating picture does not mind.
struct Texel {
    std::uint32_t u = 0;
    std::uint32_t v = 0;

    static Texel at(Vec2 point) {
        const auto fixed = [](float value) {
            return static_cast<std::uint32_t>(static_cast<std::int64_t>(value * 65536));
        };
        return {fixed(point.x), fixed(point.y)};
    }

    [[nodiscard]] Texel moved(Texel by, int times = 1) const {
        return {u + by.u * times, v + by.v * times};
    }
};

/// A value, so that it stays in registers: a write to a pixel could change anything in memory.
struct Sampler {
    explicit Sampler(const Paint& paint)
        : first(&paint.picture
                     ->pixels[static_cast<std::size_t>(paint.source.y) * paint.picture->width +
                              paint.source.x]),
          pitch(paint.picture->width), last_x(paint.source.width - 1),
          last_y(paint.source.height - 1), repeats(paint.repeats), tinted(paint.tint != Colour{}),
          tint(paint.tint) {}

    Colour operator()(Texel at) const {
        const auto fold = [&](std::uint32_t along, int last) {
            const int whole = static_cast<int>(along) >> 16;
            return repeats ? whole & last : std::min(std::max(whole, 0), last);
        };
        const Colour c = first[fold(at.v, last_y) * pitch + fold(at.u, last_x)];
        return tinted ? Colour{times(c.r, tint.r), times(c.g, tint.g), times(c.b, tint.b),
                               times(c.a, tint.a)}
                      : c;
    }

    const Colour* first;
    int pitch;
    int last_x;
    int last_y;
    bool repeats;
    bool tinted;
    Colour tint;
};

/// `away` is a step in the picture, away from the light.
Colour shade(Sampler sample, Texel at, Texel away) {
    const int rise = sample(at.moved(away)).g - sample(at.moved(away, -1)).g;
    const auto strength = static_cast<std::uint8_t>(std::min(std::abs(rise) * 2, 200));
    const std::uint8_t alpha = times(strength, sample.tint.a);
    return rise > 0 ? Colour{255, 246, 225, alpha} : Colour{10, 6, 16, alpha};
}

void add_light(Colour& under, Colour light) {
    const auto lit = [&](std::uint8_t base, std::uint8_t more) {
        return static_cast<std::uint8_t>(std::min(base + times(more, light.a), 255));
    };
    under = {lit(under.r, light.r), lit(under.g, light.g), lit(under.b, light.b), under.a};
}

/// Calls `put(pixel, texel)` for each pixel in the polygon.
template <typename Put>
void for_each_pixel(Raster& target, Vec2 corner, PolygonView polygon, const Paint& paint, Put put) {
    const Vec2 across = rotated({paint.density, 0}, -paint.pose.angle);
    const Vec2 down = perpendicular(across);
    const Vec2 shift = corner + Vec2{0.5F, 0.5F} - paint.pose.position;
    // More than a run's rounding, so that a pixel on a texel's very edge always falls one way.
    constexpr Vec2 bias{1.0F / 256, 1.0F / 256};
    const Vec2 first_texel = paint.origin + bias + across * shift.x + down * shift.y;
    Scan{corner, 1, target.width, target.height}.for_each_run(
        polygon, [&](int y, int first, int end) {
            const Put own = put;
            const Texel step = Texel::at(across);
            Texel at = Texel::at(first_texel + down * static_cast<float>(y) +
                                 across * static_cast<float>(first));
            for (Colour& pixel : std::span(&target.at(0, y) + first, std::max(end - first, 0))) {
                own(pixel, at);
                at = at.moved(step);
            }
        });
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
    const auto each = [&](auto put) { for_each_pixel(target, corner, polygon, paint, put); };
    if (paint.picture == nullptr) {
        each([tint = paint.tint](Colour& pixel, Texel /*at*/) { blend(pixel, tint); });
        return;
    }
    const Sampler sample(paint);
    if (paint.glows) {
        each([sample](Colour& pixel, Texel at) { add_light(pixel, sample(at)); });
    } else if (paint.relief || paint.coats) {
        const Texel away = Texel::at(rotated(Vec2{0.5F, 0.5F} * paint.density, -paint.pose.angle));
        each([&](Colour& pixel, Texel at) {
            if (pixel.a != 0 || !paint.coats) {
                blend(pixel, paint.relief ? shade(sample, at, away) : sample(at));
            }
        });
    } else {
        each([sample](Colour& pixel, Texel at) { blend(pixel, sample(at)); });
    }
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
    const Texel step = Texel::at(across);
    const bool covers = stamp.opaque && opacity >= 1;
    for (int y = top; y <= bottom; ++y) {
        const Vec2 first = Vec2{half, half} + across * (static_cast<float>(left) - centre.x) +
                           down * (static_cast<float>(y) - centre.y);
        Texel at = Texel::at(first);
        for (Colour& pixel : std::span(&target.at(left, y), right - left + 1)) {
            const bool inside = (at.u | at.v) >> 16U < Stamp::side;
            const Colour& texel =
                stamp.pixels[((at.v >> 16U) * Stamp::side + (at.u >> 16U)) % stamp.pixels.size()];
            if (covers) {
                pixel = *(inside ? &texel : &pixel); // no branch, as it would be mispredicted
            } else if (inside) {
                blend(pixel, texel.faded(opacity));
            }
            at = at.moved(step);
        }
    }
}
} // namespace kladfall
