#include "support/arena.hpp"

namespace kladfall {
namespace {

TEST_CASE("a piece weighs 1 kg, lives 10 s and scatters by 5 unless its pattern says otherwise") {
    const Parsed<Patterns> patterns =
        parse_patterns("[[pattern]]\nname = 'p'\npiece = [{ sprite = 'icon.png' }]", "p.toml",
                       {installed().assets});
    const DebrisSpec piece = present(patterns.value).entries.at(0).pieces.at(0);
    CHECK(piece.mass == 1);
    CHECK(piece.lifetime == 10);
    CHECK(piece.scatter == 5);
}

TEST_CASE("debris flies along the hit") {
    const int side = GENERATE(-1, 1);
    auto game = arena(".......\nW..P..W\n#######");
    game.play(side < 0 ? "1 left fire" : "1 fire");
    game.wait_until([&] { return !game.effects.debris.live().empty(); });
    for (const Debris::Scrap& scrap : game.effects.debris.live()) {
        CHECK(scrap.motion.velocity.x * static_cast<float>(side) > 0);
    }
}

TEST_CASE("at most 500 pieces of debris live, and the oldest go first") {
    auto game = arena("...\n...\n###", {.mode = Mode::sandbox, .fps = 20});
    const std::deque<Debris::Scrap>& live = game.effects.debris.live();
    for (int block = 0; block < 110; ++block) {
        game.play("1 place stone square 32 48 48; 1 destroy 48 48");
        REQUIRE(live.size() <= 500);
    }
    CHECK(live.size() == 500);
    CHECK(live.back().age == 0);
    CHECK(live.front().age < 200);
    CHECK(std::ranges::is_sorted(live, std::greater{}, &Debris::Scrap::age));
}

TEST_CASE("the lifetime multiplier scales how long debris lasts") {
    const float multiplier = GENERATE(0.5F, 1.0F, 2.0F);
    auto game = arena(".....\n..U..\n#####");
    game.settings.debris.lifetime_multiplier = multiplier;
    game.play("1 destroy 80 50");
    game.wait_until([&] { return game.effects.debris.live().empty(); }, 2000);
    CHECK(to_seconds(game.world.tick - 1) == Approx(15 * multiplier)); // its wheels last longest
}

TEST_CASE("with an unknown pattern a thing still breaks, without debris") {
    auto game = arena("...\n###", {block_at(1, 0, 32, "stone", "pattern = 'vase'")});
    game.play("1 destroy 48 16");
    CHECK(game.squares_by_side() == std::map<int, int>{{16, 4}});
    CHECK(game.effects.debris.live().empty());
}

} // namespace
} // namespace kladfall
