// A picture is sampled into spots, the opaque spots are grouped into parts of about two tiles by
// two, and the border of each part is followed and straightened.

#include "editor/tracing.hpp"

#include "base/grid.hpp"
#include "base/simple_polygon.hpp"
#include "content/level.hpp"
#include <algorithm>
#include <map>

namespace kladfall {
namespace {

constexpr float spot_px = 2;
constexpr int part_side = 32;             // spots
constexpr std::size_t small_part = 300;   // spots; it joins a neighbour, to be large enough to bear
constexpr std::size_t largest_speck = 24; // spots; if it has no neighbour it is left out
constexpr int clear_spot = -1;
constexpr int ungrouped = -2;
/// Clockwise from east.
constexpr std::array<Cell, 4> headings{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

Cell stepped(Cell from, Cell by) {
    return {from.x + by.x, from.y + by.y};
}

struct SpotGroups {
    Grid<int> owner; ///< an index of `parts`, for each spot
    std::vector<std::vector<Cell>> parts;
};

Grid<int> sample_spots(const Raster& picture, float source_per_spot) {
    const auto spots = [&](int pixels) {
        return std::max(floor_to_int(static_cast<float>(pixels) / source_per_spot + 0.5F), 1);
    };
    const auto source = [&](int spot, int limit) {
        return std::min(floor_to_int((static_cast<float>(spot) + 0.5F) * source_per_spot),
                        limit - 1);
    };
    Grid<int> owner(spots(picture.width), spots(picture.height));
    for (const Cell spot : owner.cells()) {
        const Colour colour =
            picture.at(source(spot.x, picture.width), source(spot.y, picture.height));
        owner[spot] = colour.a >= 128 ? ungrouped : clear_spot;
    }
    return owner;
}

/// Each part is all that joins up within one square of a coarse grid.
SpotGroups group_spots(Grid<int> owner) {
    std::vector<std::vector<Cell>> parts;
    for (const Cell seed : owner.cells()) {
        if (owner[seed] != ungrouped) {
            continue;
        }
        owner[seed] = static_cast<int>(parts.size());
        std::vector<Cell>& part = parts.emplace_back(1, seed);
        for (std::size_t done = 0; done < part.size(); ++done) {
            for (const Cell heading : headings) {
                const Cell next = stepped(part[done], heading);
                if (owner.value_or(next, clear_spot) == ungrouped &&
                    next.x / part_side == seed.x / part_side &&
                    next.y / part_side == seed.y / part_side) {
                    owner[next] = owner[seed];
                    part.push_back(next);
                }
            }
        }
    }
    return {std::move(owner), std::move(parts)};
}

/// Each small part joins the neighbour with which it shares the longest border.
void merge_small_parts(SpotGroups& groups) {
    for (std::vector<Cell>& part : groups.parts) {
        if (part.size() >= small_part) {
            continue;
        }
        std::map<int, int> borders;
        for (const Cell spot : part) {
            for (const Cell heading : headings) {
                ++borders[groups.owner.value_or(stepped(spot, heading), clear_spot)];
            }
        }
        borders.erase(clear_spot);
        borders.erase(groups.owner[part.front()]);
        const auto longest =
            std::ranges::max_element(borders, {}, [](const auto& border) { return border.second; });
        if (longest != borders.end()) {
            for (const Cell spot : std::exchange(part, {})) {
                groups.owner[spot] = longest->first;
                groups.parts.at(longest->first).push_back(spot);
            }
        }
    }
}

struct BorderPoint {
    Vec2 at;
    bool shared = false; ///< with another part, so it must stay where it is
};

/// Clockwise round the outside of a part. Holes within one part are filled.
std::vector<BorderPoint> follow_border(const Grid<int>& owner, const std::vector<Cell>& part) {
    // The spots round a point of the grid, each of which lies ahead and to the right of a heading.
    constexpr std::array<Cell, 4> ahead_right{{{0, 0}, {-1, 0}, {-1, -1}, {0, -1}}};
    const Cell start =
        std::ranges::min(part, {}, [](Cell spot) { return std::pair(spot.y, spot.x); });
    const auto owner_by = [&](Cell point, std::size_t heading) {
        return owner.value_or(stepped(point, ahead_right.at(heading % 4)), clear_spot);
    };
    std::vector<BorderPoint> border;
    std::size_t heading = 0;
    int last_outside = owner.value_or(start.beside(-1), clear_spot);
    for (Cell point = start; border.empty() || point != start;) {
        const int outside = owner_by(point, heading + 3);
        border.push_back({Pixels{point.x, point.y}.vec() * spot_px,
                          outside != clear_spot || last_outside != clear_spot});
        last_outside = outside;
        point = stepped(point, headings.at(heading));
        if (owner_by(point, heading + 3) == owner[start]) {
            heading = (heading + 3) % 4;
        } else if (owner_by(point, heading) != owner[start]) {
            heading = (heading + 1) % 4;
        }
    }
    return border;
}

/// Douglas and Peucker's method: a point is kept if it lies too far from the edge that would
/// replace it.
Polygon straightened(const std::vector<BorderPoint>& border, float tolerance) {
    Polygon kept{border[0].at};
    const auto point = [&](std::size_t index) { return border[index % border.size()]; };
    std::size_t from = 0;
    for (std::vector<std::size_t> ends{border.size()}; !ends.empty();) {
        const Vec2 first = point(from).at;
        const Vec2 last = point(ends.back()).at;
        std::optional<std::size_t> split;
        float farthest = tolerance;
        for (std::size_t i = from + 1; i < ends.back(); ++i) {
            const float off = first == last
                                  ? length(point(i).at - first)
                                  : distance_to_outline(std::array{first, last}, point(i).at);
            if (point(i).shared || off > farthest) {
                farthest = off;
                split = i;
            }
            if (point(i).shared) {
                break;
            }
        }
        if (split) {
            ends.push_back(*split);
        } else {
            kept.push_back(last);
            from = ends.back();
            ends.pop_back();
        }
    }
    return tidied(kept);
}

Polygon outline_of_border(const std::vector<BorderPoint>& border) {
    const Polygon exact = straightened(border, 0);
    for (const float tolerance : {1.9F, 0.0F, 3.0F, 4.5F, 7.0F, 11.0F}) {
        Polygon outline = straightened(border, tolerance);
        if (outline.size() >= 3 && outline.size() <= max_block_corners &&
            area(outline) > area(exact) * 0.7F && !crosses_itself(outline)) {
            return outline;
        }
    }
    return to_polygon(bounds(exact));
}

Raster cropped(const Raster& picture, Rect part) {
    const Rect whole{{}, Pixels{picture.width, picture.height}.vec()};
    const Vec2 from = Rect{{}, whole.max - Vec2{1, 1}}.nearest_to(rounded(part.min));
    const Vec2 size = whole.nearest_to(rounded(part.max)) - from;
    Raster result(std::max(floor_to_int(size.x), 1), std::max(floor_to_int(size.y), 1));
    result.copy(picture, {floor_to_int(from.x), floor_to_int(from.y), result.width, result.height},
                0, 0);
    return result;
}

} // namespace

Tracing trace_picture(const Raster& picture, float width) {
    const float source_per_px = static_cast<float>(picture.width) / width;
    SpotGroups groups = group_spots(sample_spots(picture, source_per_px * spot_px));
    merge_small_parts(groups);
    Tracing tracing;
    std::optional<Rect> span;
    for (const std::vector<Cell>& part : groups.parts) {
        if (part.size() > largest_speck) {
            const Rect box = bounds(tracing.outlines.emplace_back(
                outline_of_border(follow_border(groups.owner, part))));
            span = box.joined(span.value_or(box));
        }
    }
    if (span) {
        tracing.picture = cropped(picture, {span->min * source_per_px, span->max * source_per_px});
    }
    return tracing;
}

} // namespace kladfall
