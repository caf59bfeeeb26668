#include "effects/decals/site.hpp"

namespace kladfall {

Site Site::on_block(const World& world, const Piece& block, Vec2 point) {
    const Fragment& fragment = block.fragment;
    Vec2 local = block.motion.pose.to_local(point);
    if (!contains(fragment.outline, local)) {
        local = nearest_on_outline(fragment.outline, local) * 0.9F;
    }
    const Body* living = world.blocks.space().at(block.motion.pose.position);
    return {anchor::Block{fragment.lineage},
            world.blocks.space().material_of(block).surface,
            {fragment.picture_centre + local, -block.motion.pose.angle},
            living != nullptr && living->member && living->fragment.lineage == fragment.lineage
                ? living
                : nullptr};
}

std::optional<Site> Site::on_cell(const World& world, Cell cell, Vec2 point) {
    const Tile tile = world.arena.tiles().value_or(cell, Tile::empty);
    if (!starts_solid(tile) || !world.arena.solid(cell)) {
        return std::nullopt;
    }
    return Site{never_opens(tile) ? Anchor(anchor::Walls{}) : anchor::OneCell{cell},
                info_of(tile).surface,
                {point}};
}

std::optional<Site> Site::on_solid(const World& world, Vec2 point) {
    if (const Body* block = world.blocks.space().at(point)) {
        return on_block(world, *block, point);
    }
    return on_cell(world, cell_at(point), point);
}

} // namespace kladfall
