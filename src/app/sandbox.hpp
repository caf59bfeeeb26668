#pragma once

#include "input/toybox.hpp"
#include "ui/display.hpp"

namespace kladfall {

/// The sandbox's tools in the window: joins the toybox to its toolbar, the pointer and the game.
class Sandbox {
public:
    struct Response {
        bool taken = false; ///< so the event is no move in the game
        std::optional<Toybox::Action> action;
    };

    /// `catalog` must outlive it.
    explicit Sandbox(const Catalog& catalog) : catalog_(&catalog), toybox_(catalog) {}

    /// Places are in the window's pixels, of which it has `screen`.
    Response handle(const SDL_Event& event, Vec2 pointer, Vec2 screen);
    /// Once a tick. Gives what the tool in hand asks of the world.
    [[nodiscard]] std::optional<Order> use_tool(Game& game, Vec2 pointer, const Viewport& viewport);
    /// The whole frame.
    void draw(Display& display, const Game& game, const Viewport& viewport, float blend,
              Vec2 pointer) const;

    [[nodiscard]] const Toybox& toybox() const { return toybox_; }

private:
    const Catalog* catalog_;
    Toybox toybox_;
    std::optional<Vec2> clicked_at_; ///< the pointer may have moved on by the next tick
};

} // namespace kladfall
