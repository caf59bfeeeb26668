#pragma once

#include "effects/rubble/stand_ins.hpp"
#include "effects/rubble/store.hpp"

#include <deque>
#include <unordered_map>

namespace kladfall {

/// The coarser rubble, in a Box2D world of its own. A lump is simulated only while it moves. At
/// rest it is a cover in the lattice, and has a fixed body only while a tumbling one is near.
class Lumps {
public:
    /// While this many tumble, resting lumps queue to be woken.
    static constexpr std::size_t usual_tumbling = 250;
    /// No new lump starts past this many, which bounds a tick's cost.
    static constexpr std::size_t most_tumbling = 500;

    struct Smash {
        RubbleId id{};
        Vec2 point;
    };
    struct StepResult {
        std::vector<Smash> smashed; ///< struck too hard
        std::vector<RubbleId> walled_in;
        std::vector<RubbleId> fallen; ///< out of the map
    };

    Lumps(const Terrain& terrain, const Materials& materials);

    RubbleId add(RubbleStore& store, Piece piece);
    Piece remove(RubbleStore& store, RubbleId id);
    /// A resting lump stays where it is if there is no room for more to tumble.
    void toss(RubbleStore& store, RubbleId id, Vec2 velocity, float spin);
    /// While many tumble, one that only rubble disturbs stays at rest if it is held up on both sides.
    enum class Cause : std::uint8_t { rubble, arena };

    /// Something of this shape has moved or gone: what rested on it or against it will wake.
    void unsettle(PolygonView support, Cause cause = Cause::rubble);
    void set_ground(Cell cell, Ground ground);
    StepResult step(RubbleStore& store, const Space& bearing);

    [[nodiscard]] const std::vector<RubbleId>& tumbling() const { return tumbling_; }
    /// The resting lumps that reach into a cell, or nearly.
    [[nodiscard]] const std::vector<RubbleId>& resting_in(Cell cell) const {
        return resting_[cell];
    }

    [[nodiscard]] bool any_rest_near(Rect area) const;
    /// Each resting lump that may overlap `area`, once.
    [[nodiscard]] std::vector<RubbleId> resting_near(Rect area) const;
    [[nodiscard]] const Terrain& terrain() const { return space_.terrain(); }

private:
    struct Lump {
        Pose marked;   ///< where it last made progress
        Polygon shape; ///< there
        Rect extent;
        Footprint footprint;
        bool covers = true; ///< the lattice
        int airborne = 0;   ///< ticks for which it has fallen freely
        /// It covers no spots then. Grains would lodge on it and hold up the lumps behind it, and
        /// the whole cloud would hang in the air.
        [[nodiscard]] bool is_in_the_air() const { return airborne > 1; }
        std::optional<BodyId> body;
        std::uint32_t since = 0; ///< the tick of that progress, or at rest when its body was needed
        std::uint32_t woken_at = 0; ///< after its last long rest
        std::uint32_t rested_at = 0;
        std::optional<Cause> waiting; ///< to be woken
    };

    BodyId ensure_body(const RubbleStore& store, RubbleId id, Mobility mobility);
    void drop_body(Lump& lump);
    int mark_progress(RubbleStore& store, RubbleId id);
    void wake(RubbleStore& store, RubbleId id);
    [[nodiscard]] static bool is_held_up(const Lump& lump, const Lattice& lattice);
    void wake_the_waiting(RubbleStore& store, StepResult& result);
    void put_to_rest(RubbleStore& store, RubbleId id);
    void unlist(const RubbleStore& store, RubbleId id);
    void gather_surroundings(const RubbleStore& store, const Space& bearing);
    void follow_body(RubbleStore& store, RubbleId id, StepResult& result);

    Space space_;
    StandIns stand_ins_;
    std::unordered_map<RubbleId, Lump> lumps_;
    std::map<BodyId, RubbleId> by_body_;
    std::vector<RubbleId> tumbling_;
    std::uint32_t added_at_ = 0; ///< of the newest lump
    std::deque<RubbleId> waiting_;
    Grid<std::vector<RubbleId>> resting_;
};

} // namespace kladfall
