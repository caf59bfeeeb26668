#pragma once

#include "base/random.hpp"
#include "effects/rubble/lattice.hpp"
#include "physics/piece.hpp"
#include <array>
#include <optional>

namespace kladfall {

/// px from a grain's centre to its farthest corner, at most. Larger pieces are lumps.
inline constexpr float grain_reach = 5;
enum class Phase : std::uint8_t {
    unused,
    flying,   ///< a grain that holds no spot
    rolling,  ///< a grain on its way to the spot that it holds
    lodged,   ///< a grain at rest
    tumbling, ///< a lump in Box2D
    resting,  ///< a lump at rest
};

/// The part of a piece that every tick and frame reads. Its `Fragment` is stored apart, for speed.
struct RubbleBody {
    Motion motion;
    Pose previous; ///< a tick ago
    Spot spot;
    std::uint32_t born = 0;     ///< by the store's clock
    std::uint32_t identity = 0; ///< the key of its cached picture; never 0
    float breaking_speed = 0;   ///< px/s, against the terrain
    float slip = 0;             ///< the chance that it rolls on along a gentle slope
    float lift = 0;             ///< of water, as a share of its weight
    std::uint32_t turn = 0; ///< how many pieces had settled before it did. The later lies on top.
    Phase phase = Phase::unused;
    bool bounces = true;

    [[nodiscard]] bool settled() const { return phase == Phase::lodged || phase == Phase::resting; }
    [[nodiscard]] bool is_lump() const { return phase >= Phase::tumbling; }
};

/// All the pieces of rubble, and the lattice that they share. An id is reused once it is freed.
class RubbleStore {
public:
    RubbleStore(const Terrain& terrain, std::uint64_t seed)
        : lattice(terrain), random(seed), looks_(terrain.width(), terrain.height()) {}

    RubbleId add(Piece piece, Phase phase);
    /// Gives the piece back.
    Piece remove(RubbleId id);
    /// All changes of phase go through here, to keep `look_of` true.
    void set_phase(RubbleId id, Phase phase);

    RubbleBody& operator[](RubbleId id) { return bodies_[index(id)]; }
    const RubbleBody& operator[](RubbleId id) const { return bodies_[index(id)]; }
    [[nodiscard]] const Fragment& fragment(RubbleId id) const { return fragments_[index(id)]; }
    [[nodiscard]] Piece piece(RubbleId id) const { return {fragment(id), (*this)[id].motion}; }
    /// An upper bound in px, which for a grain needs no look at its fragment.
    [[nodiscard]] float reach_of(RubbleId id) const {
        return (*this)[id].is_lump() ? fragment(id).reach : grain_reach;
    }

    [[nodiscard]] Tick age_of(RubbleId id) const { return clock - (*this)[id].born; }
    /// Every id, in use or not, is under this.
    [[nodiscard]] std::size_t id_count() const { return bodies_.size(); }
    [[nodiscard]] int count() const { return static_cast<int>(bodies_.size() - unused_.size()); }
    /// A signature of the settled pieces that reach into a cell, to cache its picture by.
    [[nodiscard]] std::uint64_t look_of(Cell cell) const { return looks_.value_or(cell, 0); }

    /// A settled piece's part of that signature, which is combined by exclusive or.
    [[nodiscard]] std::uint64_t look_of(RubbleId id) const;
    [[nodiscard]] Rect extent_of(RubbleId id) const {
        return Rect::around((*this)[id].motion.pose.position, {reach_of(id), reach_of(id)});
    }

    /// How many times a piece has settled.
    [[nodiscard]] std::uint32_t turns() const { return turns_; }
    /// The piece that settled on that turn, if it was a recent one and the piece still lies there.
    [[nodiscard]] std::optional<RubbleId> settled_on(std::uint32_t turn) const;
    static constexpr std::uint32_t turns_remembered = 256;
    template <typename Visit>
    void for_each(Visit visit) const {
        for (std::uint32_t i = 0; i < bodies_.size(); ++i) {
            if (bodies_[i].phase != Phase::unused) {
                visit(RubbleId{i});
            }
        }
    }

    static std::size_t index(RubbleId id) { return static_cast<std::size_t>(id); }

    Lattice lattice;
    Random random;
    std::uint32_t clock = 0;

private:
    std::vector<RubbleBody> bodies_;
    std::deque<Fragment> fragments_;
    std::vector<RubbleId> unused_;
    Grid<std::uint64_t> looks_;
    std::uint32_t turns_ = 0;
    std::array<RubbleId, turns_remembered> latest_{};
};

[[nodiscard]] bool is_grain(const Fragment& fragment);

} // namespace kladfall
