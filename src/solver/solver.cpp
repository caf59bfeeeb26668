#include "solver/solver.hpp"

#include "solver/reach.hpp"
#include "solver/route.hpp"
#include <algorithm>
#include <fmt/format.h>
#include <utility>

namespace kladfall {
namespace {

/// A script that passes every chest that may hold the key wins with any seed.
std::vector<Cell> key_chests(const World& world) {
    std::vector<Cell> chests;
    for (const Openable& openable : world.arena.openables()) {
        if (world.arena.tile(openable.cell) == Tile::key_chest) {
            chests.push_back(openable.cell);
        }
    }
    return chests;
}

std::vector<Cell> the_key_chest(const World& world) {
    const std::optional<Cell> key = world.arena.key_cell();
    return key ? unopened({*key}, world) : std::vector<Cell>{};
}

bool has_more_than_a_maze(const World& world) {
    return !world.blocks.space().bodies().empty() || !world.circuits.empty() ||
           world.runners.size() > 1 || !world.guards.empty() ||
           std::ranges::any_of(world.entities, [&](const auto& entry) {
               const Archetype& type = world.archetype_of(entry.second);
               return !entry.second.actor && (type.weapon || type.supply);
           });
}

} // namespace

Solver::Solver(Scenario scenario)
    : scenario_(std::move(scenario)), start_(scenario_.first_world()) {
    if (start_.runners.empty() || !Reach(start_).includes_an_exit()) {
        stop(Verdict::no_route,
             "no exit can be reached, however the bricks and the blocks are moved");
        return;
    }
    if (start_.boss() != nullptr) {
        stop(Verdict::gave_up, "it cannot beat a boss");
        return;
    }
    // Blocks that start in the air are planned around where they land.
    const auto falls = [](const auto& entry) { return length(entry.second.motion.velocity) > 4; };
    while (start_.tick < 180 && !start_.blocks.space().bodies().empty() &&
           (start_.tick < 2 || std::ranges::any_of(start_.blocks.space().bodies(), falls))) {
        step(start_, {});
    }
    opening_ = start_.tick > 0 ? fmt::format("{} wait\n", start_.tick) : "";
    const std::vector<Cell> chests = unopened(key_chests(start_), start_);
    begin_plan(chests.size() <= 8 ? chests : the_key_chest(start_));
}

void Solver::begin_plan(std::vector<Cell> chests) {
    chests_ = std::move(chests);
    explorer_.reset();
    planner_.emplace(start_, chests_, may_die_);
}

Solver::Verdict Solver::stop(Verdict verdict, std::string why) {
    why_ = std::move(why);
    planner_.reset();
    explorer_.reset();
    return verdict_ = verdict;
}

Solver::Verdict Solver::plan() {
    constexpr std::size_t most_states = 6'000'000; // about 1 GB
    constexpr std::size_t states_for_all_chests = 150'000;
    const Planner::State state = planner_ ? planner_->work(2000) : Planner::State::exhausted;
    const std::size_t states = planner_ ? planner_->states() : 0;
    if (planner_ && state == Planner::State::found) {
        explorer_.emplace(start_, planner_->plan(), chests_);
        planner_.reset();
    } else if (chests_.size() > 1 &&
               (state == Planner::State::exhausted || states > states_for_all_chests)) {
        begin_plan(the_key_chest(start_));
    } else if (state == Planner::State::exhausted && !std::exchange(may_die_, true)) {
        begin_plan(chests_);
    } else if (state == Planner::State::exhausted && has_more_than_a_maze(start_)) {
        stop(Verdict::gave_up,
             "running, shooting and grinding are not enough, and it does not plan with pushed or "
             "dropped blocks, plates, enemies or a second runner");
    } else if (state == Planner::State::exhausted) {
        stop(Verdict::no_route, "every way of running and shooting has been tried, short of "
                                "chipping bricks in advance or losing two lives");
    } else if (states > most_states) {
        stop(Verdict::gave_up, "there are too many ways to open the bricks");
    }
    return verdict_;
}

Solver::Verdict Solver::explore() {
    constexpr int tries_for_all_chests = 4000;
    if (++tries_ > tries_for_all_chests && chests_.size() > 1) {
        begin_plan(the_key_chest(start_));
    }
    if (const std::optional<std::string> steps = explorer_ ? explorer_->try_once() : std::nullopt) {
        // Copies of a world drift, so only a fresh run is proof.
        const std::string text = fmt::format("format {}\nseed {}\n{}{}expect won\n", script_format,
                                             scenario_.seed, opening_, *steps);
        if (trace_route(scenario_, own_script(text)).wins) {
            script_ = text;
            stop(Verdict::solved, "solved");
        }
    }
    return verdict_;
}

Solver::Verdict Solver::work() {
    if (verdict_ != Verdict::searching) {
        return verdict_;
    }
    return explorer_ ? explore() : plan();
}

std::string Solver::status() const {
    if (planner_) {
        return fmt::format("planning: {} states", planner_->states());
    }
    if (explorer_) {
        return fmt::format("playing the plan: {} tries, {:.0f}% of the way", tries_,
                           100 * explorer_->progress());
    }
    return why_;
}

} // namespace kladfall
