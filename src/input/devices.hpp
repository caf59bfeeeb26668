#pragma once

#include "input/control.hpp"
#include <SDL_events.h>
#include <array>
#include <map>
#include <memory>
#include <vector>

namespace kladfall {

/// The keyboard, the mouse and the gamepads, whose events it turns into signals. It opens each
/// gamepad that is plugged in, and seats it in the first free seat.
class Devices {
public:
    static constexpr int seats = 4;

    Devices();
    Devices(const Devices&) = delete;
    Devices(Devices&&) = delete;
    Devices& operator=(const Devices&) = delete;
    Devices& operator=(Devices&&) = delete;
    ~Devices();

    /// `dead_zone` is the share of a stick's travel that counts for nothing. A gamepad that is
    /// unplugged, and a window that loses the focus, let go of all that they held.
    [[nodiscard]] std::vector<Signal> translate(const SDL_Event& event, float dead_zone);

    /// `strength` is from 0 to 1.
    void rumble(float strength) const;

    [[nodiscard]] int pad_count() const;

private:
    using Pad = std::unique_ptr<SDL_GameController, void (*)(SDL_GameController*)>;

    void plug(int device);
    [[nodiscard]] std::optional<int> seat_of(SDL_JoystickID pad) const;
    void change(Control control, int seat, float level, std::vector<Signal>& signals);
    /// Of one gamepad, or of all devices.
    void let_go(std::optional<int> seat, std::vector<Signal>& signals);

    bool has_pads_;
    std::map<int, Pad> pads_; ///< by seat
    std::map<std::pair<Control, int>, Signal> active_;
};

} // namespace kladfall
