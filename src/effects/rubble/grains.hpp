#pragma once

#include "effects/rubble/heap.hpp"

namespace kladfall {

/// The finest rubble, outside Box2D. A grain flies as a point, lands on a spot of the lattice,
/// rolls down from spot to spot, and then costs nothing until a spot beside it opens.
class Grains {
public:
    /// What a tick did, for others to act on.
    struct News {
        std::vector<RubbleId> smashed; ///< landed too hard, or found no room
        std::vector<RubbleId> fallen;  ///< out of the map
        int landings = 0;
        Vec2 last_landing;
    };

    RubbleId add(Heap& heap, Piece piece);
    Piece remove(Heap& heap, RubbleId id);
    void toss(Heap& heap, RubbleId id, Vec2 velocity, float spin);
    News step(Heap& heap);

    /// May hold ids that are no longer those of moving grains.
    [[nodiscard]] const std::vector<RubbleId>& moving() const { return moving_; }
    /// The spots in which a grain lay still and has left since the last call.
    [[nodiscard]] std::vector<Spot> take_vacated();

private:
    void enlist(Heap& heap, RubbleId id, Phase phase);
    void take_spot(Heap& heap, RubbleId id, Spot spot);
    void leave_spot(Heap& heap, RubbleId id);
    void wake_around_openings(Heap& heap);
    bool squeeze_out(Heap& heap, RubbleId id);
    void advance_flying(Heap& heap, RubbleId id, News& news);
    void advance_rolling(Heap& heap, RubbleId id);
    bool move_on(Heap& heap, RubbleId id);

    std::vector<RubbleId> moving_;
    std::vector<bool> listed_;
    std::vector<Spot> vacated_;
};

} // namespace kladfall
