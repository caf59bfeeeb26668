#include "script/random_player.hpp"
#include "script/script_player.hpp"
#include "support/arena.hpp"
#include "support/catch.hpp"
#include "support/shipped.hpp"
#include "support/sitting.hpp"
#include <cmath>
#include <malloc.h>

namespace kladfall {
namespace {

bool is_finite(Vec2 point) {
    return std::isfinite(point.x) && std::isfinite(point.y);
}

/// What is wrong with the game, or "" if nothing is.
std::string_view sickness(Game& game) {
    World& world = game.world;
    bool finite = true;
    bool trapped = false;
    world.for_each_living([&](const Actor& actor) {
        const Walker& walker = actor.walker;
        finite = finite && is_finite(walker.feet) && is_finite(walker.velocity);
        const bool hangs = walker.stance == Stance::falling && walker.feet == walker.previous &&
                           walker.velocity.y == tuning::top_fall_speed;
        trapped = trapped || hangs || world.obstacles().blocked(walker.box().grown(-0.1F));
    });
    const auto look_at = [&](const Fragment& /*fragment*/, const Motion& motion) {
        finite = finite && is_finite(motion.pose.position) && std::isfinite(motion.pose.angle) &&
                 is_finite(motion.velocity);
    };
    for (const auto& [id, block] : world.blocks.space().bodies()) {
        look_at(block.fragment, block.motion);
    }
    if (world.tick % ticks_per_second == 0) {
        game.effects.rubble.for_each(look_at);
    }
    for (const auto& [id, entity] : world.entities) {
        finite = finite && is_finite(entity.position);
    }
    for (const Gbot& gbot : world.gbots) {
        finite = finite && is_finite(gbot.position);
    }
    if (!finite) {
        return "a number is not finite";
    }
    return trapped ? "an actor is trapped" : "";
}

/// Random play seldom gets far, so the solution first leads to some point of the level.
void lead_in(Game& game, const Shipped& one, Random& random) {
    if (one.level().mode == Mode::sandbox) {
        return;
    }
    ScriptPlayer player(script_from(one.script()));
    const Tick lead = random.below(static_cast<int>(one.level().par.value_or(1) * 2 / 3));
    while (const std::optional<Inputs> inputs = player.next(game.world)) {
        if (game.world.tick >= lead) {
            break;
        }
        step(game.world, *inputs);
    }
    game.catch_up_effects();
}

/// Goes round all the levels until it has played this many ticks at random.
void soak(Tick ticks, Tick ticks_a_visit) {
    const std::vector<Shipped> levels = shipped(std::nullopt);
    for (std::uint64_t seed = 0; ticks > 0; ++seed) {
        const Shipped& one = levels[seed % levels.size()];
        Random random(seed);
        RandomPlayer player(seed);
        Game game(one.level(), installed().catalog, seed, {random.chance(0.5F) ? 60.0F : 35.0F});
        lead_in(game, one, random);
        const World start = game.world;
        std::string_view wrong;
        for (Tick played = 0;
             played < ticks_a_visit && game.world.outcome == Outcome::playing && wrong.empty();
             ++played, --ticks) {
            if (played == ticks_a_visit * 2 / 3 && random.chance(0.3F)) {
                game.rewind_to(start);
            }
            game.step(player.next());
            wrong = sickness(game);
        }
        CAPTURE(one.name(), seed, game.world.tick, wrong);
        CHECK(wrong.empty());
    }
}

#ifdef KLADFALL_SANITIZE
extern "C" std::size_t __sanitizer_get_current_allocated_bytes();
#endif

std::size_t bytes_in_use() {
#ifdef KLADFALL_SANITIZE
    return __sanitizer_get_current_allocated_bytes();
#else
    return mallinfo2().uordblks + mallinfo2().hblkhd;
#endif
}

/// Through the real screens, with a frame drawn for each. Gives the growth of the heap in bytes.
std::int64_t growth_over_restarts(int restarts) {
    Sitting sitting;
    sitting.shell->ui().metrics.size = {640, 400};
    const Offscreen target(sitting.shell->ui().metrics.size);
    Display display(target.renderer(), installed().assets, installed().font);
    sitting.shell->router().fixed_seed = 0;
    sitting.shell->router().play_level({installed().levels / "25-short-fuse.toml"});
    const auto after = [&](int count) {
        for (; count > 0; --count) {
            sitting.hold(SDL_SCANCODE_RIGHT, 10);
            sitting.hold(SDL_SCANCODE_SPACE, 60);
            display.clear();
            sitting.shell->draw(display, 1);
            sitting.shell->ui().cues.clear(); // as the main loop does when it plays them
            sitting.hold(SDL_SCANCODE_R);
            REQUIRE(sitting.tick() < 5);
        }
        return static_cast<std::int64_t>(bytes_in_use());
    };
    const std::int64_t warm = after(5);
    REQUIRE(warm > 0); // under a sanitizer, the C library's own count stays at 0
    return after(restarts) - warm;
}

constexpr std::int64_t heap_noise = 100'000; // bytes

TEST_CASE("random play in every level traps no one and keeps all numbers finite") {
    soak(20'000, 400);
}

TEST_CASE("restarting a level keeps no memory") {
    CHECK(growth_over_restarts(20) < heap_noise);
}

TEST_CASE("a million ticks of random play", "[.soak]") {
    soak(1'000'000, 1500);
}

TEST_CASE("a thousand restarts", "[.soak]") {
    const std::int64_t growth = growth_over_restarts(1000);
    fmt::print("The heap grew by {} bytes over 1,000 restarts.\n", growth);
    CHECK(growth < heap_noise);
}

} // namespace
} // namespace kladfall
