#include "support/arena.hpp"

namespace kladfall {
namespace {

TEST_CASE("with 200 health and 3 stages, the stages change at 133, 66 and 0") {
    const auto [health, stage] = GENERATE(
        table<float, int>({{200, 0}, {134, 0}, {133, 1}, {67, 1}, {66, 2}, {1, 2}, {0, 3}}));
    CHECK(Destructible{health, 200}.stage() == stage);
}

TEST_CASE("a destructible has no threshold, a multiplier of 1 and 3 stages by default") {
    constexpr Destructible usual;
    CHECK(usual.threshold == 0);
    CHECK(usual.multiplier == 1);
    CHECK(usual.stages == 3);
}

TEST_CASE("damage is multiplied first, and a result under the threshold is ignored") {
    const auto [keys, left] =
        GENERATE(table<std::string, float>({{"threshold = 10", 90},
                                            {"threshold = 10.5", 100},
                                            {"threshold = 15\nmultiplier = 2", 80},
                                            {"threshold = 8\nmultiplier = 0.5", 100}}));
    auto game = arena("P..\n###", {block_at(2, 0, 32, "stone", "health = 100\n" + keys)});
    game.play("shoot right 1");
    CHECK(game.block().fragment.destructible.health == left);
}

TEST_CASE("a max_health of 0 counts as no health left") {
    CHECK(Destructible{0, 0}.stage() == 3);
    auto game = arena("P..\n###", {block_at(2, 0, 32, "stone", "health = 0")});
    game.play("1 wait");
    CHECK(game.bearing_count() == 0);
}

TEST_CASE("damage to something missing or already destroyed does nothing") {
    auto game = arena("P.C.!\n#####");
    Blocks& blocks = game.world.blocks;
    const BodyId crate = game.block(0).id;
    const BodyId barrel = game.block(1).id;
    Events events;
    for (int blow = 0; blow < 3; ++blow) {
        blocks.damage(BodyId{99}, 1000, {}, events);
        blocks.damage(crate, 1000, {}, events);
        blocks.destroy(crate, {}, events);
        blocks.damage(barrel, 1000, {}, events);
    }
    REQUIRE(events.size() == 2);
    CHECK(std::holds_alternative<event::Destroyed>(events[0]));
    CHECK(std::holds_alternative<event::FuseLit>(events[1]));
}

TEST_CASE("a forced destruction skips health, and scatters with a force of 10 unless told") {
    auto game = arena("M.M\n###");
    game.play("1 destroy 16 16; 1 destroy 80 16 35");
    const auto destroyed = game.seen<event::Destroyed>();
    REQUIRE(destroyed.size() == 2);
    CHECK(destroyed[0].blow.force == 10);
    CHECK(destroyed[1].blow.force == 35);
}

TEST_CASE("each destruction raises exactly one event, which every listener gets") {
    const auto [map, pattern] = GENERATE(table<std::string, std::string>(
        {{"P..B#\n#####", "brick"}, {"P..C#\n#####", "wooden_crate"}, {"P..W#\n#####", "glass"}}));
    auto game = arena(map);
    const Effects& effects = game.effects;
    while (game.world.destructions == 0 && game.world.tick < 200) {
        game.play("1 fire");
    }
    const auto destroyed = game.seen<event::Destroyed>();
    REQUIRE(destroyed.size() == 1);
    CHECK(game.world.destructions == 1);
    CHECK(Cell{3, 0}.rect().grown(1).contains(destroyed[0].blow.position));
    CHECK(destroyed[0].blow.direction == Vec2{1, 0});
    const Pattern& named = game.catalog->patterns[present(destroyed[0].pattern)];
    CHECK(named.name == pattern);
    CHECK(std::ranges::count(effects.cues, named.sound, &Cue::sound) > 0);
    CHECK_FALSE(effects.debris.live().empty());
    CHECK_FALSE(effects.particles.all().empty());
    CHECK(effects.shake.amplitude() > 0);
}

TEST_CASE("a block breaks at the shot that takes the last of its material's health") {
    const std::string name = GENERATE("glass", "hedge", "dirt", "wood", "stone");
    const Cast& cast = installed().catalog.cast;
    const Destructible& wear = material(name).destructible;
    const float damage = cast.archetypes[present(cast.archetypes.find("bullet"))].block_damage;
    const auto shots = static_cast<int>(std::ceil(wear.health / (damage * wear.multiplier)));
    auto game = arena("P..#\n####", {block_at(2, 0, 32, name)});
    for (int shot = 1; shot < shots; ++shot) {
        game.play("shoot right 1");
    }
    CHECK(game.bearing_count() == 1);
    game.play("shoot right 1");
    CHECK(game.bearing_count() == 0);
}

TEST_CASE("metal shrugs off bullets and stops GBot") {
    auto game = arena("PRM#\n####");
    game.play("shoot right 30; 20 gbot 5 0");
    CHECK(game.block().fragment.destructible == material("metal").destructible);
    CHECK(game.gbot().position.x < 64);
}

TEST_CASE("a fall of one tile shatters glass and nothing else") {
    auto game = arena("W.C.O.M.!\n.........\n#########");
    game.play("90 wait");
    const auto destroyed = game.seen<event::Destroyed>();
    REQUIRE(destroyed.size() == 1);
    CHECK(destroyed[0].block()->parent.fragment.material == material_id("glass"));
}

TEST_CASE("loose dirt crumbles in a fall that stone survives") {
    auto game = arena(".....\n..%..\nP.B.O\n##.#.\n##.#.\n#####");
    game.play("shoot right 4; 90 wait; expect block 4 4; expect clear 2 4");
    CHECK(game.bearing_count() == 1);
}

} // namespace
} // namespace kladfall
