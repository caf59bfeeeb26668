#pragma once

#include "sim/world.hpp"

namespace kladfall {

/// Where a runner could ever get to, if all went its way: each brick open or closed as it likes,
/// and each loose block wherever it could come to lie. So what it cannot reach, no play can.
class Reach {
public:
    /// Whether a living runner may also go on from its start, as it does after a death.
    enum class Deaths : std::uint8_t { allowed, none };

    explicit Reach(const World& world, Deaths deaths = Deaths::allowed);

    [[nodiscard]] bool includes(Cell cell) const { return entered_.value_or(cell, 0) != 0; }
    [[nodiscard]] bool includes_an_exit() const { return finds_exit_; }
    /// Whether anything could kill a runner who keeps within it.
    [[nodiscard]] bool includes_a_danger() const { return finds_danger_; }
    [[nodiscard]] bool a_block_may_lie_in(Cell cell) const {
        return blocky_.value_or(cell, 0) != 0;
    }

private:
    /// One round with what has been opened so far. True if it has opened more.
    bool spread(const World& world);
    void spread_blocks(const World& world);
    void set_out(const World& world, const Runner& runner);
    void enter(const World& world, Cell cell, int dx, bool falling);
    void leave(const World& world, Cell cell, bool falling);
    bool shoot_along(const World& world, Cell from, int dx);
    [[nodiscard]] bool passable(const World& world, Cell cell) const;

    Grid<std::uint8_t> entered_; ///< bit 0 on foot, bit 1 falling
    Grid<std::uint8_t> opened_;  ///< bricks, doors and shutters
    Grid<std::uint8_t> blocky_;  ///< a block may lie there
    Grid<std::uint8_t> swept_;   ///< by shots in this round: bit 0 leftward, bit 1 rightward
    std::vector<std::pair<Cell, bool>> open_;
    Deaths deaths_;
    bool has_key_ = false;
    bool has_ramps_ = false;
    bool only_squares_ = false;
    bool finds_exit_ = false;
    bool finds_danger_ = false;
    bool opened_more_ = false;
};

} // namespace kladfall
