#include "solver/review.hpp"

#include "sim/blocks/assembly.hpp"
#include "solver/reach.hpp"
#include "solver/route.hpp"
#include <algorithm>
#include <fmt/format.h>
#include <map>
#include <set>

namespace kladfall {
namespace {

/// Members of one structure, and what a hinge or a slider joins, do not collide.
bool pass_through(const Space& space, const Body& one, const Body& other) {
    const auto holds = [&](const Joint& joint, const Body& body) {
        return std::ranges::any_of(
            std::array{joint.moving.body, joint.base.body},
            [&](std::optional<BodyId> end) { return end && space.find(*end)->moves_with(body); });
    };
    return one.moves_with(other) || std::ranges::any_of(space.joints(), [&](const auto& entry) {
               return !is_flexible(entry.second.kind) && holds(entry.second, one) &&
                      holds(entry.second, other);
           });
}

struct Reviewer {
    const Scenario& scenario;
    const Draft& draft;
    Report report{scenario.source.file};

    void warn(Cell cell, std::string_view what, std::string_view rest) {
        report.warn(draft.position_of(cell),
                    fmt::format("{} at [{}, {}] {}", what, cell.x, cell.y, rest), cell);
    }

    void warn_of_entry(Draft::Kind kind, std::size_t index, std::string_view rest, Cell cell) {
        const Draft::Entry& entry = draft.entries.at(kind).at(index);
        const auto [x, y] = entry.get<Draft::Pair>("at");
        report.warn(
            entry.position,
            fmt::format("the {} at [{:g}, {:g}] {}", Draft::kind_names.at(kind), x, y, rest), cell);
    }

    /// It warns once of all the squares of one grid.
    void warn_of_block(RootId root, std::string_view rest) {
        const auto index = static_cast<std::size_t>(root);
        if (index >= scenario.level.blocks.size()) {
            return;
        }
        const BlockSpec& block = scenario.level.blocks[index];
        const Cell cell = cell_at(centroid(block.shape()));
        if (!block.entry) {
            warn(cell, "the block", rest);
        } else if (said.emplace(*block.entry, rest).second) {
            warn_of_entry(Draft::block, *block.entry, rest, cell);
        }
    }

    void warn_of_joint(std::size_t index, std::string_view rest) {
        warn_of_entry(Draft::joint, index, rest, cell_at(scenario.level.joints.at(index).at));
    }

    void check_attachments(const Space& space) {
        const Level& level = scenario.level;
        for (std::size_t i = 0; i < level.joints.size(); ++i) {
            if (!space.joints().contains(static_cast<JointId>(i))) {
                warn_of_joint(i, is_flexible(level.joints[i].kind)
                                     ? "holds nothing; put one end on a block of a tile's area or "
                                       "more, and the other off that block"
                                     : "holds nothing; put it on a block of a tile's area or more");
            }
        }
        for (std::size_t i = 0; i < level.finds.size(); ++i) {
            if (block_holding(space, level.finds[i].at) == nullptr) {
                warn_of_entry(Draft::find, i, "is in no bearing block, so it starts loose",
                              cell_at(level.finds[i].at));
            }
        }
        for (std::size_t i = 0; i < level.mounts.size(); ++i) {
            if (block_holding(space, level.mounts[i].at, mounting_reach) == nullptr) {
                warn_of_entry(Draft::mount, i, "has no bearing block to ride; move it onto one",
                              cell_at(level.mounts[i].at));
            }
        }
    }

    /// One part of a bond may be meant to stand alone only if an anchor holds it.
    void check_bonds(const Space& space) {
        std::map<BondId, const Body*> firsts;
        std::set<std::optional<StructureId>> parts;
        for (const auto& [id, body] : space.bodies()) {
            const RootId root = body.fragment.lineage.root;
            const std::optional<BondId> bond =
                scenario.level.blocks[static_cast<std::size_t>(root)].bond;
            const Body* first = bond ? firsts.try_emplace(*bond, &body).first->second : &body;
            if (!first->moves_with(body) && parts.insert(body.structure()).second &&
                (body.mobility == Mobility::free || first->mobility == Mobility::free)) {
                warn_of_block(root,
                              "shares no edge with the rest of its bond, so the structure falls "
                              "apart on load; close the gap, or give it a bond of its own");
            }
        }
    }

