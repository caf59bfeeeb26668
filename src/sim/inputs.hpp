#pragma once

#include "content/joint_spec.hpp"
#include "content/level.hpp"
#include <string>
#include <variant>

namespace kladfall {

struct Buttons {
    bool left = false;
    bool right = false;
    bool up = false;
    bool down = false;
    bool fire = false;

    bool operator==(const Buttons&) const = default;
    /// -1, 0 or 1. Opposite buttons cancel out.
    [[nodiscard]] int horizontal() const {
        return static_cast<int>(right) - static_cast<int>(left);
    }

    [[nodiscard]] int vertical() const { return static_cast<int>(down) - static_cast<int>(up); }
};

/// What the sandbox's tools and the console do to the world.
namespace order {

inline constexpr Range<int> sizes{4, 256}; ///< px

struct Place {
    std::string material;
    Shape shape = Shape::square; ///< these two mean nothing to a prop
    int size = tile_px;
    Pixels at;     ///< the middle of its rectangle
    int angle = 0; ///< degrees

    bool operator==(const Place&) const = default;
};

struct Destroy {
    Pixels at;
    int force = 10;

    bool operator==(const Destroy&) const = default;
};

struct Detonate {
    Pixels at;

    bool operator==(const Detonate&) const = default;
};

/// Bonds the bearing blocks that reach into the rectangle between two corners.
struct Bond {
    Pixels from;
    Pixels to;

    bool operator==(const Bond&) const = default;
};

/// A hinge at `at`, or a rope or a chain from there to `to`.
struct Join {
    JointKind kind = JointKind::hinge;
    Pixels at;
    Pixels to;

    bool operator==(const Join&) const = default;
};

} // namespace order

using Order = std::variant<order::Place, order::Destroy, order::Detonate, order::Bond, order::Join>;

/// All that the players do during one tick.
struct Inputs {
    std::array<Buttons, max_runners> runners{};
    std::array<Pixels, max_runners> gbots{}; ///< how far to move each
    std::optional<Pixels> pointer; ///< where the sandbox's breaking pointer is, while it is held
    std::optional<Order> order;
    /// Play goes on from a copy of the world, whose physics start cold. A replay does likewise.
    bool rewound = false;
    /// A bit for each player who is in the game from now on, when that changes.
    std::optional<unsigned> present;

    bool operator==(const Inputs&) const = default;
};

} // namespace kladfall
