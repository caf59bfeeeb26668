#include "render/scene.hpp"

#include "base/hasher.hpp"
#include "render/backdrop.hpp"
#include "render/entities.hpp"
#include "render/sheets.hpp"
#include "render/sprites.hpp"
#include "render/vista.hpp"

namespace kladfall {
namespace {

Vec2 shake_offset(const Effects& effects) {
    Random rng(effects.clock);
    return rounded(rotated({effects.shake.amplitude(), 0}, rng.between(0, 2 * pi)));
}

void draw_marks_on_bricks_and_doors(const Brush& brush, const Game& game, PiecePainter& pieces) {
    for (const Decal& decal : game.effects.decals.active()) {
        if (const auto* on = std::get_if<anchor::OneCell>(&decal.anchor);
            on != nullptr && on->cell.rect().overlaps(brush.view())) {
            pieces.paint(brush.target, brush.corner, decal);
        }
    }
}

void draw_blocks(const Brush& brush, const Space& space, PiecePainter& pieces, float blend) {
    for (const Body* body : space.near(brush.view().grown(tile_size))) {
        pieces.paint(brush.target, brush.corner, PieceView::of(space, *body, blend));
    }
}

} // namespace

void Scene::preload(const Catalog& catalog) {
    std::vector<std::string_view> names{sheet::fireball(0).image, sheet::particle(0, 0).image};
    for (const Material& material : catalog.materials.entries) {
        names.insert(names.end(), {material.texture, material.wear});
    }
    for (const DecalMaterial& material : catalog.decals.materials.entries) {
        names.insert(names.end(), {material.texture, material.relief, material.gloss});
    }
    for (const Pattern& pattern : catalog.patterns.entries) {
        for (const DebrisSpec& piece : pattern.pieces) {
            names.push_back(piece.sprite);
        }
    }
    for (const std::string_view name : names) {
        if (!name.empty()) {
            images_->raster(name);
        }
    }
}

const Raster& Scene::paint(const Game& game, const Viewport& viewport, float blend,
                           const Extras& extras) {
    const auto start = std::chrono::steady_clock::now();
    images_->use_pack(game.catalog->pack_folder);
    const std::uint64_t scenery = mixed(game.scenery, game.settings.high_contrast ? 1 : 0);
    if (std::exchange(scenery_, scenery) != scenery) {
        ground_ = {};
        faces_ = {};
        images_->forget_stretched();
    }
    if (const Pixels size = Pixels::nearest(viewport.view.size());
        size != Pixels{picture_.width, picture_.height}) {
        picture_ = {size.x, size.y};
    }
    const Vec2 corner =
        viewport.view.min + (game.settings.shake ? shake_offset(game.effects) : Vec2{});
    paint_layers({picture_, corner, *images_}, game, viewport.focus, blend, extras);
    faces_.age();
    painting_ += std::chrono::steady_clock::now() - start;
    return picture_;
}

void Scene::paint_layers(const Brush& brush, const Game& game, Vec2 focus, float blend,
                         const Extras& extras) {
    // The world stops when the level ends, and must not swing between its last two ticks.
    const float world_blend = game.world.outcome == Outcome::playing ? blend : 1;
    PiecePainter pieces(*images_, game, faces_);

    draw_parallax(brush, game, focus);
    ground_.draw(brush, game, pieces, blend);
    draw_vista_life(brush, game, game.effects.ambient_clock());
    draw_torches(brush, game, game.effects.ambient_clock());
    draw_tiles(brush, game);
    draw_circuits(brush, game);
    draw_signposts(brush, game.level);
    draw_rails_and_strands(brush, game, world_blend);
    draw_entities(brush, game, world_blend, Depth::scenery);
    draw_marks_on_bricks_and_doors(brush, game, pieces);
    // Half of the water lies behind the blocks, so that a sunken one keeps its own colour.
    draw_water(brush, game, 0.75F);
    draw_blocks(brush, game.world.blocks.space(), pieces, world_blend);
    if (extras.placing) {
        pieces.paint(brush.target, brush.corner, *extras.placing);
    }
    draw_joints(brush, game, world_blend);
    draw_treasures(brush, game, world_blend);
    if (extras.ghost) {
        draw_ghost(brush, game, *extras.ghost, world_blend);
    }
    draw_entities(brush, game, world_blend, Depth::action);
    draw_actors(brush, game, world_blend);
    draw_water(brush, game, 0.5F);
    draw_particles(brush, game.effects.particles, blend, game.settings);
    draw_health_bars(brush, game, world_blend);
    draw_gbots(brush, game, world_blend);
}

} // namespace kladfall
