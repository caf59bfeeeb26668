#include "screens/sandbox.hpp"

#include "sim/orders.hpp"
#include "ui/toolbar.hpp"
#include <utility>

namespace kladfall {

namespace {

/// The box of a bond or the line of a rope, in red while letting go would do nothing.
void draw_drag(const Page& page, const Viewport& viewport, const World& world, const Order& order) {
    const Colour colour = refusal(world, order) ? ink::alarm : ink::gold;
    const auto line = [&](Pixels from, Pixels to) {
        page.line(viewport.to_window(from.vec()) / page.scale,
                  viewport.to_window(to.vec()) / page.scale, colour);
    };
    if (const auto* bond = std::get_if<order::Bond>(&order)) {
        for (const Pixels corner :
             {Pixels{bond->from.x, bond->to.y}, Pixels{bond->to.x, bond->from.y}}) {
            line(bond->from, corner);
            line(corner, bond->to);
        }
    } else if (const auto* rope = std::get_if<order::Join>(&order)) {
        line(rope->at, rope->to);
    }
}

} // namespace

void Sandbox::turn_to(const Scenario& scenario) {
    put_down();
    if (catalog_ != scenario.catalog) {
        *this = Sandbox(*scenario.catalog);
        owner_ = {.pack = scenario.pack, .replay_catalog = scenario.replay_catalog};
    }
}

Sandbox::Response Sandbox::handle(const Gesture& gesture, Vec2 pointer, Vec2 screen) {
    const Toolbar toolbar{*catalog_, {{}, screen / ui_scale(screen)}};
    const bool uses =
        gesture.concerns(Action::use_tool) ||
        (gesture.signal && gesture.signal->control == Control::mouse(SDL_BUTTON_LEFT));
    std::optional<SandboxTools::Choice> choice = tools_.choice_for(gesture);
    bool taken = choice.has_value();
    if (gesture.clicks() && toolbar.covers(gesture.pointer)) {
        choice = toolbar.choice_at(gesture.pointer);
        taken = true;
    } else if (uses && (gesture.clicks() || gesture.presses(Action::use_tool)) &&
               tools_.tool() != SandboxTools::Tool::gbot) {
        tools_.press();
        clicked_at_ = pointer;
        let_go_at_.reset();
        taken = true;
    } else if (uses && gesture.signal && !gesture.signal->held) {
        tools_.release();
        let_go_at_ = pointer;
    }
    if (choice) {
        tools_.choose(*choice);
    }
    return {taken, choice ? std::optional(choice->command) : std::nullopt};
}

void Sandbox::use_tool(Game& game, Inputs& inputs, Vec2& pointer, const Viewport& viewport) {
    if (tools_.tool() != SandboxTools::Tool::gbot && inputs.gbots[0] != Pixels{}) {
        const Rect window{{}, viewport.view.size() * viewport.scale};
        pointer = window.grown(1).contains(pointer) ? pointer : window.centre();
        pointer =
            window.nearest_to(pointer + std::exchange(inputs.gbots[0], {}).vec() * viewport.scale);
    }
    const Vec2 place =
        std::exchange(clicked_at_ ? clicked_at_ : let_go_at_, std::nullopt).value_or(pointer);
    const SandboxTools::Use use = tools_.use(game.world, viewport.to_arena(place));
    if (use.spray) {
        game.placer().paint(use.spray->material, use.spray->half_width, use.spray->point);
    }
    inputs.order = use.order;
}

void Sandbox::draw(Display& display, const Game& game, const Viewport& viewport, float blend,
                   Vec2 pointer, const Prompts& prompts) const {
    const Page page = display.page();
    const Toolbar toolbar{*catalog_, page.area()};
    const std::optional<order::Place> place = tools_.placing(viewport.to_arena(pointer));
    Piece piece;
    Extras extras;
    if (place && !toolbar.covers(pointer / page.scale)) {
        piece = piece_of(*place, game.catalog->materials, RootId{UINT32_MAX});
        extras.placing = {.fragment = &piece.fragment,
                          .pose = piece.motion.pose,
                          .opacity = refusal(game.world, *place) ? 0.22F : 0.7F};
    }
    display.draw_game(game, viewport, blend, prompts, extras);
    if (const std::optional<Order> drag = tools_.dragging(viewport.to_arena(pointer))) {
        draw_drag(page, viewport, game.world, *drag);
    }
    if (tools_.tool() != SandboxTools::Tool::gbot && !place) {
        page.fill(Rect::around(pointer / page.scale, {8, 1}), ink::gold);
        page.fill(Rect::around(pointer / page.scale, {1, 8}), ink::gold);
    }
    toolbar.draw(page, tools_, pointer / page.scale, prompts);
}

} // namespace kladfall
