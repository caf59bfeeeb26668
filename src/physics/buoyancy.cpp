#include "physics/buoyancy.hpp"

namespace kladfall {

std::optional<Motion> afloat(const Body& body, const Terrain& terrain) {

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

    const float wet = wet_area / body.fragment.area;
    const float lift = lift_of(wet_area, body.fragment.mass);
    const float kept = 1 - water_drag * std::sqrt(wet) * tick_seconds;
    Motion motion = body.motion;
    motion.velocity = motion.velocity * kept - Vec2{0, gravity * lift * tick_seconds};
    motion.spin -= righting * wet * std::sin(4 * motion.pose.angle) * tick_seconds;
    motion.spin *= kept;
    return motion;
}

} // namespace kladfall
