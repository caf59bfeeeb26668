#include "input/gbot_pilot.hpp"
#include "support/arena.hpp"
#include "support/random_level.hpp"
#include "support/structures.hpp"
#include "ui/gbot_guides.hpp"

namespace kladfall {
namespace {

constexpr std::string_view shaft_room = R"(
    ..R..
    .....
    ##.##
    ##.##
    .....
    #####)";

/// A real game, whose GBot is steered by a hand.
struct Flight {
    TestGame game;
    GbotPilot pilot;

    void steer(int ticks, Pixels hand, const MouseUse& mouse = {}) {
        for (; ticks > 0; --ticks) {
            const Pixels move = pilot.steer(game.world, game.gbot(), hand, mouse);
            game.play(fmt::format("1 gbot {} {}", move.x, move.y));
        }
    }

    void drag(int ticks, Pixels hand) { steer(ticks, hand, {.drags = true}); }

    void click(Vec2 place) {
        steer(1, {}, {.click = place});
        steer(200, {});
    }

    [[nodiscard]] Vec2 position() const { return game.gbot().position; }
};

TEST_CASE("GBot slips into a shaft from well off its middle, by drag and by key") {
    const int off = GENERATE(-22, -14, -8, 0, 8, 14, 22);
    const int speed = GENERATE(1, 4, 64);
    const bool by_mouse = GENERATE(false, true);
    CAPTURE(off, speed, by_mouse);
    Flight flight{arena(shaft_room)};
    flight.steer(1, {off, 0}, {by_mouse});
    flight.steer(by_mouse ? 128 / speed : 200, {0, speed}, {by_mouse});
    flight.steer(30, {});
    CHECK(cell_at(flight.position()).y == 4);
    if (by_mouse) { // and nothing of the drag is lost
        CHECK(length(flight.position() - Cell{2, 4}.centre() - Pixels{off, 0}.vec()) < 1);
    }
}

TEST_CASE("motion against a wall is made up once the way is free") {
    Flight flight{arena("R#...\n.#...\n.....\n#####")};
    flight.drag(10, {10, 0});
    CHECK(cell_at(flight.position()).x == 0);
    flight.drag(8, {0, 8});
    flight.drag(20, {});
    CHECK(length(flight.position() - Vec2{116, 80}) < 1);
}

TEST_CASE("GBot comes to rest wherever in a wall its target lies") {
    for (int x = 34; x < 128; x += 5) {
        for (int y = 54; y < 130; y += 7) {
            Flight flight{arena(shaft_room)};
            flight.drag(1, {x - 80, y - 16});
            flight.drag(40, {});
            const Vec2 rested = flight.position();
            flight.drag(1, {});
            CAPTURE(x, y);
            REQUIRE(length(flight.position() - rested) < 0.5F);
        }
    }
}

TEST_CASE("a click sends GBot round the blocks, and up to one that is clicked") {
    Flight flight{arena("......\n..%%..\nR.%%..\n######")};
    flight.click({170, 75});
    CHECK(length(flight.position() - Vec2{170, 75}) < 1);
    flight.click(Cell{3, 2}.centre());
    CHECK(flight.position().x == Approx(128 + 9).margin(1.5));
    CHECK(flight.game.seen<event::Destroyed>().empty());
    CHECK_FALSE(flight.pilot.target());
}

TEST_CASE("a click sends GBot round a rope") {
    Flight flight{arena("......\nR.....\n......\n......\n......\n######",
                        {block_at(2, 2, 32) + joint_at("rope", 2.5F, 0.1F, "to = [2.5, 2.5]")})};
    flight.click({170, 48});
    CHECK(length(flight.position() - Vec2{170, 48}) < 1);
    CHECK(space_of(flight.game).joints().size() == 1);
}

TEST_CASE("a click grinds nothing in any level at rest") {
    const int seed = GENERATE(range(0, 12));
    Level level = random_level(seed);
    level.guards.clear();
    level.spawns.clear();
    Flight flight{TestGame(level, installed().catalog, 0)};
    flight.game.play("300 wait");
    flight.game.history.clear();
    Random random(seed);
    for (int clicks = 0; clicks < 5 && flight.game.world.outcome == Outcome::playing; ++clicks) {
        const Vec2 size = flight.game.world.arena.bounds().size();
        const float x = random.between(0, size.x);
        flight.click({x, random.between(0, size.y)});
    }
    CHECK(std::ranges::none_of(flight.game.seen<event::Destroyed>(), [](const auto& destroyed) {
        return destroyed.block() != nullptr && destroyed.block()->cause == BreakCause::ground;
    }));
}

TEST_CASE("the cut that is shown is the one that the touch makes, at the cost that is shown") {
    const std::string stuff = GENERATE("stone", "wood", "glass");
    auto game = arena("......\nR.....\n......\n######", {block_at(2, 1, 64, stuff)});
    game.play("30 wait");
    CHECK_FALSE(preview_cut(game.world, game.gbot()));
    game.play("6 gbot 5 0");
    const CutPreview cut = present(preview_cut(game.world, game.gbot()));
    while (game.seen<event::Destroyed>().empty()) {
        game.play("1 gbot 1 0");
    }
    const std::vector<event::Destroyed> breaks = game.seen<event::Destroyed>();
    const std::vector<Piece>& children = breaks[0].block()->children;
    REQUIRE(cut.pieces.size() == children.size());
    for (std::size_t i = 0; i < children.size(); ++i) {
        CHECK(length(centroid(cut.pieces[i]) - children[i].motion.pose.position) < 0.5F);
    }
    CHECK(1 - game.gbot().battery == Approx(cut.cost * static_cast<float>(breaks.size())));
}

TEST_CASE("one sees and hears GBot being squeezed out and sent home") {
    auto game = arena("R........\n#######H#\nBBBBBBPH#\n#########");
    game.play("shoot left 24; fly 1 2");
    game.wait_until([&] { return game.gbot().position == game.gbot().start; }, 2000);
    CHECK(std::ranges::count(game.effects.cues, "respawn", &Cue::sound) == 1);
}

} // namespace
} // namespace kladfall
