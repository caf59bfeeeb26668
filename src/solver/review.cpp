#include "solver/review.hpp"

#include "solver/reach.hpp"
#include "solver/route.hpp"
#include <algorithm>
#include <fmt/format.h>
#include <set>

namespace kladfall {
namespace {

struct Reviewer {
    const Scenario& scenario;
    const Draft& draft;
    Report report{scenario.source.file};

    void warn(Cell cell, std::string_view what, std::string_view rest) {
        report.warn(draft.position_of(cell),
                    fmt::format("{} at [{}, {}] {}", what, cell.x, cell.y, rest), cell);
    }

    /// The map's own blocks come first, and then the entries.
    void warn_of_block(RootId root, std::string_view rest) {
        const std::vector<BlockSpec>& blocks = scenario.level.blocks;
        const std::vector<Draft::Entry>& entries = draft.entries[Draft::block];
        const auto index = static_cast<std::size_t>(root);
        if (index >= blocks.size()) {
            return;
        }
        const Cell cell = cell_at(centroid(blocks[index].shape()));
        const std::size_t from_end = blocks.size() - index;
        if (from_end > entries.size()) {
            warn(cell, "the block", rest);
            return;
        }
        const Draft::Entry& entry = entries[entries.size() - from_end];
        const auto [x, y] = entry.get<Draft::Pair>("at");
        report.warn(entry.position, fmt::format("the block at [{:g}, {:g}] {}", x, y, rest), cell);
    }

    void check_reach(const World& world) {
        // Tries seeds until the key is in a reachable chest. The other chests get their own
        // warning.
        Reach reach(world);
        const Arena& arena = world.arena;
        const auto reachable_key = [&](const Openable& chest) {
            return arena.tile(chest.cell) == Tile::key_chest && reach.includes(chest.cell);
        };
        for (std::uint64_t seed = 1;
             seed < 20 && arena.key_cell() &&
             std::ranges::any_of(arena.openables(), reachable_key) && !reach.includes_an_exit();
             ++seed) {
            reach = Reach(World(scenario.level, *scenario.catalog, seed));
        }
        for (const Cell cell : arena.tiles().cells()) {
            const Tile tile = arena.tile(cell);
            if (tile == Tile::gate && !arena.key_cell()) {
                warn(cell, "the gate", "has no key; make a chest a K");
            } else if (tile == Tile::exit && !reach.includes(cell)) {
                warn(cell, "the exit", "cannot be reached");
            } else if (is_chest(tile) && !reach.includes(cell)) {
                warn(cell, tile == Tile::chest ? "the chest" : "the key chest",
                     "cannot be reached");
            }
        }
    }

    void check_overlaps(const Space& blocks) {
        constexpr int most_pairs = 200'000; // enough to report many blocks in one place
        int pairs = 0;
        for (const auto& entry : blocks.bodies()) {
            const Body& block = entry.second;
            const auto overlapping = [&](const Body* other) {
                return other->id < block.id && ++pairs < most_pairs &&
                       std::ranges::any_of(
                           block.convex_shapes(),
                           [&](const Polygon& part) {
                               return std::ranges::any_of(
                                   other->convex_shapes(), [&](const Polygon& more) {
                                       return gap_between(part, more).width < -1;
                                   });
                           });
            };
            if (pairs < most_pairs &&
                std::ranges::any_of(blocks.near(bounds(block.world_outline)), overlapping)) {
                warn_of_block(block.fragment.lineage.root,
                              "overlaps another, so they will spring apart");
                overlapped = true;
            }
        }
    }

    void check_start(World& world) {
        constexpr Tick moment = 2 * Tick{ticks_per_second};
        constexpr std::array<std::string_view, 7> deaths{
            "drowns",      "is caught", "is crushed", "is walled in", "falls out of the map",
            "is blown up", "is shot"};
        std::set<RootId> broken;
        while (world.tick < moment && world.outcome == Outcome::playing) {
            step(world, {});
            for (const Event& any : world.events) {
                const auto* death = std::get_if<event::ActorDied>(&any);
                const auto* thing = std::get_if<event::Destroyed>(&any);
                if (death != nullptr && death->kind == ActorKind::runner) {
                    warn(world.runners.at(static_cast<std::size_t>(death->actor)).start,
                         "the runner",
                         fmt::format("{} within 2 s of the start",
                                     deaths.at(static_cast<std::size_t>(death->cause))));
                } else if (thing != nullptr && thing->block() != nullptr &&
                           broken.insert(thing->block()->parent.fragment.lineage.root).second) {
                    warn_of_block(
                        thing->block()->parent.fragment.lineage.root,
                        "falls apart on load; rest it on something, or raise its energy_threshold");
                }
            }
        }
    }

    bool overlapped = false;
};

} // namespace

std::vector<Diagnostic> review_level(const Scenario& scenario, const Draft& draft) {
    Reviewer reviewer{scenario, draft};
    World world(scenario.level, *scenario.catalog, 0);
    if (world.mode == Mode::level) {
        reviewer.check_reach(world);
    }
    reviewer.check_overlaps(world.blocks.space());
    // Thousands of overlapping blocks would take Box2D minutes, and show nothing new.
    if (!reviewer.overlapped || world.blocks.space().bodies().size() < 300) {
        reviewer.check_start(world);
    }
    return reviewer.report.diagnostics();
}

std::vector<Diagnostic> review_solution(const Scenario& scenario) {
    const std::filesystem::path file = solution_of(scenario.source.file);
    if (std::error_code ignored;
        scenario.level.mode == Mode::sandbox || !is_regular_file(file, ignored)) {
        return {};
    }
    Parsed<Script> script = load_script(file);
    Diagnostic fault = script.diagnostics.empty()
                           ? Diagnostic{file.string(), {1}, "it ends before the level does"}
                           : script.diagnostics[0];
    if (script.value) {
        const RouteTrace trace = trace_route(scenario, std::move(*script.value));
        if (trace.wins) {
            return {};
        }
        fault = trace.failure.value_or(fault);
    }
    fault.message = fmt::format("the stored solution no longer wins: {}", fault.message);
    fault.severity = Severity::warning;
    return {fault};
}

} // namespace kladfall
