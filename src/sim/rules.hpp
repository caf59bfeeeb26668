#pragma once

namespace kladfall {

/// The corrections that change how a run goes or what its hash is, each a switch. A replay names
/// its version and is played by that version's switches, so it outlives them all.
struct Rules {
    static constexpr int newest = 2;

    int version = newest;
    /// The hash also covers loosened anchors, pending blasts and all that seeds a block's split.
    bool complete_hash = version >= 2;
    /// A hopper waits again after each block, even one that is broken at once.
    bool hoppers_always_wait = version >= 2;
    /// A guard hunts the nearest runner that it can reach and catch, not simply the nearest.
    bool guards_choose_targets = version >= 2;
    /// An actor that respawns or is immune moves out of a block's way, and does not shatter it.
    bool respawns_spare_blocks = version >= 2;
    /// No collision shape is thinner than Box2D 2.4.2 accepts.
    bool thick_hulls = version >= 2;
    /// A walker drops off a block's end wherever that is, and climbs a ladder from a slope.
    bool sure_footing = version >= 2;
    /// A replay's check of each tick leaves out the blocks that are at rest.
    bool quick_checks = version >= 2;
};

} // namespace kladfall
