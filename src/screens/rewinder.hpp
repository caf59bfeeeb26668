#pragma once

#include "game/history.hpp"
#include "run/attempt.hpp"
#include "ui/page.hpp"

namespace kladfall {

/// Takes a run back through its history, ever faster while the button is held.
class Rewinder {
public:
    explicit Rewinder(History history) : history_(std::move(history)) {}

    /// Before the first tick, and after each.
    void remember(const World& world) { history_.remember(world); }
    /// Once a tick while the button is held. False once there is no further back to go.
    bool go_back(Attempt& attempt);
    void release() { hold_.reset(); }
    /// In one jump, to a little before the last death.
    void undo_the_last_death(Attempt& attempt);

    [[nodiscard]] bool rewinding() const { return hold_.has_value(); }
    /// The timeline, while it is rewinding.
    void draw(const Page& page) const;

private:
    struct Hold {
        Tick from = 0;
        Tick to = 0;
        std::vector<Landmark> landmarks; ///< as they were, since the history forgets them
        int ticks = 0;
    };

    History history_;
    std::optional<Hold> hold_;
};

} // namespace kladfall
