#pragma once

#include "physics/space.hpp"

namespace kladfall {

/// A piece as one frame shows it.
struct PieceView {
    const Fragment* fragment = nullptr;
    Pose pose;
    /// 0 at the split, when it must look just as it did within its parent, and soon 1.
    float settled = 1;
    float opacity = 1;

    const Body* block = nullptr; ///< if it bears

    static constexpr Tick settling_ticks = 10;

    /// These take the ticks since its split.
    static float settled_at(const Fragment& fragment, Tick age);
    static PieceView of(const Fragment& fragment, Pose pose, Tick age = ticks_per_second);
    static PieceView of(const Space& space, const Body& block, float blend);

    /// Part of a hill or a structure, of which only the stretches that face the air are edged.
    [[nodiscard]] bool is_joined() const {
        return block != nullptr && (block->member || block->mobility == Mobility::fixed);
    }
};

} // namespace kladfall
