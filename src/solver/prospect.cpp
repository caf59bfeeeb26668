#include "solver/prospect.hpp"

#include "solver/reach.hpp"

#include <algorithm>

namespace kladfall {

Prospect prospect_of(const World& world) {
    constexpr int most_cells = 10'000;
    const Grid<Tile>& tiles = world.arena.tiles();
    if (world.mode != Mode::level || world.outcome != Outcome::playing ||
        tiles.width() * tiles.height() > most_cells) {
        return Prospect::unknown;
    }
    const Reach alive(world, Reach::Deaths::none);
    const auto any_runner = [&](auto test) { return std::ranges::any_of(world.runners, test); };
    // Blocks on a start send a runner who respawns to some other cell.
    const auto lands_elsewhere = [&](const Reach& reach) {
        return any_runner([&](const Runner& r) { return reach.a_block_may_lie_in(r.start); });
    };
    const bool respawning =
        any_runner([](const Runner& r) { return !r.alive() && r.lives_left() > 0; });
    if (alive.includes_an_exit() || (respawning && lands_elsewhere(alive))) {
        return Prospect::unknown;
    }
    if (!alive.includes_a_danger() ||
        !any_runner([](const Runner& r) { return r.lives_left() > 1; })) {
        return Prospect::stuck;
    }
    const Reach reborn(world);
    return reborn.includes_an_exit() || lands_elsewhere(reborn) ? Prospect::needs_a_death
                                                                : Prospect::stuck;
}

} // namespace kladfall
