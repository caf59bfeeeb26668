#include "render/ground_layer.hpp"

#include "render/backdrop.hpp"

#include <algorithm>
#include <utility>

namespace kladfall {

namespace {

constexpr float scrap_reach = 24; // px: the largest sprite of debris is 32 px

void paint_scrap(Raster& target, Vec2 corner, const Debris::Scrap& scrap, const Debris& debris,
                 Images& images, float blend) {
    const Raster& picture = images.raster(scrap.spec->sprite);
    const Box source{0, 0, std::min(picture.width, tile_px), std::min(picture.height, tile_px)};
    const Vec2 half = Sprite{{}, source}.size() / 2;
    const Pose pose = lerp(scrap.previous, scrap.motion.pose, blend);
    const Sprite seen{{}, images.visible_part(scrap.spec->sprite, source)};
    const Rect extent = Rect::sized(Pixels{seen.source.x, seen.source.y}.vec() - half, seen.size());
    paint_polygon(target, corner, transformed(extent.corners(), pose),
                  {.picture = &picture,
                   .source = source,
                   .pose = pose,
                   .origin = half,
                   .tint = Colour{}.faded(debris.seconds_left(scrap))}); // fades in its last second
}

} // namespace

void GroundLayer::draw(const Brush& brush, const Game& game, PiecePainter& pieces, float blend) {
    chunks_.look_at(brush.view());
    sort_decals_into_squares(game);
    add_newly_settled(game, pieces);
    chunks_.for_each(brush.view(), [&](Chunk& chunk, Rect area) {
        if (chunk.bare.pixels.empty()) {
            chunk.bare = {chunk_side, chunk_side};
            paint_backdrop({chunk.bare, area.min, brush.images}, game, game.settings.high_contrast);
            chunk.rested = chunk.bare;
            chunk.opaque =
                std::ranges::all_of(chunk.bare.pixels, [](Colour c) { return c.a == 255; });
        }
        refresh_rested(chunk, area, game, pieces);
        brush.copy(chunk.rested, {0, 0, chunk_side, chunk_side}, area, {.opaque = chunk.opaque});
    });
    draw_moving(brush, game, pieces, blend);
}

void GroundLayer::draw_moving(const Brush& brush, const Game& game, PiecePainter& pieces,
                              float blend) {
    const Rect view = brush.view();
    const auto add = [&](const RubbleView& piece, float radius) {
        if (view.grown(radius).contains(piece.pose.position)) {
            moving_.push_back(piece);
            rubble_.prefetch(piece.id);
        }
    };
    const Rubble& rubble = game.effects.rubble;
    const RubbleStore& store = rubble.physics().store();
    moving_.clear();
    rubble.physics().for_each_moving([&](RubbleId id) {
        const RubbleBody& state = store[id];
        add({id, state.identity, &store.fragment(id),
             lerp(state.previous, state.motion.pose, blend), store.age_of(id)},
            store.reach_of(id));
    });
    for (const auto& [piece, id, identity, ticks_left] : rubble.fading()) {
        add({id, identity, &piece.fragment, piece.motion.pose, ticks_per_second,
             static_cast<float>(ticks_left) / Rubble::fade_ticks},
            piece.fragment.reach);
    }
    for (const RubbleView& piece : moving_) {
        rubble_.paint(brush.target, brush.corner, piece, pieces);
    }
    for (const Debris::Scrap& scrap : game.effects.debris.live()) {
        if (view.grown(scrap_reach).contains(scrap.motion.pose.position)) {
            paint_scrap(brush.target, brush.corner, scrap, game.effects.debris, brush.images,
                        blend);
        }
    }
}

void GroundLayer::sort_decals_into_squares(const Game& game) {
    for (const Decal& decal : game.effects.decals.active()) {
        const bool on_walls = std::holds_alternative<anchor::Walls>(decal.anchor);
        if (!on_walls && !std::holds_alternative<anchor::BackWall>(decal.anchor)) {
            continue;
        }
        for (const Cell cell : game.level.tiles.cells_in(bounds(decal.quad()))) {
            chunks_.for_each({cell.centre(), cell.centre()}, [&](Chunk& chunk, Rect /*area*/) {
                if ((game.level.tiles[cell] == Tile::wall) == on_walls &&
                    (on_walls || cell.y >= game.level.horizon)) {
                    chunk.square(cell).decals.push_back(&decal);
                }
            });
        }
    }
}

std::uint64_t GroundLayer::Square::present_marks(const PiecePainter& pieces) const {
    std::uint64_t signature = 0;
    for (const Decal* decal : decals) {
        signature = mixed(signature, pieces.signature(*decal));
    }
    for (const RootId root : marked) {
        signature = mixed(signature, pieces.signature(root));
    }
    return signature;
}

void GroundLayer::add_newly_settled(const Game& game, PiecePainter& pieces) {
    const RubbleStore& store = game.effects.rubble.physics().store();
    const std::uint32_t first = std::exchange(next_turn_, store.turns());
    for (std::uint32_t turn = first;
         turn != store.turns() && store.turns() - first <= RubbleStore::turns_remembered; ++turn) {
        const std::optional<RubbleId> id = store.settled_on(turn);
        if (!id) {
            continue;
        }
        const RubbleView piece{*id, store[*id].identity, &store.fragment(*id),
                               store[*id].motion.pose};
        for (const Cell cell : game.level.tiles.cells_in(store.extent_of(*id))) {
            chunks_.for_each({cell.centre(), cell.centre()}, [&](Chunk& chunk, Rect area) {
                if (chunk.bare.pixels.empty()) {
                    return;
                }
                const Pixels place = Pixels::nearest(cell.corner() - area.min);
                tile_.copy(chunk.rested, {place.x, place.y, tile_px, tile_px}, 0, 0);
                // One with marks is left to `refresh_rested`, which keeps track of those.
                if (game.level.tiles[cell] == Tile::wall ||
                    !rubble_.paint(tile_, cell.corner(), piece, pieces)) {
                    chunk.rested.copy(tile_, {0, 0, tile_px, tile_px}, place.x, place.y);
                    chunk.square(cell).rubble ^= store.look_of(*id);
                }
            });
        }
    }
}

void GroundLayer::refresh_rested(Chunk& chunk, Rect area, const Game& game, PiecePainter& pieces) {
    const RubbleStore& store = game.effects.rubble.physics().store();
    for (const Cell cell : game.level.tiles.cells_in(area.grown(-1))) {
        Square& square = chunk.square(cell);
        if (square.rubble != store.look_of(cell) || square.marks != square.present_marks(pieces)) {
            const Pixels place = Pixels::nearest(cell.corner() - area.min);
            tile_.copy(chunk.bare, {place.x, place.y, tile_px, tile_px}, 0, 0);
            paint_square(square, cell, game, pieces);
            chunk.rested.copy(tile_, {0, 0, tile_px, tile_px}, place.x, place.y);

            square.rubble = store.look_of(cell);
            square.marks = square.present_marks(pieces);
        }
        square.decals.clear();
    }
}

void GroundLayer::paint_square(Square& square, Cell cell, const Game& game, PiecePainter& pieces) {
    for (const Decal* decal : square.decals) {
        pieces.paint(tile_, cell.corner(), *decal);
    }
    square.marked.clear();
    if (game.level.tiles[cell] == Tile::wall) {
        return;
    }
    const RubblePhysics& physics = game.effects.rubble.physics();
    const std::vector<RubbleId> settled = physics.settled_in(cell);
    for (const RubbleId id : settled) {
        rubble_.prefetch(id);
    }
    for (const RubbleId id : settled) {
        const RubbleBody& state = physics.store()[id];
        const std::optional<RootId> root = rubble_.paint(
            tile_, cell.corner(),
            {id, state.identity, &physics.store().fragment(id), state.motion.pose}, pieces);
        if (root && std::ranges::count(square.marked, *root) == 0) {
            square.marked.push_back(*root);
        }
    }
}

} // namespace kladfall
