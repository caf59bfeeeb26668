#pragma once

#include "physics/space.hpp"

#include <optional>

namespace kladfall {

struct World;

/// Gold or the key, which starts inside a block.
struct Find {
    enum class State : std::uint8_t { inlaid, loose, taken, lost };
    static constexpr std::array<std::string_view, 4> state_names{"inlaid", "loose", "taken",
                                                                 "lost"};

    FindKind kind = FindKind::gold;
    State state = State::loose;
    std::optional<Attachment> inlay; ///< while it is inlaid
    Vec2 position;
    Vec2 previous;
    float fall_speed = 0; ///< px a tick

    /// One that the level puts in no block is loose from the start.
    static Find placed(const FindSpec& spec, const Space& space);

    [[nodiscard]] bool in_play() const { return state == State::inlaid || state == State::loose; }
    [[nodiscard]] Rect box() const { return Rect::around(position, {7, 7}); }
};

/// Moves an inlaid find with its block, and on to the child that holds it. False if there is none.
bool follow_inlay(Find& find, const World& world);

/// Finds drop out of rubble, fall, float to a bank, and are picked up by runners.
void step_finds(World& world);

} // namespace kladfall
