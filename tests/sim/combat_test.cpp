#include "content/level_reader.hpp"
#include "support/arena.hpp"
#include "support/catch.hpp"
#include "support/data_copy.hpp"
#include <fmt/format.h>
#include <set>

namespace kladfall {
namespace {

/// The runner's floor, with open air above it.
TestGame hall(const std::string& row, const std::string& toml = "") {
    const std::string air(row.size(), '.');
    return arena(air + "\n" + air + "\n" + row + "\n" + std::string(row.size(), '#'), {toml});
}

/// A hopper on a trapdoor over the boss. The runner opens it from the plate on its right.
TestGame lair() {
    return arena(R"(
..#.V.#.P_.E
..##|#######
............
............
............
....A.......
............
............
############)");
}

void drop_a_block(TestGame& game) {
    game.play("goto 8 0; 200 wait; goto 9 0; 90 wait");
}

TEST_CASE("one factory builds the runner, enemies, pick-ups, shots and the backdrop") {
    auto game = hall("P....X#L#/", "theme = 'quarry'");
    game.play("1 fire");
    for (const char* name :
         {"runner", "guard", "laser_turret", "laser_pickup", "bullet", "quarry"}) {
        CHECK(game.named(name).size() == 1);
    }
    CHECK(game.the("bullet").team == Team::players);
    CHECK(present(game.the("bullet").health).now == 1);
}

TEST_CASE("velocity moves what has one, and a follower keeps its offset") {
    auto game = lair();
    const Vec2 start = game.the("warden").position;
    game.play("50 wait");
    const Vec2 now = game.the("warden").position;
    CHECK(now != start);
    CHECK(length(now - start) < 10); // it holds its place
    CHECK(game.named("laser_turret").at(0).position == now + Vec2{-80, 8});

    game.play("1 fire");
    const Entity shot = game.the("bullet");
    game.play("1 wait");
    CHECK(game.the("bullet").position == shot.position + present(shot.velocity));
}

TEST_CASE("a hitbox follows the position and the animation's frame") {
    auto game = hall("......D......");
    std::set<float> widths;
    game.after_each_tick = [&] {
        const Entity drone = game.the("drone");
        REQUIRE(length(present(drone.hitbox).centre() - drone.position) < 0.01F);
        widths.insert(std::round(present(drone.hitbox).size().x));
    };
    game.play("60 wait");
    std::set<float> listed;
    for (const Vec2 size : game.world.archetype_of(game.the("drone")).hitboxes) {
        listed.insert(size.x);
    }
    REQUIRE(listed.size() > 1);
    CHECK(widths == listed);
}

TEST_CASE("a laser winds up, then fires one fast straight shot on its timer") {
    auto game = hall("P..........L");
    game.wait_until([&] { return !game.seen<event::WindingUp>().empty(); });
    const Tick warned = game.world.tick;
    game.wait_until([&] { return !game.named("bolt").empty(); });
    const Weapon& laser = game.catalog->cast.weapons[game.seen<event::WindingUp>()[0].weapon];
    CHECK(game.world.tick - warned == laser.wind_up);
    CHECK(game.the("bolt").team == Team::enemies);
    CHECK(length(present(game.the("bolt").velocity)) > 12);
    game.play("40 wait");
    CHECK(game.hearts() == 2);
    game.play(fmt::format("{} wait", laser.reload + laser.wind_up - 41));
    CHECK(game.seen<event::ShotFired>().size() == 1);
    game.play("1 wait");
    CHECK(game.seen<event::ShotFired>().size() == 2);
}

TEST_CASE("buckshot is a fan of five, and its first hit makes the runner immune to the rest") {
    auto game = hall("P.S");
    game.wait_until([&] { return !game.named("pellet").empty(); });
    std::set<float> slants;
    for (const Entity& pellet : game.named("pellet")) {
        slants.insert(present(pellet.velocity).y);
    }
    CHECK(slants.size() == 5);
    game.play("40 wait");
    CHECK(game.hearts() == 2);
}

TEST_CASE("a team never hurts itself") {
    auto game = hall("P#.X.D.#");
    game.play("120 wait");
    CHECK(game.seen<event::EntityHurt>().empty());

    auto crossfire = hall("P...S...L");
    crossfire.play("200 wait");
    const Health health = present(crossfire.the("buckshot_turret").health);
    CHECK(health.now == health.most);

    auto friends = hall("P...P...#");
    friends.play("shoot right 3");
    CHECK(hearts_of(friends.world, friends.world.runners[1]) == 3);
}

TEST_CASE("a wall hides the runner from a turret, and a brick gets chipped") {
    auto hidden = hall("P.#..L");
    hidden.play("400 wait");
    CHECK(hidden.seen<event::ShotFired>().empty());
    auto game = hall("P.B..L");
    game.play("300 wait");
    CHECK(game.brick({2, 2}) == "IIDD");
}

TEST_CASE("the janitor removes a beaten enemy, reports a dead runner, and drops a lost shot") {
    auto game = hall("P....L");
    game.play("shoot right 4");
    CHECK(game.named("laser_turret").empty());

    auto doomed = hall("P....L");
    doomed.wait_until([&] { return !doomed.runner().alive(); });
    CHECK(doomed.named("runner").empty());
    CHECK(doomed.seen<event::ActorDied>().at(0).cause == Death::shot);
    doomed.play("80 wait");
    CHECK(doomed.hearts() == 3);
    CHECK(doomed.runner().lives == 4);

    auto pit = arena("...");
    pit.launch_bullet({40, 10}, {0, 10});
    pit.play("20 wait");
    CHECK(pit.named("bullet").empty());
}

TEST_CASE("the runner picks up either weapon, until its ammunition is gone") {
    const auto [letter, shot, count, ammo] =
        GENERATE(table<std::string, std::string, std::size_t, int>(
            {{"/", "beam", 1, 24}, {"*", "gold_pellet", 5, 8}}));
    auto game = hall("P" + letter + "..........");
    game.play("goto 1 2; 1 fire");
    CHECK(game.named(shot).size() == count);
    CHECK(present(game.the("runner").armament).ammo == ammo - 1);
    game.play(fmt::format("shoot right {}; 40 wait; 1 fire", ammo - 1));
    CHECK(game.seen<event::AmmoSpent>().size() == 1);
    CHECK(game.named("bullet").size() == 1);
}

TEST_CASE("a heart waits until it is needed") {
    auto game = hall("P+..........");
    game.play("goto 3 2");
    CHECK(game.named("heart").size() == 1);
    game.play("1 blast 200 80; goto 0 2");
    CHECK(game.named("heart").empty());
    CHECK(game.hearts() == 3);
}

TEST_CASE("a drone comes down level with the runner, where it can be shot") {
    auto game = arena(".......D..\n..........\n..........\nP.........\n##########");
    game.play("150 wait; shoot right 3");
    CHECK(game.named("drone").empty());
}

TEST_CASE("falling blocks and blasts destroy turrets") {
    const char* script = GENERATE("1 place stone square 32 112 16; 60 wait", "1 blast 140 80");
    auto game = hall("...L...");
    game.play(script);
    CHECK(game.named("laser_turret").empty());
}

TEST_CASE("only falling blocks hurt the boss, which has three phases and seals the exit") {
    auto game = lair();
    game.launch_bullet({144, 270}, {0, -14});
    game.play("1 blast 144 260; goto 11 0");
    CHECK(present(game.the("warden").health).now == 6);
    CHECK_FALSE(game.won());

    for (const char* phase : {"warden", "warden_dented", "warden_raging"}) {
        CHECK(game.named(phase).size() == 1);
        CHECK(game.named("laser_turret").size() + game.named("buckshot_turret").size() <= 2);
        drop_a_block(game);
        drop_a_block(game);
    }
    CHECK(game.world.boss() == nullptr);
    CHECK(game.named("buckshot_turret").empty());
    game.play("goto 11 0; expect won");
}

TEST_CASE("a new enemy needs only data, and a mistake in it gets its line") {
    const DataCopy copy;
    copy.change(
        "actors.toml", "# Things",
        "[[actor]]\nname = 'mine'\nletter = 'Q'\ntouch = 'damage'\ndamage = 2\nhitbox = [[8, 8]]");
    const Catalog catalog = present(load_catalog(copy.assets()).value);
    TestGame game(present(parse_level("map = '''\nPq.E\n####'''", "mine", catalog).value), catalog,
                  0);
    game.play("20 right");
    CHECK(game.hearts() == 1);

    const auto [from, to, message] = GENERATE(table<std::string, std::string, std::string>(
        {{"letter = 'Q'", "letter = 'H'", "already stands for something"},
         {"shot = \"bolt\"", "shot = \"blot\"", "did you mean 'bolt'"},
         {"shot = \"bolt\"", "shot = \"drone\"", "cannot be a shot"},
         {"{ actor = \"laser_turret\"", "{ actor = \"warden\"", "cannot be a part"}}));
    const int line = copy.change("actors.toml", from, to);
    const std::string faults = text_of(load_catalog(copy.assets()).diagnostics);
    CHECK_THAT(faults, has_text(fmt::format("actors.toml:{}:", line)));
    CHECK_THAT(faults, has_text(message));
}

} // namespace
} // namespace kladfall
