#include "content/shape.hpp"

namespace kladfall {

namespace {

/// Corners round the middle of the unit square, every other one at `dent` of the radius.
Polygon ring(int corners, float dent) {
    Polygon polygon;
    for (int i = 0; i < corners; ++i) {
        const float angle = 2 * pi * static_cast<float>(i) / static_cast<float>(corners);
        polygon.push_back(rotated({0, i % 2 == 0 ? -1 : -dent}, angle));
    }
    return polygon;
}

Polygon sketch_of(Shape shape) {
    switch (shape) {
    case Shape::wedge: return {{1, 0}, {1, 1}, {0, 1}};
    case Shape::ball: return ring(16, 1);
    case Shape::star: return ring(10, 0.5F);
    case Shape::corner: return {{0, 0}, {1, 0}, {1, 1}, {2, 1}, {2, 2}, {0, 2}};
    case Shape::arch:
        return {{0, 0}, {8, 0}, {8, 8}, {6, 8}, {6, 4}, {5, 3}, {3, 3}, {2, 4}, {2, 8}, {0, 8}};
    default: return to_polygon({{}, {1, 1}});
    }
}

} // namespace

Polygon outline_of(Shape shape, Vec2 size) {
    Polygon outline = sketch_of(shape);
    const Rect box = bounds(outline);
    for (Vec2& corner : outline) {
        const Vec2 from_corner = corner - box.min;
        corner = {from_corner.x / box.size().x * size.x, from_corner.y / box.size().y * size.y};
    }
    return outline;
}

Vec2 extent_of(Shape shape, float size) {
    if (shape == Shape::plank || shape == Shape::pillar) {
        return shape == Shape::plank ? Vec2{2 * size, size / 2} : Vec2{size / 2, 2 * size};
    }
    return {size, size};
}

Polygon outline_of(const Prop& prop) {
    return outline_of(prop.round ? Shape::ball : Shape::square, prop.size);
}

} // namespace kladfall
