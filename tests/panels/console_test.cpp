#include "base/text.hpp"
#include "panels/console.hpp"
#include "support/arena.hpp"
#include "support/sdl_events.hpp"

namespace kladfall {
namespace {

struct ConsoleUser {
    TestGame game = arena("......\nP..B.O\n######");
    std::deque<Order> orders;
    DebugContext context{game, game.settings, orders, {48, 16}};
    Console console;

    void press(SDL_Keycode key) {
        SDL_Event event = key_event(SDL_KEYDOWN, SDL_SCANCODE_UNKNOWN);
        event.key.keysym.sym = key;
        console.handle(event, context);
    }

    void type(std::string_view text) {
        for (const std::string_view letter : characters(text)) {
            SDL_Event event{};
            event.text = {.type = SDL_TEXTINPUT};
            std::ranges::copy(letter, std::begin(event.text.text));
            console.handle(event, context);
        }
    }

    /// Gives the reply, after the tick that follows.
    std::string enter(std::string_view line) {
        type(line);
        press(SDLK_RETURN);
        game.step({.order = orders.empty() ? std::nullopt : std::optional(orders.front())});
        orders.clear();
        const Reply& reply = console.log().back();
        return (reply.failed ? "error: " : "") + reply.text;
    }
};

TEST_CASE("the console bonds, pins and ties blocks, and tells the joints' loads") {
    ConsoleUser user;
    CHECK_THAT(user.enter("pin 1 0"), has_text("error: there is no bearing block there"));
    for (const char* line : {"bond 5 1", "pin 5 1", "rope 5 1 4 0"}) {
        CHECK_THAT(user.enter(line), has_text("done"));
    }
    CHECK_THAT(user.enter("structure_status"),
               has_text("structures: 1\njoints: 2\nhinge at [5, 1]: carries"));
}

TEST_CASE("the status commands tell the live figures") {
    ConsoleUser user;
    user.game.play("shoot right 4; shoot left 2");
    const std::string debris =
        fmt::format("live debris: {} of 500", user.game.effects.debris.live().size());
    CHECK_THAT(user.enter("destruction_status"), has_text("wooden_crate") && has_text(debris) &&
                                                     has_text("total destructions: 1") &&
                                                     has_text("lifetime multiplier: 1"));
    user.enter("clear_decals");
    user.enter("spawn_decal scorch 5 1");
    user.enter("paint_decal chalk_skull 0.5");
    CHECK_THAT(user.enter("decal_status"), has_text("active decals: 2 of 512") &&
                                               has_text("hole_metal") && has_text("mappings: ") &&
                                               has_text("for 15 s, then gone in 3 s"));
    CHECK_FALSE(user.game.world.tampered);
}

TEST_CASE("set changes a limit, and a faulty line changes nothing") {
    ConsoleUser user;
    for (const char* line : {"set decal_cap 7", "SET Debris_Lifetime 0.5", "set block_budget 9"}) {
        user.enter(line);
    }
    for (const char* line : {"set decal_cap -1", "set decal_cap 8 9", "set debris_lifetime nan",
                             "set decal_kap 1", "sett", "spawn_block {} %s", "blast 99 0",
                             "spawn_block stone 3 1", "destroy_block 1 1"}) {
        CHECK_THAT(user.enter(line), has_text("error: "));
    }
    CHECK(user.game.effects.decals.limits().capacity == 7);
    CHECK(user.game.settings.debris.lifetime_multiplier == 0.5F);
    CHECK(user.game.settings.size.block_budget == 9);
    CHECK_FALSE(user.game.world.tampered);
}

TEST_CASE("a run in which the console changed the world earns no record") {
    ConsoleUser user;
    const auto [line, blocks] = GENERATE(table<std::string, int>({{"spawn_block", 2},
                                                                  {"spawn_block barrel 4 1", 2},
                                                                  {"destroy_block 5 1", 0},
                                                                  {"blast 2 0", 1}}));
    CHECK_THAT(user.enter(line), has_text("no record"));
    CHECK(user.game.bearing_count() == blocks);
    CHECK(user.game.world.tampered);
}

TEST_CASE("the console has help for each command, history, completion and editing") {
    ConsoleUser user;
    const std::string help = user.enter("help");
    for (const std::string_view name : console_command_names()) {
        CHECK_THAT(help, has_text(std::string(name)));
    }
    user.type("decal_s");
    user.press(SDLK_TAB);
    CHECK_THAT(user.enter(""), has_text("active decals"));
    user.press(SDLK_UP);
    user.press(SDLK_UP);
    user.type(" яж");
    user.press(SDLK_LEFT);
    user.press(SDLK_BACKSPACE);
    CHECK(user.console.line() == "help ж");
}

} // namespace
} // namespace kladfall
