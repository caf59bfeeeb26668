#include "effects/decals/decal.hpp"

namespace kladfall {

std::array<Vec2, 4> Decal::quad() const {
    std::array<Vec2, 4> corners = Rect::around({}, {half_width, half_width}).corners();
    for (Vec2& corner : corners) {
        corner = pose.to_world(corner);
    }
    return corners;
}

std::vector<Polygon> patches_in_arena(const Decal& decal, const Arena& arena) {
    const std::array<Vec2, 4> quad = decal.quad();
    std::vector<Polygon> patches;
    const auto clip_to = [&](Rect surface) {
        if (Polygon patch = intersection(quad, surface.corners()); !patch.empty()) {
            patches.push_back(std::move(patch));
        }
    };
    if (std::holds_alternative<anchor::BackWall>(decal.anchor)) {
        clip_to(arena.bounds());
    } else if (std::holds_alternative<anchor::Walls>(decal.anchor)) {
        for (const Cell cell : cells_under(bounds(quad))) {
            if (never_opens(arena.tiles().value_or(cell, Tile::empty))) {
                clip_to(cell.rect());
            }
        }
    } else if (const auto* on = std::get_if<anchor::OneCell>(&decal.anchor)) {
        if (const Brick* brick = arena.brick(on->cell); arena.solid(on->cell)) {
            clip_to(brick != nullptr ? brick->intact_rect() : on->cell.rect());
        }
    }
    return patches;
}

Decal fixed_to(const Piece& block, Decal decal) {
    const Pose pose = block.motion.pose;
    decal.anchor = anchor::Block{block.fragment.lineage};
    decal.pose = {block.fragment.picture_centre + pose.to_local(decal.pose.position),
                  decal.pose.angle - pose.angle};
    return decal;
}

bool may_lie_on(const Decal& decal, const Fragment& fragment) {
    const auto* on = std::get_if<anchor::Block>(&decal.anchor);
    return on != nullptr && fragment.lineage.descends_from(on->lineage) &&
           length(decal.pose.position - fragment.picture_centre) <=
               fragment.reach + 1.5F * decal.half_width;
}

bool lies_on(const Decal& decal, const Fragment& fragment) {
    const bool deep_within =
        length(decal.pose.position - fragment.picture_centre) + fragment.reach < decal.half_width;
    return deep_within ? may_lie_on(decal, fragment) : !patch_on(decal, fragment).empty();
}

Polygon patch_on(const Decal& decal, const Fragment& fragment) {
    return may_lie_on(decal, fragment)
               ? intersection(transformed(fragment.outline, {fragment.picture_centre}),
                              decal.quad())
               : Polygon{};
}

} // namespace kladfall
