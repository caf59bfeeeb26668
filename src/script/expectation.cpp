#include "script/expectation.hpp"

#include "base/text.hpp"

#include <fmt/format.h>

namespace kladfall {
namespace {

using script::Fact;

std::optional<std::string> unless(bool holds, std::string truth) {
    return holds ? std::nullopt : std::optional(std::move(truth));
}

std::optional<std::string> unmet_by_runner(const script::Expect& expect, const Runner& runner) {
    const Cell cell = runner.walker.cell();
    switch (expect.fact) {
    case Fact::key: return unless(runner.has_key, "the runner has no key");
    case Fact::lives:
        return unless(runner.lives_left() == expect.count,
                      fmt::format("the runner has {} lives", runner.lives_left()));
    case Fact::gold:
        return unless(runner.gold == expect.count,
                      fmt::format("the runner has {} gold", runner.gold));
    default:
        return unless(cell == expect.cell,
                      fmt::format("the runner is at [{}, {}]", cell.x, cell.y));
    }
}

} // namespace

std::string_view outcome_name(Outcome outcome) {
    return name_of(outcome, outcome_names);
}

std::optional<std::string> unmet(const script::Expect& expect, const World& world,
                                 std::size_t player) {
    const auto block_in_cell = [&] {
        return world.obstacles().block_in(Rect::around(expect.cell.centre(), {1, 1}));
    };
    switch (expect.fact) {
    case Fact::won:
    case Fact::lost:
    case Fact::playing: {
        const std::string_view outcome = outcome_name(world.outcome);
        return unless(outcome == script::fact_names.at(static_cast<std::size_t>(expect.fact)),
                      fmt::format("the outcome is '{}'", outcome));
    }
    case Fact::brick: {
        const Brick* brick = world.arena.brick(expect.cell);
        if (brick == nullptr) {
            return "there is no brick in that cell";
        }
        return unless(lower_case(brick->quarters()) == expect.quarters,
                      fmt::format("the brick is {}", brick->quarters()));
    }
    case Fact::structures:
    case Fact::joints: {
        const Space& space = world.blocks.space();
        const std::size_t count =
            expect.fact == Fact::joints ? space.joints().size() : space.structures().size();
        return unless(std::cmp_equal(count, expect.count), fmt::format("the count is {}", count));
    }
    case Fact::open: return unless(!world.arena.solid(expect.cell), "that cell is solid");
    case Fact::shut: return unless(world.arena.solid(expect.cell), "that cell is open");
    case Fact::block: return unless(block_in_cell(), "no block covers the middle of that cell");
    case Fact::clear: return unless(!block_in_cell(), "a block covers the middle of that cell");
    default:
        if (player >= world.runners.size()) {
            return player == 0 ? "the level has no runner" : "the run has no such player";
        }
        return unmet_by_runner(expect, world.runners[player]);
    }
}

} // namespace kladfall
