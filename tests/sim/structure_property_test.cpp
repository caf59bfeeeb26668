#include "script/random_player.hpp"
#include "support/catch.hpp"
#include "support/structures.hpp"

#include <set>

namespace kladfall {
namespace {

/// A ragged statue of blocks of several sizes, materials and split styles, in the air.
std::string random_statue(Random& random, bool anchored) {
    std::string text;
    for (const Cell cell : CellRange{{0, 0}, {3, 2}}) {
        const char* stuff = std::array{"stone", "wood", "metal", "stone"}.at(random.below(4));
        const char* more =
            std::array{"", "grid = 32", "split = 'halves'", "split = 'shards'"}.at(random.below(4));
        if (random.chance(0.85F)) {
            text += block_at(
                static_cast<float>(3 + 2 * cell.x), static_cast<float>(1 + 2 * cell.y), 64, stuff,
                fmt::format("bond = 'a'\npicture = 'pictures/idol.png'\n{}\nanchored = {}", more,
                            anchored && random.chance(0.1F)));
        }
    }
    return text;
}

std::string random_joints(Random& random) {
    std::string text;
    for (const char* kind : {"rope", "chain", "rope", "hinge", "slider"}) {
        const float x = random.between(3, 11);
        const float y = random.between(1, 7);
        const float far_x = random.between(1, 13);
        const std::string_view name = kind;
        if (random.chance(name == "rope" || name == "chain" ? 0.8F : 0.3F)) {
            text += joint_at(kind, x, y,
                             name == "hinge" ? "motor = 'always'"
                                             : fmt::format("to = [{}, {}]\nstrength = 3000", far_x,
                                                           y > 4 ? 2 : 6));
        }
    }
    return text;
}

TestGame random_site(std::uint64_t seed, float fps = 60) {
    Random random(seed);
    std::string toml = "actor_mass = 70\nbattery = 20\n" + random_statue(random, true);
    toml += random_joints(random);
    return arena(room(14, 10, "X.P.R.....P..X"), {.toml = toml, .seed = seed, .fps = fps});
}

/// Random play, with a random member destroyed now and then.
class Wrecker {
public:
    explicit Wrecker(std::uint64_t seed) : player_(seed), random_(seed) {}

    Inputs next(const World& world) {
        Inputs inputs = player_.next();
        const Bodies& bodies = world.blocks.space().bodies();
        if (!bodies.empty() && random_.chance(0.1F)) {
            const Body& victim =
                std::next(bodies.begin(), random_.below(static_cast<int>(bodies.size())))->second;
            inputs.order = order::Destroy{Pixels::nearest(victim.motion.pose.position)};
        }
        return inputs;
    }

private:
    RandomPlayer player_;
    Random random_;
};

struct Totals {
    double mass = 0;
    double x = 0; ///< these three are of momentum, the last about the arena's origin
    double y = 0;
    double turning = 0;

