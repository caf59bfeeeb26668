#include "ui/display.hpp"

#include "ui/hud.hpp"

namespace kladfall {

Display::Display(SDL_Renderer& renderer, const std::filesystem::path& assets,
                 std::filesystem::path font)
    : renderer_(&renderer), images_(renderer, assets), type_(renderer, std::move(font)),
      scene_(images_), enlarger_(renderer), thumbnails_(renderer, images_) {}

Vec2 Display::size() const {
    Pixels size;
    SDL_GetRendererOutputSize(renderer_, &size.x, &size.y);
    return Pixels{std::max(size.x, 1), std::max(size.y, 1)}.vec();
}

Page Display::page() {
    return {{*renderer_, images_, {{}, size()}}, type_, ui_scale(size())};
}

void Display::clear() {
    type_.end_frame();
    thumbnails_.begin_frame();
    SDL_SetRenderDrawColor(renderer_, ink::night.r, ink::night.g, ink::night.b, 255);
    SDL_RenderClear(renderer_);
}

void Display::draw_game(const Game& game, const Viewport& viewport, float blend,
                        const Prompts& prompts, const Extras& extras) {
    draw_arena(game, viewport, blend, extras);
    draw_hint(page(), game, prompts);
    draw_hud(page(), game, viewport, prompts);
}

} // namespace kladfall
