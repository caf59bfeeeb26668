#pragma once

#include "game/scenario.hpp"
#include "input/sandbox_tools.hpp"
#include "ui/display.hpp"

namespace kladfall {

/// Connects the sandbox's tools to their toolbar, the pointer and the game.
class Sandbox {
public:
    struct Response {
        bool taken = false; ///< so the gesture is no move in the game
        std::optional<SandboxTools::Command> command;
    };

    /// `catalog` must outlive it.
    explicit Sandbox(const Catalog& catalog) : catalog_(&catalog), tools_(catalog) {}

    /// Places are in the window's pixels, of which it has `screen`.
    Response handle(const Gesture& gesture, Vec2 pointer, Vec2 screen);
    /// Offers the materials of that level's pack.
    void turn_to(const Scenario& scenario);
    /// Stops the tool's work, as its release may go to another screen.
    void put_down() { tools_.cancel(); }

    /// Once a tick. Adds the chosen tool's order to `inputs`. While a tool is chosen, GBot's
    /// controls move the pointer, so that it works without a mouse.
    void use_tool(Game& game, Inputs& inputs, Vec2& pointer, const Viewport& viewport);

    /// The whole frame.
    void draw(Display& display, const Game& game, const Viewport& viewport, float blend,
              Vec2 pointer, const Prompts& prompts) const;

    [[nodiscard]] const SandboxTools& tools() const { return tools_; }

private:
    const Catalog* catalog_;
    Scenario owner_; ///< keeps a pack's or a replay's catalog alive
    SandboxTools tools_;
    /// The pointer may have moved on by the next tick.
    std::optional<Vec2> clicked_at_;
    std::optional<Vec2> let_go_at_;
};

} // namespace kladfall
