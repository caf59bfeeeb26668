#include "script/expectation.hpp"

#include "base/text.hpp"

#include <fmt/format.h>

namespace kladfall {
namespace {

using script::Fact;

std::optional<std::string> unless(bool holds, std::string truth) {
    return holds ? std::nullopt : std::optional(std::move(truth));
}

/// `truth` has a `{}` for the amount that was found. Amounts count to two decimals.
std::optional<std::string> unless_amount(const script::Expect& expect, double found,
                                         fmt::format_string<double> truth) {
    const long have = std::lround(found * 100);
    const long want = std::lround(expect.amount * 100);
    const std::array verdicts{have == want, have<want, have <= want, have> want, have >= want};
    return unless(verdicts.at(static_cast<std::size_t>(expect.comparison)),
                  fmt::format(truth, static_cast<double>(have) / 100));
}

/// The living guards, and all else of their team that can be hurt.
double enemies_in(const World& world) {
    return static_cast<double>(std::ranges::count_if(world.guards, &Guard::alive) +
                               std::ranges::count_if(world.entities, [](const auto& entry) {
                                   const Entity& entity = entry.second;
                                   return entity.team == Team::enemies && entity.health &&
                                          !entity.actor && !entity.shot;
                               }));
}

std::optional<std::string> unmet_by_runner(const script::Expect& expect, const World& world,
                                           const Runner& runner) {
    const Cell cell = runner.walker.cell();
    switch (expect.fact) {
    case Fact::key: return unless(runner.has_key, "the runner has no key");
    case Fact::lives: return unless_amount(expect, runner.lives_left(), "the runner has {} lives");
    case Fact::gold: return unless_amount(expect, runner.gold, "the runner has {} gold");
    case Fact::hearts:
        return unless_amount(expect, hearts_of(world, runner), "the runner has {} hearts");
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
        return unless_amount(expect, static_cast<double>(count), "the count is {}");
    }
    case Fact::enemies: return unless_amount(expect, enemies_in(world), "there are {} enemies");
    case Fact::time: return unless_amount(expect, to_seconds(world.tick), "the time is {} s");
    case Fact::battery:
        return player < world.gbots.size()
                   ? unless_amount(expect, world.gbots[player].battery * 100,
                                   "the battery is at {}%")
                   : "the level has no GBot";
    case Fact::open: return unless(!world.arena.solid(expect.cell), "that cell is solid");
    case Fact::shut: return unless(world.arena.solid(expect.cell), "that cell is open");
    case Fact::block: return unless(block_in_cell(), "no block covers the middle of that cell");
    case Fact::clear: return unless(!block_in_cell(), "a block covers the middle of that cell");
    default:
        if (player >= world.runners.size()) {
            return player == 0 ? "the level has no runner" : "the run has no such player";
        }
        return unmet_by_runner(expect, world, world.runners[player]);
    }
}

} // namespace kladfall
