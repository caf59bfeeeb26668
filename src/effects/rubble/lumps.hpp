#pragma once

#include "effects/rubble/stand_ins.hpp"
#include "effects/rubble/store.hpp"

#include <deque>
#include <future>
#include <unordered_map>

namespace kladfall {

/// The coarser rubble, in a Box2D world of its own. A lump is simulated only while it moves. At
/// rest it is a cover in the lattice, and has a fixed body only while a tumbling one is near.
class Lumps {
public:
    /// While this many tumble, resting lumps queue to be woken.
    static constexpr std::size_t usual_tumbling = 120;
    /// No new lump starts past this many, which bounds a tick's cost.
    static constexpr std::size_t most_tumbling = 240;

    struct Smash {
        RubbleId id{};
        Vec2 point;
    };
    struct StepResult {
        std::vector<Smash> smashed;     ///< struck too hard
        std::vector<RubbleId> crumbled; ///< had to fall while there was no room for more to tumble
        std::vector<RubbleId> walled_in;
        std::vector<RubbleId> fallen; ///< out of the map
    };

    Lumps(const Terrain& terrain, const Materials& materials);

    RubbleId add(RubbleStore& store, Piece piece);
    Piece remove(RubbleStore& store, RubbleId id);
    /// A resting lump stays where it is if there is no room for more to tumble.
    void toss(RubbleStore& store, RubbleId id, Vec2 velocity, float spin);

    /// Something of this shape has moved or gone: what rested on it or against it will wake.
    void unsettle(PolygonView support);
    void set_ground(Cell cell, Ground ground);
    StepResult step(RubbleStore& store, const Space& bearing);
    /// At the very end of a tick. If many tumble, Box2D makes its part of the next one on another
    /// core, while the frame is painted. It must guess where the bearing blocks will be.
    void step_ahead(const RubbleStore& store, const Space& bearing);

    [[nodiscard]] const std::vector<RubbleId>& tumbling() const { return tumbling_; }
    /// The resting lumps that reach into a cell, or nearly.
    [[nodiscard]] const std::vector<RubbleId>& resting_in(Cell cell) const {
        return resting_[cell];
    }

    [[nodiscard]] bool any_rest_near(Rect area) const;
    /// Each resting lump that may overlap `area`, once.
    [[nodiscard]] std::vector<RubbleId> resting_near(Rect area) const;
    [[nodiscard]] const Terrain& terrain() const { return space_->terrain(); }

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
        bool waiting = false; ///< to be woken
    };

    BodyId ensure_body(const RubbleStore& store, RubbleId id, Mobility mobility);
    void drop_body(Lump& lump);
    int mark_progress(RubbleStore& store, RubbleId id);
    void wake(RubbleStore& store, RubbleId id);

    void wake_the_waiting(RubbleStore& store, StepResult& result);
    void put_to_rest(RubbleStore& store, RubbleId id);
    void unlist(const RubbleStore& store, RubbleId id);
    void gather_surroundings(const RubbleStore& store, const Space& bearing, float ticks_ahead);
    void follow_body(RubbleStore& store, RubbleId id, StepResult& result);

    /// Every use of the space goes through here, as a step may be under way in it.
    Space& space();

    struct Toss {
        RubbleId id{};
        std::uint32_t identity = 0;
        Vec2 velocity;
        float spin = 0;
    };

    std::shared_ptr<Space> space_; ///< with the step that is under way
    std::future<std::vector<Impact>> ahead_;
    std::vector<Toss> tosses_; ///< that wait for it
    StandIns stand_ins_;
    std::unordered_map<RubbleId, Lump> lumps_;
    std::map<BodyId, RubbleId> by_body_;
    std::vector<RubbleId> tumbling_;
    std::uint32_t added_at_ = 0; ///< of the newest lump
    std::deque<RubbleId> waiting_;
    Grid<std::vector<RubbleId>> resting_;
};

} // namespace kladfall
