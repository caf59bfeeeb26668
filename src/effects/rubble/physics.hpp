#pragma once

#include "effects/rubble/block_covers.hpp"
#include "effects/rubble/grains.hpp"
#include "effects/rubble/lumps.hpp"
#include <algorithm>

namespace kladfall {

/// Whether a lump of this shape lies so deep in a bearing block that it must break.
[[nodiscard]] bool is_squeezed(std::span<const Polygon> block, PolygonView lump);

/// The physics of rubble, whose cost follows what moves and not what exists. It hands each piece
/// to `Grains` or to `Lumps` by its size. docs/performance.md says what that approximates.
class RubblePhysics {
public:
    /// The pieces that a step broke or lost, each listed once. The caller removes them.
    struct StepResult {
        std::vector<Lumps::Smash> smashed;
        std::vector<RubbleId> crumbled;
        std::vector<Lumps::Smash> crushed; ///< by a bearing block
        std::vector<RubbleId> walled_in;
        std::vector<RubbleId> fallen;
        int landings = 0;
        Vec2 last_landing;
    };

    RubblePhysics(const Terrain& terrain, const Materials& materials, std::uint64_t seed)
        : store_(terrain, seed), lumps_(terrain, materials) {}

    [[nodiscard]] bool has_room_for(const Fragment& fragment) const;
    RubbleId add(Piece piece);
    Piece remove(RubbleId id);
    void toss(RubbleId id, Vec2 velocity, float spin);
    void set_ground(Cell cell, Ground ground);
    StepResult step(const Space& bearing);
    /// See `Lumps::step_ahead`.
    void step_ahead(const Space& bearing) { lumps_.step_ahead(store_, bearing); }
    void rewind() { covers_.distrust(); }

    [[nodiscard]] const RubbleStore& store() const { return store_; }
    [[nodiscard]] const Terrain& terrain() const { return lumps_.terrain(); }
    /// The pieces that may overlap `area`.
    [[nodiscard]] std::vector<RubbleId> near(Rect area) const;
    /// The settled pieces that may reach into a cell of the map, in the order of their turns.
    [[nodiscard]] std::vector<RubbleId> settled_in(Cell cell) const;

    [[nodiscard]] int moving_count() const;

    template <typename Visit>
    void for_each_moving(Visit visit) const {
        for (const RubbleId id : grains_.moving()) {
            if (store_[id].phase == Phase::flying || store_[id].phase == Phase::rolling) {
                visit(id);
            }
        }
        std::ranges::for_each(lumps_.tumbling(), visit);
    }

private:
    void add_lodged_near(Rect area, std::vector<RubbleId>& found) const;
    void find_crushed(const Space& bearing, std::span<const Body* const> moved,
                      StepResult& result) const;

    RubbleStore store_;
    Grains grains_;
    Lumps lumps_;
    BlockCovers covers_;
};

} // namespace kladfall
