#include "input/bindings.hpp"

#include "base/text.hpp"
#include <algorithm>

namespace kladfall {
namespace {

constexpr std::array<ActionInfo, action_count> action_table{{
    {"left", "Run left", "Left,A,pad -leftx,pad dpleft"},
    {"right", "Run right", "Right,D,pad +leftx,pad dpright"},
    {"up", "Climb up", "Up,W,pad -lefty,pad dpup"},
    {"down", "Climb down", "Down,S,pad +lefty,pad dpdown"},
    {"fire", "Shoot", "Space,pad a,pad +righttrigger"},
    {"gbot_left", "GBot left", "J,pad -rightx"},
    {"gbot_right", "GBot right", "L,pad +rightx"},
    {"gbot_up", "GBot up", "I,pad -righty"},
    {"gbot_down", "GBot down", "K,pad +righty"},
    {"p2_left", "Run left", "Left"},
    {"p2_right", "Run right", "Right"},
    {"p2_up", "Climb up", "Up"},
    {"p2_down", "Climb down", "Down"},
    {"p2_fire", "Shoot", "Right Shift,Right Ctrl"},
    {"p2_gbot_left", "GBot left", "Keypad 4"},
    {"p2_gbot_right", "GBot right", "Keypad 6"},
    {"p2_gbot_up", "GBot up", "Keypad 8"},
    {"p2_gbot_down", "GBot down", "Keypad 5"},
    {"drag_gbot", "Drag GBot", "mouse 1"},
    {"rewind", "Rewind", "Backspace,X,pad +lefttrigger"},
    {"fast_forward", "Fast-forward", "Left Shift,pad rightshoulder"},
    {"restart", "Restart", "R,pad back"},
    {"menu", "Pause", "Escape,pad start"},
    {"music", "Music on or off", "P"},
    {"louder", "Music louder", "Z"},
    {"quieter", "Music quieter", "U"},
    {"full_screen", "Full screen", "F11"},
    {"statistics", "Statistics", "F3"},
    {"console", "Console", "`"},
    {"performance_panel", "Performance panel", "F4"},
    {"decal_panel", "Decal panel", "F5"},
    {"break_blocks", "Break at the pointer", "mouse 3"},
    {"use_tool", "Use the tool", "F,pad x"},
    {"next_tool", "Next tool", "],pad rightshoulder"},
    {"previous_tool", "Previous tool", "[,pad leftshoulder"},
    {"tool_gbot", "Take GBot", "G"},
    {"tool_blast", "Take the blast", "B"},
    {"tool_spray", "Take the spray can", "V"},
    {"tool_bond", "Take the mortar", "C"},
    {"tool_pin", "Take the pin", "H"},
    {"tool_rope", "Take the rope", "O"},
    {"next_shape", "Next shape", "Tab,pad y"},
    {"smaller", "Smaller", "-,pad leftstick"},
    {"larger", "Larger", "=,pad rightstick"},
    {"turn_left", "Turn left", "Q"},
    {"turn_right", "Turn right", "E,pad b"},
    {"slow_motion", "Slow motion", "T"},
    {"next_scene", "Next scene", "N"},
    {"take_over", "Take over", "T,pad y"},
}};

/// The second player's keys win over the first's, the sandbox's over fast-forward, and a replay has
/// no sandbox tools.
bool can_clash(Action a, Action b) {
    const ActionGroup first = std::min(group_of(a), group_of(b));
    const ActionGroup second = std::max(group_of(a), group_of(b));
    return (std::min(a, b) != Action::fast_forward || second != ActionGroup::sandbox) &&
           (first != ActionGroup::player_one || second != ActionGroup::player_two) &&
           (second != ActionGroup::replay || first == ActionGroup::game);
}

} // namespace

const ActionInfo& info_of(Action action) {
    return action_table.at(static_cast<std::size_t>(action));
}

ActionGroup group_of(Action action) {
    constexpr std::array firsts{Action::p2_left, Action::drag_gbot, Action::break_blocks,
                                Action::take_over};
    return static_cast<ActionGroup>(std::ranges::upper_bound(firsts, action) - firsts.begin());
}

Bindings::Bindings() {
    static const auto defaults = [] {
        std::array<std::vector<Control>, action_count> all;
        for (std::size_t i = 0; i < action_count; ++i) {
            for (const std::string_view name : split_at(action_table.at(i).defaults, ',')) {
                all.at(i).push_back(parse_control(name).value_or(Control{}));
            }
        }
        return all;
    }();
    controls_ = defaults;
}

std::optional<Action> Bindings::claim(Action action, Control control) {
    std::optional<Action> robbed;
    for (std::size_t i = 0; i < action_count; ++i) {
        const auto other = static_cast<Action>(i);
        if (other != action && can_clash(action, other) &&
            std::erase(controls_.at(i), control) > 0) {
            robbed = other;
        }
    }
    return robbed;
}

std::optional<Action> Bindings::bind(Action action, Control control) {
    const std::optional<Action> robbed = claim(action, control);
    std::vector<Control>& own = controls_.at(static_cast<std::size_t>(action));
    std::erase_if(own, [&](Control old) { return old.on_pad() == control.on_pad(); });
    own.insert(control.on_pad() ? own.end() : own.begin(), control);
    return robbed;
}

bool Bindings::binds(Action action, Control control) const {
    return std::ranges::count(of(action), control) > 0;
}

} // namespace kladfall
