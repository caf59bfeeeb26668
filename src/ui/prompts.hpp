#pragma once

#include "content/level.hpp"
#include "input/controls.hpp"
#include <string>
#include <vector>

namespace kladfall {

struct KeyHelp {
    std::string keys;
    std::string does;
};

/// Names the controls that the player really has bound, on the device that they last used.
struct Prompts {
    Bindings bindings;
    bool on_pad = false;
    Seating seating = Seating::solo;
    bool can_rewind = true;

    /// `player` is one of two, or absent for one who plays alone.
    [[nodiscard]] std::string name(Action action, std::optional<int> player = {}) const;
    /// Four actions in a row, from `left`, in a word if there is one: "Arrows", "WASD", "L stick".
    [[nodiscard]] std::string directions(Action left, std::optional<int> player = {}) const;
    [[nodiscard]] std::string confirm() const { return on_pad ? "A" : "Enter"; }
    [[nodiscard]] std::string back() const { return on_pad ? "B" : "Esc"; }

    /// Replaces each `{action}` in a level's hint by its control.
    [[nodiscard]] std::string filled_in(std::string hint) const;

    /// The few controls that matter most in this level, a row for each player.
    [[nodiscard]] std::vector<std::vector<KeyHelp>> essentials(const Level& level) const;
    /// For the pause menu.
    [[nodiscard]] std::vector<KeyHelp> overview() const;
};

} // namespace kladfall
