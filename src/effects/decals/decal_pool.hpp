#pragma once

#include "effects/decals/decal.hpp"
#include <bitset>

namespace kladfall {

/// The settings of the pool. They can be changed while playing.
struct DecalLimits {
    int capacity = 512;
    float hold_seconds = 15; ///< at full opacity
    float fade_seconds = 3;

    bool operator==(const DecalLimits&) const = default;
};

/// A fixed number of slots, so that no amount of fighting allocates or slows the game.
class DecalPool {
public:
    explicit DecalPool(DecalLimits limits = {}) { set_limits(limits); }

    /// A smaller capacity keeps the newest decals.
    void set_limits(DecalLimits limits);
    [[nodiscard]] const DecalLimits& limits() const { return limits_; }

    /// Takes a free slot, or else that of the oldest decal. A lasting one needs no slot.
    void add(Decal decal);
    void clear() { decals_.erase(first_passing(), decals_.end()); }
    /// Ages the decals by a tick, and frees those that have faded.
    void step();
    /// Takes back the decals of the last `ticks`, and makes the others that much younger.
    void rewind(Tick ticks);

    /// Shares a parent's marks out among its children. With none, it takes its share along.
    void hand_down(const Piece& parent, std::span<const Piece> children);
    /// Frees the marks that have lost their place on a brick or a door.
    void trim(Cell cell, const Arena& arena);

    /// The oldest first, which is the order to draw them in.
    [[nodiscard]] std::span<const Decal> active() const { return decals_; }
    /// 0 to 1, before the material's own opacity.
    [[nodiscard]] float opacity(const Decal& decal) const;

private:
    void note_root_of(const Decal& decal);
    /// The lasting decals come before all others.
    std::vector<Decal>::iterator first_passing();

    DecalLimits limits_;
    /// The blocks that may have marks, by a hash of their root. Most that split have none.
    std::bitset<4096> marked_roots_;
    std::vector<Decal> decals_;
    Tick now_ = 0;
};

} // namespace kladfall
