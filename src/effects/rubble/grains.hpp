#pragma once

#include "effects/rubble/store.hpp"

namespace kladfall {

/// The finest rubble, outside Box2D. A grain flies as a point, lands on a spot of the lattice,
/// rolls down from spot to spot, and then costs nothing until a spot beside it opens.
class Grains {
public:
    /// What a tick did, for others to act on.
    struct StepResult {
        std::vector<RubbleId> smashed; ///< landed too hard, or found no room
        std::vector<RubbleId> fallen;  ///< out of the map
        int landings = 0;
        Vec2 last_landing;
    };

    RubbleId add(RubbleStore& store, Piece piece);
    Piece remove(RubbleStore& store, RubbleId id);
    void toss(RubbleStore& store, RubbleId id, Vec2 velocity, float spin);
    StepResult step(RubbleStore& store);

    /// May hold ids that are no longer those of moving grains.
    [[nodiscard]] const std::vector<RubbleId>& moving() const { return moving_; }
    /// The spots in which a grain lay still and has left since the last call.
    [[nodiscard]] std::vector<Spot> take_vacated();

private:
    void enlist(RubbleStore& store, RubbleId id, Phase phase);
    void take_spot(RubbleStore& store, RubbleId id, Spot spot);
    void leave_spot(RubbleStore& store, RubbleId id);
    void wake_around_openings(RubbleStore& store);
    bool squeeze_out(RubbleStore& store, RubbleId id);
    void advance_flying(RubbleStore& store, RubbleId id, StepResult& result);
    void advance_rolling(RubbleStore& store, RubbleId id);
    bool move_on(RubbleStore& store, RubbleId id);

    std::vector<RubbleId> moving_;
    std::vector<bool> listed_;
    std::vector<Spot> vacated_;
};

} // namespace kladfall
