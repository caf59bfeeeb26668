#pragma once

#include "game/game.hpp"
#include "run/installation.hpp"
#include "support/catch.hpp"

#include <fmt/format.h>
#include <functional>

namespace kladfall {

std::ostream& operator<<(std::ostream& out, Cell cell);
std::ostream& operator<<(std::ostream& out, Vec2 point);

/// The game's own files, read once.
const Installation& installed();
const Material& material(std::string_view name);
MaterialId material_id(std::string_view name);

/// All of them, one to a line.
std::string text_of(const std::vector<Diagnostic>& diagnostics);

/// A real game, driven by a script.
struct TestGame : Game {
    using Game::Game;

    /// Fails the test if the script is faulty or one of its steps fails.
    void play(std::string_view script);
    /// Gives the failure instead, or "" if there is none.
    std::string try_play(std::string_view script);
    /// Waits for at most `patience` ticks, and fails the test if `done` still does not hold.
    void wait_until(const std::function<bool()>& done, int patience = 600);

    [[nodiscard]] const Runner& runner() const { return world.runners.at(0); }
    [[nodiscard]] const Guard& guard(std::size_t i = 0) const { return world.guards.at(i); }
    [[nodiscard]] const Gbot& gbot() const;
    [[nodiscard]] int hearts() const { return hearts_of(world, runner()); }
    /// The entities of one archetype, the oldest first.
    [[nodiscard]] std::vector<Entity> named(std::string_view name) const;
    /// Fails the test unless there is just one.
    [[nodiscard]] Entity the(std::string_view name) const;
    /// For the speeds and slants that no weapon has.
    void launch_bullet(Vec2 from, Vec2 velocity);
    [[nodiscard]] Cell runner_cell() const { return runner().walker.cell(); }
    [[nodiscard]] Vec2 feet() const { return runner().walker.feet; }
    [[nodiscard]] bool won() const { return world.outcome == Outcome::won; }
    [[nodiscard]] std::string brick(Cell cell) const;
    [[nodiscard]] int bearing_count() const;
    [[nodiscard]] int moving_rubble() const { return effects.rubble.physics().moving_count(); }
    /// The bearing blocks that are left, the oldest first.
    [[nodiscard]] const Body& block(int index = 0) const;

    /// The events of one kind since the start.
    template <typename Kind>
    [[nodiscard]] std::vector<Kind> seen() const {
        std::vector<Kind> found;
        for (const Event& any : history) {
            if (const auto* one = std::get_if<Kind>(&any)) {
                found.push_back(*one);
            }
        }
        return found;
    }

    Events history;
    std::function<void()> after_each_tick;
};

struct ArenaOptions {
    std::string toml; ///< more of the level, such as its `[[block]]`s
    Mode mode = Mode::level;
    std::uint64_t seed = 0;
    float fps = 60;
};

/// A level from a sketch of its map, which needs no runner and no exit.
Level sketch(std::string_view map, const ArenaOptions& options = {});
TestGame arena(std::string_view map, const ArenaOptions& options = {});

/// The text of one `[[block]]`.
std::string block_at(float x, float y, int size, std::string_view material = "stone",
                     std::string_view more = "");

} // namespace kladfall
