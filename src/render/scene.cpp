#include "render/scene.hpp"

#include "render/backdrop.hpp"
#include "render/entities.hpp"
#include "render/sprites.hpp"

namespace kladfall {
namespace {

Vec2 shake_offset(const Effects& effects) {
    Random rng(effects.clock);
    return rounded(rotated({effects.shake.amplitude(), 0}, rng.between(0, 2 * pi)));
}

} // namespace

void Scene::draw(const Game& game, const Viewport& viewport, float blend, const Extras& extras) {
    const Painter painter{
        *renderer_, *images_,
        viewport.view.moved(game.settings.shake ? shake_offset(game.effects) : Vec2{})};
    const std::uint64_t scenery = mixed(game.scenery, game.settings.high_contrast ? 1 : 0);
    if (std::exchange(scenery_, scenery) != scenery) {
        ground_ = {};
        pieces_ = {};
        images_->forget_stretched();
    }
    const Vec2 size = viewport.view.size();
    // A canvas may pass the largest texture. Each sprite is then scaled alone, less evenly.
    if (viewport.scale == 1 || !aim_at(canvas_, size)) {
        SDL_RenderSetScale(renderer_, viewport.scale, viewport.scale);
        draw_layers(painter, game, viewport.focus, blend, extras);
        SDL_RenderSetScale(renderer_, 1, 1);
        return;
    }
    draw_layers(painter, game, viewport.focus, blend, extras);

    // At a broken scale, go past it by a whole one and smooth only the last small step down.
    SDL_Texture* shown = canvas_.get();
    if (const float whole = std::ceil(viewport.scale);
        whole != viewport.scale && aim_at(enlarged_, size * whole)) {
        SDL_RenderCopy(renderer_, canvas_.get(), nullptr, nullptr);
        SDL_SetTextureScaleMode(enlarged_.get(), SDL_ScaleModeLinear);
        shown = enlarged_.get();
    }
    SDL_SetRenderTarget(renderer_, nullptr);
    const SDL_FRect whole_window{0, 0, size.x * viewport.scale, size.y * viewport.scale};
    SDL_RenderCopyF(renderer_, shown, nullptr, &whole_window);
}

bool Scene::aim_at(TextureHandle& canvas, Vec2 size) {
    const Pixels wanted = Pixels::nearest(size);
    Pixels had;
    if (canvas) {
        SDL_QueryTexture(canvas.get(), nullptr, nullptr, &had.x, &had.y);
    }
    if (had != wanted) {
        canvas.reset(SDL_CreateTexture(renderer_, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_TARGET,
                                       wanted.x, wanted.y));
    }
    return canvas && SDL_SetRenderTarget(renderer_, canvas.get()) == 0;
}

void Scene::draw_layers(const Painter& painter, const Game& game, Vec2 focus, float blend,
                        const Extras& extras) {
    // The world stops when the level ends, and must not swing between its last two ticks.
    const float world_blend = game.world.outcome == Outcome::playing ? blend : 1;
    const auto start = std::chrono::steady_clock::now();
    PiecePainter pieces(*images_, game);
    ground_.paint(painter, game, pieces, blend);
    pieces_.paint_cell_decals(painter, game, pieces);
    pieces_.paint_blocks(painter, game, pieces, world_blend, extras.placing);
    painting_ += std::chrono::steady_clock::now() - start;

    draw_parallax(painter, game, focus);
    ground_.draw(painter);
    draw_torches(painter, game.level, game.effects.ambient_clock());
    draw_tiles(painter, game);
    draw_circuits(painter, game);
    draw_signposts(painter, game.level);
    draw_rails_and_strands(painter, game, world_blend);
    draw_entities(painter, game, world_blend, Depth::scenery);
    pieces_.draw_cell_decals(painter);
    // Half of the water lies behind the blocks, so that a sunken one keeps its own colour.
    draw_water(painter, game, 0.75F);
    pieces_.draw_blocks(painter);
    draw_joints(painter, game, world_blend);
    draw_treasures(painter, game, world_blend);
    if (extras.ghost) {
        draw_ghost(painter, game, *extras.ghost, world_blend);
    }
    draw_entities(painter, game, world_blend, Depth::action);
    draw_actors(painter, game, world_blend);
    draw_water(painter, game, 0.5F);
    draw_particles(painter, game.effects.particles, blend, game.settings.flashes);
    draw_health_bars(painter, game, world_blend);
    draw_gbots(painter, game, world_blend);
}

} // namespace kladfall
