#pragma once

#include "effects/rubble/stand_ins.hpp"
#include "sim/world.hpp"

namespace kladfall {

/// What happened to the rubble during a tick. All splits came before all removals.
struct RubbleNews {
    std::vector<event::BlockBroke> splits;
    std::vector<Piece> dusted;
    std::vector<Piece> freed; ///< left the arena, or fell under a minimum that grew
};

/// The blocks that bear nothing, in a Box2D world of their own. It follows the gameplay world and
/// nothing flows back, so how fine it is cannot change who wins.
class Rubble {
public:
    static constexpr int fade_ticks = 20;

    /// A piece that has been freed, and is still drawn for a moment.
    struct Fading {
        Piece piece;
        int ticks_left = fade_ticks;
    };

    Rubble(const Level& level, const World& world, const Materials& materials, std::uint64_t seed);

    /// Follows the tick that `world` has just made.
    RubbleNews step(const World& world, int minimum_size);

    [[nodiscard]] const Space& space() const { return space_; }
    [[nodiscard]] int count() const {
        return static_cast<int>(space_.bodies().size() - stand_ins_.all().size());
    }
    [[nodiscard]] const std::vector<Fading>& fading() const { return fading_; }

    template <typename Visit>
    void for_each(Visit visit) const {
        for (const auto& [id, body] : space_.bodies()) {
            if (body.mobility == Mobility::free) {
                visit(body);
            }
        }
    }

    void on(const event::BlockBroke& broke);
    void on(const event::GrinderSwept& swept);
    void on(const event::SolidityChanged& change);

private:
    struct Burst {
        BodyId id{};
        Vec2 from;
    };

    [[nodiscard]] std::vector<const Body*> pieces_near(Rect area) const;
    void adopt(const Piece& piece, Vec2 hit);
    void shatter(BodyId id, Vec2 point, BreakCause cause);
    void free_all_under(int size);
    void scatter_newborn();
    void kick(Rect area, Vec2 velocity);
    void kick_by_actors(const World& world);
    void crush();

    Space space_;
    StandIns stand_ins_;
    Random random_;
    int minimum_size_ = 0;
    std::vector<Burst> newborn_;
    std::vector<Fading> fading_;
    RubbleNews news_;
};

} // namespace kladfall
