#include "render/raster.hpp"
#include "base/scan.hpp"
#include "render/pixel_rows.hpp"

namespace kladfall {
namespace {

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
          last_y(paint.source.height - 1), repeats(paint.repeats) {}

    Colour operator()(Texel at) const {
        const auto fold = [&](std::uint32_t along, int last) {
            const int whole = static_cast<int>(along) >> 16;
            return repeats ? whole & last : std::min(std::max(whole, 0), last);
        };
        return first[fold(at.v, last_y) * pitch + fold(at.u, last_x)];
    }

    [[nodiscard]] bool holds(Texel at) const {
        return at.u >> 16U <= static_cast<unsigned>(last_x) &&
               at.v >> 16U <= static_cast<unsigned>(last_y);
    }

    /// A straight run that starts and ends in the picture lies wholly in it, and needs no folding.
    void fill(std::span<Colour> row, Texel at, Texel step) const {
        const Sampler sample = *this;
        if (!holds(at) || !holds(at.moved(step, static_cast<int>(row.size()) - 1))) {
            for (Colour& pixel : row) {
                pixel = sample(std::exchange(at, at.moved(step)));
            }
        } else if (step.u == 1U << 16U && step.v == 0) {
            std::copy_n(first + std::ptrdiff_t{at.v >> 16U} * pitch + (at.u >> 16U), row.size(),
                        row.begin());
        } else {
            for (Colour& pixel : row) {
                pixel = sample.first[(at.v >> 16U) * sample.pitch + (at.u >> 16U)];
                at = at.moved(step);
            }
        }
    }

    const Colour* first;
    int pitch;
    int last_x;
    int last_y;
    bool repeats;
};

/// `away` is a step in the picture, away from the light.
void shade_row(std::span<Colour> row, Sampler sample, Texel at, Texel step, Texel away) {
    for (Colour& pixel : row) {
        const int rise = sample(at.moved(away)).g - sample(at.moved(away, -1)).g;
        const auto strength = static_cast<std::uint8_t>(std::min(std::abs(rise) * 2, 200));
        pixel = rise > 0 ? Colour{255, 246, 225, strength} : Colour{10, 6, 16, strength};
        at = at.moved(step);
    }
}

/// Calls `paint_run(pixels, texel, step)` for each run of the polygon, in pieces that fit a
/// `RowBuffer`.
template <typename PaintRun>
void for_each_short_run(Raster& target, Vec2 corner, PolygonView polygon, const Paint& paint,
                        PaintRun paint_run) {
    const Vec2 across = rotated({paint.density, 0}, -paint.pose.angle);
    const Vec2 down = perpendicular(across);
    const Vec2 shift = corner + Vec2{0.5F, 0.5F} - paint.pose.position;
    // More than a run's rounding, so that a pixel on a texel's very edge always falls one way.
    constexpr Vec2 bias{1.0F / 256, 1.0F / 256};
    const Vec2 first_texel = paint.origin + bias + across * shift.x + down * shift.y;
    const Texel step = Texel::at(across);
    Scan{corner, 1, target.width, target.height}.for_each_run(
        polygon, [&](int y, int first, int end) {
            for (; first < end; first += RowBuffer::length) {
                paint_run(std::span(&target.at(first, y), std::min(end - first, RowBuffer::length)),
                          Texel::at(first_texel + down * static_cast<float>(y) +
                                    across * static_cast<float>(first)),
                          step);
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
    RowBuffer buffer; // NOLINT(*-member-init): each run fills it
    const auto each = [&](auto paint_run) {
        for_each_short_run(target, corner, polygon, paint, paint_run);
    };
    if (paint.picture == nullptr) {
        each([&](std::span<Colour> run, Texel /*at*/, Texel /*step*/) {
            std::ranges::fill(buffer.first(run.size()), paint.tint);
            blend_row(run, buffer.first(0).data());
        });
        return;
    }
    const Sampler sample(paint);
    const bool tinted = paint.tint != Colour{};
    const Texel away =
        paint.relief
            ? Texel::at(rotated(Vec2{0.5F, 0.5F} * paint.density, -paint.pose.angle - paint.turned))
            : Texel{};
    each([&](std::span<Colour> run, Texel at, Texel step) {
        const std::span<Colour> row = paint.opaque ? run : buffer.first(run.size());
        paint.relief ? shade_row(row, sample, at, step, away) : sample.fill(row, at, step);
        if (tinted) {
            tint_row(row, paint.tint);
        }
        if (!paint.opaque) {
            (paint.coats ? coat_row : blend_row)(run, row.data());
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
