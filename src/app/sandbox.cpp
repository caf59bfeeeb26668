#include "app/sandbox.hpp"

#include "sim/orders.hpp"
#include "ui/toolbar.hpp"
#include <utility>

namespace kladfall {

Sandbox::Response Sandbox::handle(const SDL_Event& event, Vec2 pointer, Vec2 screen) {
    const float scale = ui_scale(screen);
    const Toolbar toolbar{*catalog_, {{}, screen / scale}};
    const bool left_button =
        (event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP) &&
        event.button.button == SDL_BUTTON_LEFT;
    const bool lost_focus =
        event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_FOCUS_LOST;
    std::optional<Toybox::Choice> choice = toybox_.choice_for(event);
    bool taken = choice.has_value();
    if (lost_focus || (left_button && event.type == SDL_MOUSEBUTTONUP)) {
        toybox_.release();
    } else if (left_button && toolbar.covers(pointer / scale)) {
        choice = toolbar.choice_at(pointer / scale);
        taken = true;
    } else if (left_button && toybox_.tool() != Toybox::Tool::gbot) {
        toybox_.press();
        clicked_at_ = pointer;
        taken = true;
    }
    if (choice) {
        toybox_.choose(*choice);
    }
    return {taken, choice ? std::optional(choice->action) : std::nullopt};
}

std::optional<Order> Sandbox::use_tool(Game& game, Vec2 pointer, const Viewport& viewport) {
    pointer = std::exchange(clicked_at_, std::nullopt).value_or(pointer);
    const Toybox::Use use = toybox_.use(game.world, viewport.to_arena(pointer));
    if (use.spray) {
        game.marker().paint(use.spray->material, use.spray->half_width, use.spray->point);
    }
    return use.order;
}

void Sandbox::draw(Display& display, const Game& game, const Viewport& viewport, float blend,
                   Vec2 pointer) const {
    const Page page = display.page();
    const Toolbar toolbar{*catalog_, page.area()};
    const std::optional<order::Place> place = toybox_.placing(viewport.to_arena(pointer));
    const std::optional<MaterialId> id =
        place ? catalog_->materials.find(place->material) : std::nullopt;
    if (place && id && !toolbar.covers(pointer / page.scale)) {
        const Material& material = catalog_->materials[*id];
        const Piece ghost =
            make_piece(spec_of(*place, *id, material), material, RootId{UINT32_MAX});
        const float opacity = refusal(game.world, *place) ? 0.22F : 0.7F;
        display.draw_game(
            game, viewport, blend,
            PieceView{.fragment = &ghost.fragment, .pose = ghost.motion.pose, .opacity = opacity});
    } else {
        display.draw_game(game, viewport, blend);
    }
    toolbar.draw(page, toybox_, pointer / page.scale);
}

} // namespace kladfall
