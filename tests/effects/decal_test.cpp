#include "support/arena.hpp"

namespace kladfall {
namespace {

Decal numbered(int number) {
    return {.pose = {{static_cast<float>(number), 0}}};
}

void age(DecalPool& pool, int ticks) {
    for (; ticks > 0; --ticks) {
        pool.step();
    }
}

TEST_CASE("the pool holds 512 decals, recycles the oldest, and never allocates") {
    DecalPool pool;
    pool.add(numbered(0));
    const Decal* storage = pool.active().data();
    for (int number = 1; number < 515; ++number) {
        pool.add(numbered(number));
    }
    CHECK(pool.active().size() == 512);
    CHECK(pool.active().front().pose.position.x == 3);
    CHECK(pool.active().data() == storage);
}

TEST_CASE("a decal is whole for 15 s, then fades in a straight line over 3 s") {
    DecalPool pool;
    pool.add({});
    age(pool, 900);
    CHECK(pool.opacity(pool.active()[0]) == 1);
    age(pool, 45);
    CHECK(pool.opacity(pool.active()[0]) == Approx(0.75));
    age(pool, 45);
    CHECK(pool.opacity(pool.active()[0]) == Approx(0.5));
    age(pool, 89);
    CHECK(pool.active().size() == 1);
    age(pool, 1);
    CHECK(pool.active().empty());
}

TEST_CASE("the pool's size and times can be changed, and it can be cleared, in play") {
    auto game = arena("P...#\n#####");
    game.play("shoot right 5");
    REQUIRE(game.effects.decals.active().size() == 5);
    const Tick newest = game.effects.decals.active().back().born;
    game.settings.decals.capacity = 2;
    game.play("1 wait");
    CHECK(game.effects.decals.active().size() == 2);
    CHECK(game.effects.decals.active().back().born == newest);

    game.settings.decals = {.hold_seconds = 1, .fade_seconds = 0};
    game.play("61 wait");
    CHECK(game.effects.decals.active().empty());
    game.play("shoot right 1");
    game.effects.decals.clear();
    CHECK(game.effects.decals.active().empty());
}

TEST_CASE(
    "the shipped half-widths are those of the rules, with the default surface to fall back on") {
    const auto half_width = [](Surface surface, DecalType type) {
        const DecalMapping* mapping = installed().catalog.decals.find(surface, type);
        REQUIRE(mapping != nullptr);
        return mapping->half_width;
    };
    CHECK(half_width(Surface::concrete, DecalType::bullet_hole) == Range<float>{0.05F, 0.15F});
    CHECK(half_width(Surface::metal, DecalType::bullet_hole) == Range<float>{0.03F, 0.08F});
    CHECK(half_width(Surface::wood, DecalType::bullet_hole) == Range<float>{0.04F, 0.12F});
    CHECK(half_width(Surface::wood, DecalType::scorch) == Range<float>{0.3F, 0.8F});
    CHECK(half_width(Surface::flesh, DecalType::blood) == Range<float>{0.2F, 0.5F});
    CHECK(installed().catalog.decals.find(Surface::wood, DecalType::scorch)->surface ==
          Surface::plain);
}

TEST_CASE("bullet holes take the look and the size of their surface") {
    auto game = arena("P...#\n#####", {block_at(3, 0, 32, "metal")});
    game.play("shoot right 20");
    REQUIRE(game.effects.decals.active().size() == 20);
    for (const Decal& decal : game.effects.decals.active()) {
        CHECK(game.catalog->decals.materials[decal.material].name == "hole_metal");
        CHECK(decal.half_width >= 0.03F * tile_size);
        CHECK(decal.half_width <= 0.08F * tile_size);
    }
}

TEST_CASE("a mark on a wall is clipped to the walls") {
    auto game = arena("...\n.#.\n.#B");
    const Decal scorch{anchor::Walls{}, {{60, 60}, 0.5F}, 80};
    float covered = 0;
    for (const Polygon& patch : patches_in_arena(scorch, game.world.arena)) {
        covered += area(patch);
        CHECK(game.world.arena.tile(cell_at(centroid(patch))) == Tile::wall);
    }
    CHECK(covered == Approx(2 * 32 * 32));
}

TEST_CASE("a mark goes with the brick quarter that it was on, and does not grow back") {
    auto game = arena("P.B\n###");
    game.play("shoot right 1");
    REQUIRE(game.effects.decals.active().size() == 1);
    const Decal hole = game.effects.decals.active()[0];
    CHECK(bounds(patches_in_arena(hole, game.world.arena).at(0)).min.x >= 72);
    game.play("shoot right 2");
    CHECK(game.effects.decals.active().front().born > hole.born);
    game.play("shoot right 1");
    CHECK(game.effects.decals.active().empty());
}

TEST_CASE("a mark goes with the door that it was on") {
    auto game = arena("P.>.\n####");
    game.play("shoot right 1");
    CHECK(game.effects.decals.active().size() == 1);
    game.play("30 right");
    CHECK(game.effects.decals.active().empty());
}

TEST_CASE("a mark on a block is shared out among its children, and ends with the last of them") {
    auto game = arena("......\nP.....\n######", {block_at(3, 0, 64, "metal"), Mode::sandbox});
    const Piece block = game.block();
    game.effects.decals.add({anchor::Block{block.fragment.lineage}, {{30, 28}, 1}, 12});
    const auto shown_area = [&] {
        float total = 0;
        const auto add = [&](const Fragment& fragment, const Motion&) {
            total += area(patch_on(game.effects.decals.active()[0], fragment));
        };
        for (const auto& [id, body] : game.world.blocks.space().bodies()) {
            add(body.fragment, body.motion);
        }
        game.effects.rubble.for_each(add);
        return total;
    };
    game.play("1 pointer 128 32");
    REQUIRE(game.bearing_count() == 0);
    CHECK(shown_area() == Approx(24 * 24));

    game.settings = {20, {.block_budget = 0}};
    game.play("1 wait");
    CHECK(game.effects.decals.active().empty());
}

TEST_CASE("a hard landing leaves cracks, and a guard's end a scorch") {
    auto game = arena(".O.\n...\n...\n...\n#X#\n###");
    game.play("60 wait");
    std::vector<std::string> names;
    for (const Decal& decal : game.effects.decals.active()) {
        names.push_back(game.catalog->decals.materials[decal.material].name);
    }
    CHECK(names == std::vector<std::string>{"scorch", "oil", "oil", "crack", "crack"});
}

} // namespace
} // namespace kladfall
