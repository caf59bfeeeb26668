#include "physics/piece.hpp"

#include <bit>

namespace kladfall {

Lineage Lineage::child(std::size_t index, std::size_t siblings) const {
    const auto width = static_cast<unsigned>(std::bit_width(siblings - 1));
    if (bits + width >= 64) {
        return *this; // far below dust for any block that a level can hold
    }
    return {root, static_cast<std::uint8_t>(bits + width), path | (std::uint64_t{index} << bits)};
}

bool Lineage::descends_from(const Lineage& ancestor) const {
    const std::uint64_t mask = (std::uint64_t{1} << ancestor.bits) - 1;
    return root == ancestor.root && bits >= ancestor.bits && (path & mask) == ancestor.path;
}

void Fragment::set_outline(Polygon corners) {
    outline = std::move(corners);
    area = kladfall::area(outline);
    reach = kladfall::reach(outline);
    const Vec2 extent = bounds(outline).size();
    const bool square = outline.size() == 4 && extent.x == extent.y &&
                        extent.x == std::round(extent.x) && area == extent.x * extent.y;
    side = square ? static_cast<int>(extent.x) : 0;
}

Piece make_piece(const BlockSpec& spec, const Material& material, RootId root) {
    const Vec2 centre = centroid(spec.outline);
    const float tiles = area(spec.outline) / (tile_size * tile_size);
    Fragment fragment{// By its place in the arena, so that a hill of blocks is one picture.
                      .picture_centre = spec.corner + centre,
                      .material = spec.material,
                      .mass = spec.mass.value_or(material.density * tiles),
                      .energy_threshold = spec.energy_threshold.value_or(material.energy_threshold),
                      .friction = spec.friction.value_or(material.friction),
                      .bounce = spec.bounce,
                      .lineage = {root},
                      .destructible =
                          spec.destructible.value_or(material.destructible_of(area(spec.outline))),
                      .style = spec.split.value_or(material.split),
                      .prop = material.prop.has_value(),
                      .precious = spec.precious};
    fragment.set_outline(transformed(spec.outline, {-centre}));
    const int side = fragment.square_side().value_or(0);
    const bool seamless = material.anchored || spec.gridded || (spec.bond && side == tile_px);
    if (!seamless && !spec.picture && side >= tile_px && side <= 256 &&
        std::has_single_bit(static_cast<unsigned>(side))) {
        fragment.face = side;
        fragment.picture_centre = bounds(fragment.outline).max;
    }
    return {fragment, {.pose = {spec.corner + centre, spec.angle}}};
}

} // namespace kladfall
