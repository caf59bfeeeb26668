#include "base/simple_polygon.hpp"
#include "physics/split.hpp"
#include "support/arena.hpp"

namespace kladfall {
namespace {

/// Star-shaped, so it never crosses itself; often concave, and sometimes squashed to a sliver.
Polygon random_outline(Random& random) {
    const int corners = random.within(Range<int>{3, 20});
    const float squash = random.chance(0.3F) ? random.between(0.004F, 0.1F) : 1;
    const float least = random.chance(0.5F) ? 8.0F : 44.0F;
    Polygon outline;
    for (int i = 0; i < corners; ++i) {
        const float share =
            (static_cast<float>(i) + random.between(0, 0.45F)) / static_cast<float>(corners);
        const Vec2 corner = rotated({random.between(least, 45), 0}, 2 * pi * share);
        outline.push_back({corner.x, corner.y * squash});
    }
    return tidied(outline);
}

TEST_CASE("any split of any polygon conserves area and mass, down to dust, and Box2D takes it") {
    const int seed = GENERATE(range(0, 120));
    CAPTURE(seed);
    Random random(seed);
    Space space(Terrain(8, 8), installed().catalog.materials);
    const BlockSpec spec{.corner = {128, 128},
                         .outline = random_outline(random),
                         .material = material_id("stone"),
                         .angle = random.between(0, 7),
                         .split = static_cast<SplitStyle>(seed % 4)};
    for (Piece parent = make_piece(spec, material("stone"), RootId{});
         !parent.fragment.smaller_than(1);) {
        const Vec2 hit = spec.corner + Vec2{random.between(-60, 60), random.between(-60, 60)};
        const std::vector<Piece> children = split(parent, hit);
        REQUIRE(children.size() >= 2);
        float total_area = 0;
        float total_mass = 0;
        Vec2 balance;
        for (const Piece& child : children) {
            total_area += area(child.fragment.outline);
            total_mass += child.fragment.mass;
            balance += (child.motion.pose.position - parent.motion.pose.position) *
                       (child.fragment.mass / parent.fragment.mass);
            space.add(child, Mobility::free);
        }
        REQUIRE(total_area == Approx(area(parent.fragment.outline)).epsilon(0.002));
        REQUIRE(total_mass == Approx(parent.fragment.mass).epsilon(0.0001));
        REQUIRE(length(balance) < 0.05F);
        space.step();
        parent = children[random.below(static_cast<int>(children.size()))];
    }
    for (const auto& [id, body] : space.bodies()) {
        REQUIRE(std::isfinite(length(body.motion.pose.position)));
    }
}

TEST_CASE("each style cuts a rectangle in its own way") {
    const auto cut = [](SplitStyle style) {
        const BlockSpec spec{.outline = to_polygon({{}, {128, 32}}), .split = style};
        return split(make_piece(spec, material("stone"), RootId{}), {100, 10});
    };
    CHECK(bounds(cut(SplitStyle::quad).at(3).fragment.outline).size() == Vec2{64, 16});
    CHECK(cut(SplitStyle::halves).size() == 2);
    CHECK(bounds(cut(SplitStyle::halves).at(1).fragment.outline).size() == Vec2{64, 32});
    for (const Piece& triangle : cut(SplitStyle::triangles)) {
        CHECK(triangle.fragment.outline.size() == 3);
    }
    const std::vector<Piece> shards = cut(SplitStyle::shards);
    CHECK(shards.size() >= 4);
    for (const Piece& shard : shards) { // they meet between the hit and the middle
        CHECK(distance_to_outline(shard.shape(), lerp(Vec2{64, 16}, Vec2{100, 10}, 0.6F)) < 0.01F);
    }
}

TEST_CASE("the runner walks through the hollow of a concave block") {
    auto game = arena(".......\n.......\n#..P..#\n#######",
                      {"[[block]]\nat = [1, 0]\npoints = [[0, 0], [160, 0], [160, 96], [140, 96], "
                       "[140, 30], [20, 30], [20, 96], [0, 96]]"});
    game.play("60 right");
    CHECK(game.feet().x == Approx(32 + 140 - 10).margin(3));
    CHECK(game.runner().alive());
}

} // namespace
} // namespace kladfall