    void check_small_blocks(const World& world) {
        const Space& space = world.blocks.space();
        for (const Piece& small : initial_rubble(scenario.level, scenario.catalog->materials)) {
            const Polygon shape = small.shape();
            const Vec2 top = *std::ranges::min_element(shape, {}, &Vec2::y);
            const Rect extent = bounds(shape);
            const bool flat = std::ranges::count(shape, top.y, &Vec2::y) > 1;
            const Rect above = Rect::around({flat ? extent.centre().x : top.x, top.y},
                                            {flat ? extent.size().x / 2 - 1 : 1, 2});
            const auto rests = [&](const Body* body) {
                return body->mobility == Mobility::free && overlaps(above, *body, 0) &&
                       !space.is_jointed(*body);
            };
            const RootId root = small.fragment.lineage.root;
            if (std::ranges::any_of(space.near(above), rests)) {
                warn_of_block(root, "is too small to bear what rests on it; give it a tile's area "
                                    "or more, or use a hinge");
            } else if (scenario.level.blocks[static_cast<std::size_t>(root)].bond) {
                warn_of_block(
                    root, "is too small to stay in its structure; give it a tile's area or more");
            }
        }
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
            if (tile == Tile::gate && !world.has_a_key()) {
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
                       !pass_through(blocks, block, *other) &&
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

    void check_start(World& world, const MustStop& must_stop) {
        constexpr Tick moment = 2 * Tick{ticks_per_second};
        constexpr std::array<std::string_view, 7> deaths{
            "drowns",      "is caught", "is crushed", "is walled in", "falls out of the map",
            "is blown up", "is shot"};
        std::set<RootId> broken;
        while (world.tick < moment && world.outcome == Outcome::playing && !must_stop()) {
            step(world, {});
            for (const Event& any : world.events) {
                const auto* death = std::get_if<event::ActorDied>(&any);
                const auto* snapped = std::get_if<event::JointSnapped>(&any);
                const BrokenBlock* block = broken_block(any);
                if (death != nullptr && death->kind == ActorKind::runner) {
                    warn(world.runners.at(static_cast<std::size_t>(death->actor)).start,
                         "the runner",
                         fmt::format("{} within 2 s of the start",
                                     deaths.at(static_cast<std::size_t>(death->cause))));
                } else if (snapped != nullptr) {
                    warn_of_joint(
                        static_cast<std::size_t>(snapped->id),
                        "gives way on load; raise its strength, or lighten what it holds");
                } else if (block != nullptr &&
                           broken.insert(block->parent.fragment.lineage.root).second) {
                    warn_of_block(
                        block->parent.fragment.lineage.root,
                        "falls apart on load; rest it on something, or raise its energy_threshold");
                }
            }
        }
    }

    bool overlapped = false;
    std::set<std::pair<std::size_t, std::string>> said; ///< of each entry
};

} // namespace

std::vector<Diagnostic> review_level(const Scenario& scenario, const Draft& draft,
                                     const MustStop& must_stop) {
    Reviewer reviewer{scenario, draft};
    World world(scenario.level, *scenario.catalog, 0);
    if (world.mode == Mode::level) {
        reviewer.check_reach(world);
    }
    reviewer.check_attachments(world.blocks.space());
    reviewer.check_bonds(world.blocks.space());
    reviewer.check_small_blocks(world);
    reviewer.check_overlaps(world.blocks.space());
    // Thousands of overlapping blocks would take Box2D minutes, and show nothing new.
    if (!reviewer.overlapped || world.blocks.space().bodies().size() < 300) {
        reviewer.check_start(world, must_stop);
    }
    return reviewer.report.diagnostics();
}

std::vector<Diagnostic> review_solution(const Scenario& scenario, const MustStop& must_stop) {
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
        const RouteTrace trace = trace_route(scenario, std::move(*script.value), must_stop);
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
