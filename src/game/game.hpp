#pragma once

#include "base/hasher.hpp"
#include "effects/effects.hpp"

namespace kladfall {

[[nodiscard]] inline std::uint64_t scenery_signature(const Level& level, const Catalog& catalog) {
    std::uint64_t signature = mixed(level.tiles.width(), static_cast<std::uint64_t>(level.theme));
    signature = mixed(mixed(signature, level.horizon), hash_of_text(catalog.materials_text));
    signature = mixed(signature, hash_of_text(catalog.pack_folder.value_or("").string()));
    for (const auto& [which, source] : catalog.pack_data) {
        signature = mixed(signature, hash_of_text(source.text));
    }
    for (const BlockSpec& block : level.blocks) {
        signature = mixed(mixed(signature, block.picture.value_or(SIZE_MAX)), block.bond ? 1 : 0);
        for (const Vec2 corner : block.outline) {
            signature = mixed(signature, {corner.x, corner.y});
        }
    }
    for (const BlockPicture& picture : level.pictures) {
        signature = mixed(signature, hash_of_text(picture.file));
        signature = mixed(signature, {picture.pose.position.x, picture.pose.position.y,
                                      picture.size.x, picture.size.y});
    }
    for (const Cell cell : level.tiles.cells()) {
        signature = mixed(signature, static_cast<std::uint64_t>(level.tiles[cell]));
    }
    for (const Cell cell : level.torches) {
        signature = mixed(mixed(signature, cell.x), cell.y);
    }
    for (const Opening& opening : level.openings) {
        const Rect rect = opening.rect();
        signature = mixed(signature, {rect.min.x, rect.min.y, rect.max.x, rect.max.y});
    }
    return signature;
}

/// One run of one level: the world, and the effects that follow it.
struct Game {
    /// `data` must outlive the game.
    Game(Level played, const Catalog& data, std::uint64_t seed, EffectSettings first_settings = {},
         Rules rules = {})
        : level(std::move(played)), scenery(scenery_signature(level, data)), catalog(&data),
          settings(first_settings), world(level, data, seed, rules),
          effects(level, world, seed, settings) {}

    /// One tick. After the level has ended, only the effects go on.
    void step(const Inputs& inputs) {
        kladfall::step(world, inputs);
        effects.step(world, settings);
    }

    /// Goes back to a copy of the world from an earlier tick.
    void rewind_to(const World& earlier) {
        world = earlier;
        world.events.clear();
        effects.rewind(world, settings);
    }

    /// Starts the effects afresh, after the world has been stepped without them.
    void catch_up_effects() {
        effects = Effects(level, world, effects.random.next(), settings);
        effects.clock = world.tick;
    }

    [[nodiscard]] DecalPlacer placer() {
        return {effects.decals, world, effects.random, settings.blood};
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
    std::uint64_t scenery; ///< a signature of what never changes, to cache its picture by
    const Catalog* catalog;
    EffectSettings settings;
    World world;
    Effects effects;
    std::optional<std::size_t> viewer; ///< over a network, the one player at this machine
};

} // namespace kladfall
