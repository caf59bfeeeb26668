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

bool Fragment::smaller_than(int side) const {
    constexpr float rounding = 0.999F;
    return area(outline) < static_cast<float>(side * side) * rounding;
}

std::optional<int> Fragment::square_side() const {
    const Vec2 extent = bounds(outline).size();
    const bool square = !prop && outline.size() == 4 && extent.x == extent.y &&
                        extent.x == std::round(extent.x) && area(outline) == extent.x * extent.y;
    return square ? std::optional(static_cast<int>(extent.x)) : std::nullopt;
}

Piece make_piece(const BlockSpec& spec, const Material& material, RootId root) {
    const Vec2 centre = centroid(spec.outline);
    const float tiles = area(spec.outline) / (tile_size * tile_size);
    Fragment fragment{.outline = transformed(spec.outline, {-centre}),
                      // By its place in the arena, so that a hill of blocks is one picture.
                      .picture_centre = spec.corner + centre,
                      .material = spec.material,
                      .mass = spec.mass.value_or(material.density * tiles),
                      .energy_threshold = spec.energy_threshold.value_or(material.energy_threshold),
                      .lineage = {root},
                      .destructible =
                          spec.destructible.value_or(material.destructible_of(area(spec.outline))),
                      .style = spec.split.value_or(material.split),
                      .prop = material.prop.has_value()};
    const int side = fragment.square_side().value_or(0);
    if (!material.anchored && side >= tile_px && side <= 256 &&
        std::has_single_bit(static_cast<unsigned>(side))) {
        fragment.face = side;
        fragment.picture_centre = bounds(fragment.outline).max;
    }
    return {fragment, {.pose = {spec.corner + centre, spec.angle}}};
}

} // namespace kladfall
