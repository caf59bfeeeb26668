#pragma once

#include "effects/rubble/physics.hpp"
#include "sim/world.hpp"
#include <map>

namespace kladfall {

/// What happened to the rubble during a tick. All splits came before all removals.
struct RubbleEvents {
    std::vector<event::Destroyed> splits; ///< with no pattern: rubble leaves no debris
    std::vector<Piece> dusted;
    std::vector<Piece> freed; ///< left the arena, or fell under a minimum that grew
    int landings = 0;         ///< of grains, loud enough to hear
    Vec2 last_landing;
};

/// The blocks that bear nothing, and what breaks and disturbs them. It follows the gameplay world
/// and nothing flows back, so how fine it is cannot change who wins.
class Rubble {
public:
    static constexpr int fade_ticks = 20;

    /// A piece that has been freed, and is still drawn for a moment.
    struct Fading {
        Piece piece;
        RubbleId id{}; ///< the one that it had
        std::uint32_t identity = 0;
        int ticks_left = fade_ticks;
    };

    Rubble(const Level& level, const World& world, const Materials& materials, std::uint64_t seed);

    /// Follows the tick that `world` has just made.
    RubbleEvents step(const World& world, int minimum_size);
    /// Follows a world that has gone back in time: the pieces of blocks that are whole again go.
    void rewind(const World& world);

    /// Drops a piece in, whatever the minimum size.
    void add(Piece piece) { physics_.add(std::move(piece)); }

    [[nodiscard]] const RubblePhysics& physics() const { return physics_; }
    [[nodiscard]] int count() const { return physics_.store().count(); }
    [[nodiscard]] const std::vector<Fading>& fading() const { return fading_; }

    /// Calls `visit(fragment, motion)` for every piece.
    template <typename Visit>
    void for_each(Visit visit) const {
        const RubbleStore& store = physics_.store();
        store.for_each([&](RubbleId id) { visit(store.fragment(id), store[id].motion); });
    }

    void on(const event::Destroyed& thing);
    void on(const event::BlockPlaced& placed);
    void on(const event::Blasted& blasted);
    void on(const event::GrinderSwept& swept);
    void on(const event::SolidityChanged& change);

private:
    struct Burst {
        RubbleId id{};
        Lineage lineage; ///< as ids are reused
        Blow blow;
    };

    void adopt(Piece piece, const Blow& blow);
    void shatter(RubbleId id, const Blow& blow, BreakCause cause);
    void break_up(Piece parent, const Blow& blow, BreakCause cause);
    void free_some_that_are_too_small();
    void scatter_newborn();
    void kick(Rect area, Vec2 velocity);
    void kick_by_actors(const World& world);

    RubblePhysics physics_;
    Random random_;
    std::optional<std::uint32_t> next_to_free_; ///< the id to look at, since the minimum size grew
    int minimum_size_ = 0;
    std::vector<Burst> newborn_;
    std::vector<Fading> fading_;
    RubbleEvents events_;
};

} // namespace kladfall
