#include "render/piece_layers.hpp"

#include <bit>

namespace kladfall {
namespace {

std::uint64_t signature_of(const Decal& decal, const Game& game) {
    constexpr float fade_steps = 32; // a fade repaints its chunk this often, not on every tick
    const float opacity =
        game.effects.decals.opacity(decal) * game.catalog->decals.materials[decal.material].opacity;
    return mixed(static_cast<std::uint64_t>(decal.material),
                 {decal.pose.position.x, decal.pose.position.y, decal.pose.angle, decal.half_width,
                  std::ceil(opacity * fade_steps)});
}

std::uint64_t signature_of(const PieceView& piece) {
    const Fragment& fragment = *piece.fragment;
    const std::uint64_t identity =
        mixed(fragment.lineage.path, static_cast<std::uint64_t>(fragment.lineage.root));
    return mixed(mixed(identity, static_cast<std::uint64_t>(fragment.material)),
                 {piece.pose.position.x, piece.pose.position.y, piece.pose.angle, piece.settled,
                  piece.opacity, fragment.mass, piece.anchored ? 1.0F : 0.0F});
}

PieceView view_of(const Fragment& fragment, Pose pose, Tick age) {
    constexpr float settling_ticks = 10;
    const bool placed = fragment.lineage.bits == 0;
    // A block at rest sinks a fraction of a pixel into its floor, which must not smear its picture.
    const float upright = std::round(pose.angle / (pi / 2)) * (pi / 2);
    if (std::abs(pose.angle - upright) * fragment.size() < 0.25F) {
        pose.angle = upright;
    }
    return {&fragment, pose, placed ? 1 : std::min(static_cast<float>(age) / settling_ticks, 1.0F)};
}

void draw_decals(ChunkLayer& layer, const Painter& painter, const Game& game, bool on_back_wall) {
    const std::span<const Decal> decals = game.effects.decals.active();
    layer.begin(painter.view);
    for (std::size_t i = 0; i < decals.size(); ++i) {
        const Decal& decal = decals[i];
        if (std::holds_alternative<anchor::Block>(decal.anchor) ||
            std::holds_alternative<anchor::BackWall>(decal.anchor) != on_back_wall) {
            continue;
        }
        std::uint64_t signature = signature_of(decal, game);
        const auto* on = std::get_if<anchor::OneCell>(&decal.anchor);
        if (const Brick* brick = on != nullptr ? game.world.arena.brick(on->cell) : nullptr) {
            signature = mixed(signature, brick->damaged_left + brick->damaged_right);
        }
        layer.add(i, bounds(decal.quad()), signature);
    }
    layer.draw(painter, [&](Raster& chunk, Vec2 corner, std::size_t i) {
        PiecePainter{chunk, corner, painter.images, game}.paint(decals[i]);
    });
}

} // namespace

void PieceLayers::draw_back_wall_decals(const Painter& painter, const Game& game) {
    draw_decals(back_wall_decals_, painter, game, true);
}

void PieceLayers::draw_terrain_decals(const Painter& painter, const Game& game) {
    draw_decals(terrain_decals_, painter, game, false);
}

void PieceLayers::draw_rubble(const Painter& painter, const Game& game, float blend) {
    const Rubble& rubble = game.effects.rubble;
    pieces_.clear();
    const Heap& heap = rubble.pile().heap();
    heap.for_each([&](RubbleId id) {
        const Pose pose = lerp(heap[id].previous, heap[id].motion.pose, blend);
        pieces_.push_back(view_of(heap.fragment(id), pose, heap.age_of(id)));
    });
    for (const Rubble::Fading& fading : rubble.fading()) {
        pieces_.push_back({.fragment = &fading.piece.fragment,
                           .pose = fading.piece.motion.pose,
                           .opacity = static_cast<float>(fading.ticks_left) / Rubble::fade_ticks});
    }
    draw_pieces(rubble_, painter, game);
}

void PieceLayers::draw_blocks(const Painter& painter, const Game& game, float blend) {
    const Space& space = game.world.blocks.space();
    pieces_.clear();
    for (const Body* body : space.near(painter.view.grown(tile_size))) {
        pieces_.push_back(view_of(body->fragment, lerp(body->previous, body->motion.pose, blend),
                                  space.age_of(*body)));
        pieces_.back().anchored = body->mobility == Mobility::fixed;
    }
    draw_pieces(blocks_, painter, game);
}

void PieceLayers::draw_pieces(ChunkLayer& layer, const Painter& painter, const Game& game) {
    std::map<RootId, std::uint64_t> marks;
    for (const Decal& decal : game.effects.decals.active()) {
        if (const auto* on = std::get_if<anchor::Block>(&decal.anchor)) {
            marks[on->lineage.root] = mixed(marks[on->lineage.root], signature_of(decal, game));
        }
    }
    layer.begin(painter.view);
    for (std::size_t i = 0; i < pieces_.size(); ++i) {
        const PieceView& piece = pieces_[i];
        const auto marked = marks.find(piece.fragment->lineage.root);
        // Grown, so that a block that goes also repaints the edges that it lays bare.
        layer.add(i, bounds(transformed(piece.fragment->outline, piece.pose)).grown(2),
                  mixed(signature_of(piece), marked == marks.end() ? 0 : marked->second));
    }
    layer.draw(painter, [&](Raster& chunk, Vec2 corner, std::size_t i) {
        PiecePainter{chunk, corner, painter.images, game}.paint(pieces_[i]);
    });
}

} // namespace kladfall
