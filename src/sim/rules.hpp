#pragma once

namespace kladfall {

/// The corrections that change how a run goes or what its hash is, each a switch. A replay names
/// its version and is played by that version's switches, so it outlives them all.
struct Rules {
    static constexpr int newest = 2;

    int version = newest;
    /// The hash also covers loosened anchors, pending blasts and all that seeds a block's split.
    bool complete_hash = version >= 2;
};

} // namespace kladfall
