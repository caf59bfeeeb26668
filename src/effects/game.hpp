#pragma once

#include "effects/effects.hpp"

namespace kladfall {

/// One run of one level: the world, and the effects that follow it.
struct Game {
    /// `data` must outlive the game.
    Game(Level played, const Catalog& data, std::uint64_t seed, EffectSettings first_settings = {})
        : level(std::move(played)), catalog(&data), settings(first_settings),
          world(level, data, seed), effects(level, world, data, seed, settings) {}

    /// One tick. After the level has ended, only the effects go on.
    void step(const Inputs& inputs) {
        kladfall::step(world, inputs);
        effects.step(world, *catalog, settings);
    }

    /// How many square blocks there are of each side, rubble included.
    [[nodiscard]] std::map<int, int> squares_by_side() const {
        std::map<int, int> counts;
        const auto count = [&](const Fragment& fragment, const Motion& /*motion*/) {
            if (const std::optional<int> side = fragment.square_side()) {
                ++counts[*side];
            }
        };
        for (const auto& [id, block] : world.blocks.space().bodies()) {
            count(block.fragment, block.motion);
        }
        effects.rubble.for_each(count);
        return counts;
    }

    Level level;
    const Catalog* catalog;
    EffectSettings settings;
    World world;
    Effects effects;
};

} // namespace kladfall
