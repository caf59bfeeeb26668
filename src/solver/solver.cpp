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

/// True if the planner knows every move that this level allows, so that its failure is a proof.
bool is_planned_exactly(const World& world) {
    const Arena& arena = world.arena;
    for (const Cell cell : arena.tiles().cells()) {
        const bool deadly =
            arena.drowns(cell) || (cell.y == arena.tiles().height() - 1 && !arena.solid(cell));
        const bool last_rung =
            arena.ladder(cell) && !arena.ladder(cell.below()) && !arena.solid(cell.below());
        if (deadly || last_rung) { // it plans one death at most, and no hanging by the hands
            return false;
        }
    }
    return arena.bricks().empty() && world.blocks.space().bodies().empty() &&
           world.circuits.empty() && world.finds.empty() && world.runners.size() == 1 &&
           world.guards.empty() && std::ranges::all_of(world.entities, [&](const auto& entry) {
               return entry.second.actor || (entry.second.team == Team::scenery &&
                                             !world.archetype_of(entry.second).supply);
           });
}

} // namespace

Solver::Solver(Scenario scenario)
    : scenario_(std::move(scenario)), start_(scenario_.first_world()) {
    if (start_.runners.empty() || !Reach(start_).includes_an_exit()) {
        stop(Verdict::no_route,
             "no exit can be reached, however the bricks and the blocks are moved");
    } else if (start_.boss() != nullptr) {
        stop(Verdict::gave_up, "it cannot beat a boss");
    }
}

/// Blocks that start in the air are planned around where they land.
Solver::Verdict Solver::settle() {
    const auto falls = [](const auto& entry) { return length(entry.second.motion.velocity) > 4; };
    if (start_.tick < 180 && start_.outcome == Outcome::playing &&
        !start_.blocks.space().bodies().empty() &&
        (start_.tick < 2 || std::ranges::any_of(start_.blocks.space().bodies(), falls))) {
        step(start_, {});
        return verdict_;
    }
    opening_ = start_.tick > 0 ? fmt::format("{} wait\n", start_.tick) : "";
    const std::vector<Cell> chests = unopened(key_chests(start_), start_);
    begin_plan(chests.size() <= 8 ? chests : the_key_chest(start_));
    return verdict_;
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
    } else if (state == Planner::State::exhausted && is_planned_exactly(start_)) {
        stop(Verdict::no_route, "every way of running, climbing and falling has been tried");
    } else if (state == Planner::State::exhausted) {
        stop(Verdict::gave_up,
             "it found no plan, but there may be a way: it does not plan with moving blocks, "
             "plates, "
             "enemies, a second runner, tight timing, bricks chipped in advance or a second death");
    } else if (states > most_states) {
        stop(Verdict::gave_up, "there are too many ways to open the bricks");
    }
    return verdict_;
}

Solver::Verdict Solver::explore(const MustStop& must_stop) {
    constexpr int tries_for_all_chests = 4000;
    if (++tries_ > tries_for_all_chests && chests_.size() > 1) {
        begin_plan(the_key_chest(start_));
    }
    if (const std::optional<std::string> steps =
            explorer_ ? explorer_->try_once(must_stop) : std::nullopt) {
        // Copies of a world drift, so only a fresh run is proof.
        const std::string text = fmt::format("format {}\nseed {}\n{}{}expect won\n", script_format,
                                             scenario_.seed, opening_, *steps);
        if (trace_route(scenario_, own_script(text), must_stop).wins) {
            script_ = text;
            stop(Verdict::solved, "solved");
        }
    }
    return verdict_;
}

Solver::Verdict Solver::work(const MustStop& must_stop) {
    if (verdict_ != Verdict::searching) {
        return verdict_;
    }
    if (explorer_) {
        return explore(must_stop);
    }
    return planner_ ? plan() : settle();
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