    void add(const Piece& piece) {
        const Fragment& part = piece.fragment;
        const Motion& motion = piece.motion;
        mass += part.mass;
        x += part.mass * motion.velocity.x;
        y += part.mass * motion.velocity.y;
        turning += part.mass * (cross(motion.pose.position, motion.velocity) +
                                motion.spin * second_moment(part.outline) / part.area);
    }
};

TEST_CASE("any series of cuts conserves a structure's mass, momentum and picture") {
    const int seed = GENERATE(range(0, 12));
    Random random(seed);
    const Level level = sketch(room(14, 10), {random_statue(random, false)});
    Blocks blocks(level, World(level, installed().catalog, 0).arena.terrain(),
                  installed().catalog.materials, {});
    const Space& space = blocks.space();
    blocks.nudge(BodyId{0}, {90'000, -40'000}, {100, 40});
    Totals before;
    for (const auto& [id, body] : space.bodies()) {
        before.add(body);
    }

    Totals rubble;
    while (!space.bodies().empty()) {
        const Body& victim =
            std::next(space.bodies().begin(), random.below(static_cast<int>(space.bodies().size())))
                ->second;
        Events events;
        blocks.destroy(victim.id, {victim.motion.pose.position}, events);
        blocks.regroup();
        for (const Piece& child : broken_block(events.back())->children) {
            if (!child.fragment.bears()) {
                rubble.add(child);
            }
        }
        Totals now = rubble;
        float worst_shift = 0;
        for (const auto& [id, body] : space.bodies()) {
            now.add(body);
            // No time passes, so each piece still lies on its own part of the picture.
            worst_shift = std::max(
                worst_shift, length(body.motion.pose.position - body.fragment.picture_centre));
        }
        CAPTURE(seed);
        REQUIRE(worst_shift < 0.01F);
        REQUIRE(now.mass == Approx(before.mass).epsilon(1e-5));
        REQUIRE(now.x == Approx(before.x).epsilon(1e-3));
        REQUIRE(now.y == Approx(before.y).epsilon(1e-3));
        REQUIRE(now.turning == Approx(before.turning).epsilon(1e-3));
    }
}

/// By a plain flood over the members' shapes, which knows nothing of their lists of neighbours.
std::set<BodyId> part_around(const Space& space, const Body& start) {
    std::set<BodyId> part{start.id};
    for (std::vector<const Body*> open{&start}; !open.empty();) {
        const Body& body = *open.back();
        open.pop_back();
        for (const Body* other : space.near(bounds(body.world_outline).grown(1))) {
            if (other->moves_with(body) && !part.contains(other->id) &&
                share_an_edge(body, *other)) {
                part.insert(other->id);
                open.push_back(other);
            }
        }
    }
    return part;
}

TEST_CASE("the structures are exactly the connected parts") {
    const int seed = GENERATE(range(20, 32));
    Random random(seed);
    const Level level = sketch(room(14, 10), {random_statue(random, true)});
    Blocks blocks(level, World(level, installed().catalog, 0).arena.terrain(),
                  installed().catalog.materials, {});
    const Space& space = blocks.space();
    while (!space.bodies().empty()) {
        // With no time passing, two parts that touch have never been cut apart.
        int wrongly_parted = 0;
        for (const auto& [id, body] : space.bodies()) {
            for (const Body* other : space.near(bounds(body.world_outline).grown(1))) {
                wrongly_parted += !other->moves_with(body) && share_an_edge(body, *other) ? 1 : 0;
            }
        }
        CAPTURE(seed);
        REQUIRE(wrongly_parted == 0);
        for (const auto& [id, structure] : space.structures()) {
            REQUIRE(std::ranges::equal(part_around(space, *space.find(structure.members[0])),
                                       structure.members));
        }
        Events events;
        for (int cuts = random.within(Range<int>{1, 3}); cuts > 0 && !space.bodies().empty();
             --cuts) {
            const Body& victim = std::next(space.bodies().begin(),
                                           random.below(static_cast<int>(space.bodies().size())))
                                     ->second;
            blocks.destroy(victim.id, {victim.motion.pose.position}, events);
        }
        blocks.regroup();
    }
}

TEST_CASE("in random wrecking no joint points at a dead body, and no living actor is inside a "
          "structure") {
    const int seed = GENERATE(range(40, 64));
    World world = random_site(seed).world;
    Wrecker wrecker(seed);
    int dangling = 0;
    int trapped = 0;
    while (world.tick < 500 && world.outcome == Outcome::playing) {
        Inputs inputs = wrecker.next(world);
        inputs.rewound = world.tick % 97 == 0;
        step(world, inputs);
        const Space& space = world.blocks.space();
        for (const auto& [id, joint] : space.joints()) {
            for (const Attachment& end : {joint.moving, joint.base}) {
                dangling += end.body && space.find(*end.body) == nullptr ? 1 : 0;
            }
        }
        world.for_each_living([&](const Actor& actor) {
            trapped += world.obstacles().blocked(actor.walker.box().grown(-0.1F)) ? 1 : 0;
        });
    }
    CAPTURE(seed);
    CHECK(dangling == 0);
    CHECK(trapped == 0);
    CHECK(world.destructions > 5);
}

TEST_CASE("a wrecked structure has the same hash at every frame rate") {
    const int seed = GENERATE(range(70, 73));
    std::set<std::uint64_t> hashes;
    std::set<int> sizes;
    for (const float fps : {20.0F, 35.0F, 60.0F}) {
        TestGame game = random_site(seed, fps);
        Wrecker wrecker(seed);
        while (game.effects.clock < 240) {
            game.step(wrecker.next(game.world));
        }
        hashes.insert(state_hash(game.world));
        sizes.insert(game.effects.governor.size());
    }
    CHECK(hashes.size() == 1);
    CHECK(sizes.size() > 1);
}

TEST_CASE("a copy of a world keeps its structures and joints, and goes on much as the original") {
    TestGame game = arena(room(12, 10),
                          {tiles_at({6, 3}, {3, 2}) + joint_at("rope", 6.5F, 3.5F, "to = [4, 0]")});
    game.play("1 destroy 240 112; 20 wait");
    World copy = game.world;
    CHECK(state_hash(copy) == state_hash(game.world));
    for (int tick = 0; tick < 30; ++tick) {
        step(copy, {});
        game.step({});
    }
    CHECK(length(copy.blocks.space().find(game.block().id)->motion.pose.position -
                 game.block().motion.pose.position) < 1);
}

} // namespace
} // namespace kladfall
