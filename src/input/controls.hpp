#pragma once

#include "sim/inputs.hpp"

#include <SDL_events.h>

#include <bitset>

namespace kladfall {

/// From the points in which mouse events count to the arena's pixels.
struct PointerMap {
    Vec2 origin; ///< the arena's point at the window's top left
    float px_per_point = 1;
};

/// Gathers keyboard and mouse events into the inputs of the next tick.
/// Keys count by their place on the keyboard, so that WASD is the same shape in every layout.
class Controls {
public:
    void handle(const SDL_Event& event);

    /// What is held now, and all that was pressed since the last call, however briefly.
    Inputs take_tick(const PointerMap& map);

    /// Forgets the presses and the dragging that no tick has taken, as when a menu closes.
    void drop_pending();

private:
    [[nodiscard]] bool down(std::initializer_list<SDL_Scancode> keys) const;

    std::bitset<SDL_NUM_SCANCODES> held_;
    std::bitset<SDL_NUM_SCANCODES> pressed_;
    bool dragging_ = false;
    bool breaking_ = false;
    bool clicked_to_break_ = false;
    Vec2 mouse_;     ///< points
    Vec2 dragged_;   ///< points
    Vec2 left_over_; ///< px: the part of a drag too small to send yet
};

/// What the layout prints on the keys at these places, as in "ZQSD".
[[nodiscard]] std::string key_labels(std::initializer_list<SDL_Scancode> keys);

} // namespace kladfall
