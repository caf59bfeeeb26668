#pragma once

#include "input/control.hpp"
#include <array>
#include <span>
#include <vector>

namespace kladfall {

/// All that can be bound. The second player's nine follow the first's, in the same order.
enum class Action : std::uint8_t {
    left,
    right,
    up,
    down,
    fire,
    gbot_left,
    gbot_right,
    gbot_up,
    gbot_down,
    p2_left,
    p2_right,
    p2_up,
    p2_down,
    p2_fire,
    p2_gbot_left,
    p2_gbot_right,
    p2_gbot_up,
    p2_gbot_down,
    drag_gbot,
    rewind,
    fast_forward,
    restart,
    menu,
    music,
    louder,
    quieter,
    full_screen,
    statistics,
    console,
    performance_panel,
    decal_panel,
    break_blocks,
    use_tool,
    next_tool,
    previous_tool,
    tool_gbot,
    tool_blast,
    tool_spray,
    tool_bond,
    tool_pin,
    tool_rope,
    next_shape,
    smaller,
    larger,
    turn_left,
    turn_right,
    slow_motion,
    next_scene,
    take_over,
};

inline constexpr std::size_t action_count = static_cast<std::size_t>(Action::take_over) + 1;
inline constexpr int actions_a_player = static_cast<int>(Action::p2_left);

constexpr Action operator+(Action action, int steps) {
    return static_cast<Action>(static_cast<int>(action) + steps);
}

enum class ActionGroup : std::uint8_t { player_one, player_two, game, sandbox, replay };
inline constexpr std::array<std::string_view, 5> action_group_titles{"Player one", "Player two",
                                                                     "Game", "Sandbox", "Replays"};

struct ActionInfo {
    std::string_view key; ///< in the settings file
    std::string_view label;
    std::string_view defaults; ///< parted by commas
};

[[nodiscard]] const ActionInfo& info_of(Action action);
[[nodiscard]] ActionGroup group_of(Action action);

/// Which controls do what. Gamepads share the first player's bindings, whoever holds them.
class Bindings {
public:
    /// The defaults.
    Bindings();

    bool operator==(const Bindings&) const = default;

    [[nodiscard]] const std::vector<Control>& of(Action action) const {
        return controls_.at(static_cast<std::size_t>(action));
    }

    void set(Action action, std::vector<Control> controls) {
        controls_.at(static_cast<std::size_t>(action)) = std::move(controls);
    }

    /// Replaces the action's controls on the same device, and takes the control from the action
    /// that it would clash with. Gives that action.
    std::optional<Action> bind(Action action, Control control);

    /// Takes a control from the action whose use of it would clash with this one's, and gives that.
    std::optional<Action> claim(Action action, Control control);
    [[nodiscard]] bool binds(Action action, Control control) const;

private:
    std::array<std::vector<Control>, action_count> controls_;
};

} // namespace kladfall
