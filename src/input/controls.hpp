#pragma once

#include "input/bindings.hpp"
#include "sim/inputs.hpp"
#include <map>

namespace kladfall {

/// From the window's pixels to the arena's.
struct PointerMap {
    Vec2 origin;     ///< the arena's point at the window's top left
    float scale = 1; ///< window pixels to an arena pixel
};

/// What the control that drags GBot did in one tick.
struct MouseUse {
    bool drags = false;
    std::optional<Vec2> click; ///< in the arena: it was pressed and let go there at once
};

/// Who plays on this machine.
enum class Seating : std::uint8_t { solo, two_runners, runner_and_gbot };
inline constexpr std::array<std::string_view, 3> seating_names{"solo", "two_runners",
                                                               "runner_and_gbot"};

/// Gathers signals and the mouse's motion into the inputs of the next tick. With two players, the
/// second has their own keys and the gamepad in the first seat, and the first has all the rest.
class Controls {
public:
    /// `bindings` must outlive them.
    explicit Controls(const Bindings& bindings) : bindings_(&bindings) {}

    void handle(const Signal& signal);
    /// In the window's pixels.
    void point_at(Vec2 place);
    /// For a pointer that is held captive, and has no place.
    void move_pointer(Vec2 by) { point_at(pointer_ + by); }
    [[nodiscard]] bool dragging() const;

    /// By anyone: now, or however briefly since the last tick.
    [[nodiscard]] bool holds(Action action) const;

    /// What is held now, and all that was pressed since the last call, however briefly.
    Inputs take_tick(const PointerMap& map, Seating seating = Seating::solo);

    /// In the tick that was last taken.
    [[nodiscard]] const MouseUse& mouse() const { return mouse_; }
    /// Forgets the presses and the dragging that no tick has taken, as when a menu closes.
    void drop_pending();

private:
    struct State {
        float level = 0;
        bool held = false;
        bool tapped = false;
    };
    using Player = std::optional<int>; ///< absent for one who plays alone

    /// The strongest of the controls with which a player does one of the first nine actions.
    [[nodiscard]] State state_of(Action action, Player player) const;

    /// From four actions in a row: left, right, up and down. It is at most 1 long.
    [[nodiscard]] Vec2 direction_of(Action left, Player player) const;

    const Bindings* bindings_;
    std::map<std::pair<Control, int>, State> states_;
    Vec2 pointer_;
    Vec2 dragged_;
    std::optional<Vec2> pressed_at_; ///< while the press may still turn out to be a click
    int pressed_for_ = 0;            ///< ticks
    std::optional<Vec2> clicked_at_;
    MouseUse mouse_;
    std::array<Vec2, 2> left_over_{}; ///< px: the part of a move too small to send yet
};

/// The controls with which a player does an action, as one of two or else alone.
[[nodiscard]] std::vector<Control> controls_for(const Bindings& bindings, Action action,
                                                std::optional<int> player);

} // namespace kladfall
