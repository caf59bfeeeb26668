#pragma once

#include "input/bindings.hpp"

namespace kladfall {

/// What a press means in a menu. The directions come first, in the order of their actions.
enum class Nav : std::uint8_t { left, right, up, down, confirm, back };

/// Steers menus. Its keys and buttons are fixed, so that no binding can lock a player out; those
/// that the player runs with work too.
class Navigator {
public:
    [[nodiscard]] std::optional<Nav> handle(const Signal& signal, const Bindings& bindings);
    /// Once a tick. A direction that is held repeats.
    [[nodiscard]] std::optional<Nav> repeat();
    /// So that a key which was held for one screen does not repeat in the next.
    void forget() { held_.reset(); }

private:
    std::optional<std::pair<Control, Nav>> held_;
    int ticks_held_ = 0;
};

} // namespace kladfall
