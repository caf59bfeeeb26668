#include "physics/split.hpp"
#include "support/arena.hpp"

namespace kladfall {
namespace {

Piece tumbling_square(int side, Random& random) {
    Piece piece = make_piece(BlockSpec::square({}, static_cast<float>(side), material_id("stone")),
                             material("stone"), RootId{});
    piece.motion = {{{random.between(0, 900), random.between(0, 900)}, random.between(-20, 20)},
                    {random.between(-300, 300), random.between(-300, 300)},
                    random.between(-9, 9)};
    return piece;
}

/// Of a square, about `point`.
float angular_momentum(const Piece& piece, Vec2 point) {
    const float inertia = area(piece.fragment.outline) / 6;
    return piece.fragment.mass * (inertia * piece.motion.spin +
                                  cross(piece.motion.pose.position - point, piece.motion.velocity));
}

TEST_CASE("a square splits into four of half its side, each with a quarter of its mass") {
    Random random(0);
    const int side = GENERATE(8, 16, 32, 64, 128, 256);
    const Piece parent = tumbling_square(side, random);
    const std::vector<Piece> children = split(parent, {});
    REQUIRE(children.size() == 4);
    for (const Piece& child : children) {
        CHECK(child.fragment.square_side() == side / 2);
        CHECK(child.fragment.mass == parent.fragment.mass / 4);
        CHECK(child.fragment.bears() == (side >= 64));
    }
}

TEST_CASE("splitting conserves mass, momentum and texture at any angle") {
    Random random(GENERATE(range(0, 100)));
    Piece parent = tumbling_square(256, random);
    while (parent.fragment.square_side() > 4) {
        const std::vector<Piece> children = split(parent, {});
        const Pose& pose = parent.motion.pose;
        const float mass = parent.fragment.mass;
        float total_mass = 0;
        Vec2 momentum;
        float turning = 0;
        Vec2 picture_sum;
        for (const Piece& child : children) {
            total_mass += child.fragment.mass;
            momentum += child.motion.velocity * child.fragment.mass;
            turning += angular_momentum(child, pose.position);
            picture_sum += child.fragment.picture_centre;
            for (const Vec2 corner : child.fragment.outline) {
                // Each of its corners shows what the parent showed at that place, and moves as it
                // did.
                const Vec2 place = child.motion.pose.to_world(corner);
                const Vec2 shown_before = parent.fragment.picture_centre + pose.to_local(place);
                REQUIRE(length(child.fragment.picture_centre + corner - shown_before) < 0.01F);
                REQUIRE(length(child.motion.velocity_at(place) - parent.motion.velocity_at(place)) <
                        0.01F);
            }
        }
        REQUIRE(total_mass == mass);
        REQUIRE(length(momentum / mass - parent.motion.velocity) < 0.01F);
        REQUIRE(turning / mass ==
                Approx(angular_momentum(parent, pose.position) / mass).epsilon(0.001).margin(0.2));
        REQUIRE(picture_sum / 4 == parent.fragment.picture_centre);
        parent = children[random.below(4)];
    }
}

TEST_CASE("children descend from their parent and not from its siblings") {
    const Lineage root{RootId{3}};
    const Lineage first = root.child(0, 4);
    CHECK(first.child(2, 4).descends_from(root));
    CHECK(first.child(2, 4).descends_from(first));
    CHECK_FALSE(first.child(1, 4).descends_from(root.child(1, 4)));
    CHECK_FALSE(root.descends_from(first));
    CHECK_FALSE(first.descends_from({RootId{4}}));
}

} // namespace
} // namespace kladfall
