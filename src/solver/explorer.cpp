#include "solver/explorer.hpp"

#include "sim/actors/cell_moves.hpp"

#include <algorithm>
#include <climits>
#include <fmt/format.h>

namespace kladfall {
namespace {

constexpr std::size_t runs_a_place = 5;
constexpr int most_steps = 5000;

std::string go_to(Cell cell) {
    return fmt::format("goto {} {}", cell.x, cell.y);
}

bool is_blocked(const World& world, Cell cell) {
    return world.obstacles().block_in(body_in(cell));
}

} // namespace

std::vector<Cell> unopened(std::vector<Cell> chests, const World& world) {
    std::erase_if(chests,
                  [&](Cell chest) { return world.arena.openable(chest)->opened_at.has_value(); });
    return chests;
}

Explorer::Explorer(const World& start, Plan plan, std::vector<Cell> chests)
    : chests_(std::move(chests)) {
    constexpr std::size_t budget = 400'000'000; // bytes
    const Grid<Tile>& tiles = start.arena.tiles();
    most_runs_ = budget / (static_cast<std::size_t>(tiles.width()) * tiles.height() * 40 +
                           start.blocks.space().bodies().size() * 2000 + 20'000);
    keep({start, std::make_shared<Plan>(std::move(plan))});
    first_cost_ = std::max(best_cost_, 1);
}

float Explorer::progress() const {
    return std::clamp(1 - static_cast<float>(best_cost_) / static_cast<float>(first_cost_), 0.0F,
                      1.0F);
}

bool Explorer::perform(Run& run, const std::string& step, bool deadly) const {
    ScriptPlayer player(own_script(step));
    const Runner& runner = run.world.runners[0];
    while (const std::optional<Inputs> inputs = player.next(run.world)) {
        kladfall::step(run.world, *inputs);
        if ((!runner.alive() && !deadly) || must_stop_()) {
            return false;
        }
    }
    run.trail = std::make_shared<Trail>(Trail{run.trail, step});
    return !player.failure() && ++run.steps < most_steps;
}

bool Explorer::spend_a_life(Run& run, std::string_view way) const {
    const Runner& runner = run.world.runners[0];
    const int lives = runner.lives;
    perform(run, fmt::format("14 {}", way), true);
    for (int waits = 0; waits < 40 && runner.lives == lives; ++waits) {
        perform(run, "30 wait", true);
    }
    return runner.lives < lives;
}

bool Explorer::do_task(Run& run) const {
    const Task task = run.plan->at(run.task);
    const World& world = run.world;
    const Walker& walker = world.runners[0].walker;
    if ((walker.cell() != task.at || walker.stance == Stance::falling) &&
        !perform(run, go_to(task.at))) {
        return false;
    }
    const Brick* brick = world.arena.brick(task.target);
    const std::string_view side = task.target.x < task.at.x ? "left" : "right";
    bool done = true;
    if (task.kind == Task::Kind::shoot && brick != nullptr) {
        if (brick->solid() && !perform(run, fmt::format("shoot {} {}", side,
                                                        Brick::quarter_count - brick->damaged_left -
                                                            brick->damaged_right))) {
            return false;
        }
        done = !brick->solid();
    } else if (task.kind == Task::Kind::die) {
        done = spend_a_life(run, task.target.x == task.at.x ? "down" : side);
    } else if (task.kind == Task::Kind::await) {
        if (const std::optional<Tick> left = brick->closes_in(world.tick);
            left && !perform(run, fmt::format("{} wait", *left + 10))) {
            return false;
        }
    } else if (task.kind != Task::Kind::pass && is_blocked(world, task.target)) {
        const bool flown = task.kind == Task::Kind::grind;
        if (!perform(run, flown ? fmt::format("fly {} {}\n30 wait", task.target.x, task.target.y)
                                : fmt::format("shoot {} 3", side))) {
            return false;
        }
        done = !is_blocked(world, task.target);
    }
    run.task += done && run.task + 1 < run.plan->size() ? 1 : 0;
    return true;
}

bool Explorer::improvise(Run& run) {
    const int choice = random_.below(10);
    if (choice < 2) {
        return perform(run, fmt::format("{} wait", 15 << random_.below(5)));
    }
    if (choice < 4) {
        const char* side = random_.chance(0.5F) ? "left" : "right";
        return perform(run, fmt::format("shoot {} {}", side, random_.chance(0.5F) ? 1 : 4));
    }
    const Runner& runner = run.world.runners[0];
    const Cell own = runner.walker.cell();
    for (int tries = 0; tries < 40; ++tries) {
        const int reach = choice < 8 ? 6 : 16;
        const Cell cell{own.x + random_.within(Range<int>{-reach, reach}),
                        own.y + random_.within(Range<int>{-reach / 2, reach / 2})};
        const Arena& arena = run.world.arena;
        const bool footing =
            has_foothold(arena, cell, false) || starts_solid(arena.tile(cell.below()));
        if (cell != own && footing && !arena.solid(cell) &&
            pathfinder_
                .find(runner.walker, cell, {true, runner.has_key, 20 * reach},
                      run.world.obstacles())
                .arrives) {
            return perform(run, go_to(cell));
        }
    }
    return false;
}

std::optional<int> Explorer::steps_to_task(const Run& run) {
    const Runner& runner = run.world.runners[0];
    const Route route = pathfinder_.find(runner.walker, run.plan->at(run.task).at,
                                         {true, runner.has_key}, run.world.obstacles());
    return route.arrives ? std::optional(route.steps) : std::nullopt;
}

void Explorer::keep(Run run) {
    std::optional<int> steps = steps_to_task(run);
    if (!steps) {
        Planner planner(run.world, unopened(chests_, run.world));
        if (planner.work(places_.empty() ? 200'000 : 6000) != Planner::State::found) {
            return;
        }
        run.plan = std::make_shared<Plan>(planner.plan());
        run.task = 0;
        steps = steps_to_task(run);
    }
    const int left = run.plan->at(run.task).left;
    const Cell cell = run.world.runners[0].walker.cell();
    Place& place = places_[{left / 100, cell.x, cell.y}];
    place.cost = left + steps.value_or(20) * pace::run;
    best_cost_ = std::min(best_cost_, place.cost);
    run.world.events = {};
    run.world.blocks = Blocks(run.world.blocks); // without Box2D's world, which is most of its size
    if (place.runs.size() < runs_a_place && runs_ < most_runs_) {
        place.runs.push_back(std::move(run));
        ++runs_;
    } else if (!place.runs.empty()) {
        // The first run is never replaced, so the untouched start stays available.
        place
            .runs[place.runs.size() > 1 ? 1 + random_.below(static_cast<int>(place.runs.size()) - 1)
                                        : 0] = std::move(run);
    }
}

std::optional<std::string> Explorer::try_once(MustStop must_stop) {
    must_stop_ = std::move(must_stop);
    const auto rank = [](const auto& entry) {
        return entry.second.runs.empty() ? INT_MAX : entry.second.cost + 60 * entry.second.tries;
    };
    const auto best = std::ranges::min_element(places_, {}, rank);
    if (best == places_.end() || best->second.runs.empty()) {
        return std::nullopt;
    }
    Place& place = best->second;
    Run run = place.runs[random_.below(static_cast<int>(place.runs.size()))];
    if (place.tries++ > 0 && (!improvise(run) || (random_.chance(0.3F) && !improvise(run)))) {
        return std::nullopt;
    }
    // On with the plan for as long as that goes well.
    for (int stalled = 0; run.world.outcome == Outcome::playing && stalled < 12;) {
        const std::size_t task = run.task;
        keep(run);
        if (!steps_to_task(run) || !do_task(run)) {
            return std::nullopt;
        }
        stalled = run.task == task ? stalled + 1 : 0;
    }
    std::string steps;
    for (const Trail* trail = run.trail.get(); trail != nullptr; trail = trail->before.get()) {
        steps.insert(0, trail->step + "\n");
    }
    return run.world.outcome == Outcome::won ? std::optional(steps) : std::nullopt;
}

} // namespace kladfall
