#include "physics/buoyancy.hpp"

namespace kladfall {

std::optional<Motion> afloat(const Body& body, const Terrain& terrain) {
    constexpr float drag = 6; // a second, when wholly under
    // Water alone would float a light square on its corner, where no one could stand on it.
    constexpr float righting = 14; // radians/s²

    float wet_area = 0;
    for (const Cell cell : cells_under(bounds(body.world_outline))) {
        if (ground_at(terrain, cell) == Ground::water) {
            Rect water = cell.rect();
            water.min.y += is_surface(terrain, cell) ? water_line : 0;
            wet_area += area(intersection(body.world_outline, water.corners()));
        }
    }
    if (wet_area <= 0) {
        return std::nullopt;
    }

    const float wet = wet_area / area(body.fragment.outline);
    const float displaced = water_density * wet_area / (tile_size * tile_size);
    // A feather-light block would shoot out of the water.
    const float lift = std::min(displaced / body.fragment.mass, 3.0F);
    const float kept = 1 - drag * std::sqrt(wet) * tick_seconds;
    Motion motion = body.motion;
    motion.velocity = motion.velocity * kept - Vec2{0, gravity * lift * tick_seconds};
    motion.spin -= righting * wet * std::sin(4 * motion.pose.angle) * tick_seconds;
    motion.spin *= kept;
    return motion;
}

} // namespace kladfall
