#include "screens/lookout.hpp"
#include "screens/planning_view.hpp"
#include "support/frames.hpp"
#include "support/shipped.hpp"
#include "support/sitting.hpp"

namespace kladfall {
namespace {

constexpr std::string_view moat = "title = 'Moat'\nmap = '''\n.P....E\n~######'''";

void open_own(const Sitting& player, std::string_view level) {
    player.folder.write("levels/4-own.toml", level);
    player.shell->library().refresh();
    player.open("4-own.toml");
}

/// In the level of `open_own`, as it is on the disk.
LevelProgress saved_progress(const Sitting& player) {
    return Profile(player.shell->profile().folders())
        .progress_in(present(Scenario::from_file(player.folder.path("levels/4-own.toml"),
                                                 installed().catalog)
                                 .value)
                         .play);
}

void lose_all_lives(const Sitting& player) {
    for (int ticks = 0; player.title() == "Moat" && ticks < 2000; ++ticks) {
        player.hold(SDL_SCANCODE_LEFT);
    }
    REQUIRE(player.title() == "Moat (lost)");
}

TEST_CASE("rewind starts gently, and reaches the start of three minutes within eight seconds") {
    const Sitting player;
    player.open("3-last.toml");
    player.hold(SDL_SCANCODE_LSHIFT, 45 * ticks_per_second);
    REQUIRE(player.tick() == 180 * Tick{ticks_per_second});
    player.hold(SDL_SCANCODE_BACKSPACE, ticks_per_second);
    CHECK(player.tick() == 178 * Tick{ticks_per_second});
    player.wait(1);
    player.hold(SDL_SCANCODE_BACKSPACE, 8 * ticks_per_second);
    CHECK(player.tick() == 0);
}

TEST_CASE("a lost game is rewound by the key or from its menu, and can then be won") {
    const Sitting player;
    open_own(player, moat);
    lose_all_lives(player);
    if (GENERATE(false, true)) {
        player.hold(SDL_SCANCODE_BACKSPACE, 40);
    } else {
        player.choose(1);
    }
    REQUIRE(player.title() == "Moat");
    player.hold(SDL_SCANCODE_RIGHT, 400);
    CHECK(player.title() == "Moat (won)");
    CHECK(saved_progress(player).medals.finished);
}

TEST_CASE("fast-forward makes four ticks of each, and earns and loses nothing") {
    const auto win = [](bool hurried) {
        const Sitting player;
        player.open("3-last.toml");
        if (hurried) {
            player.shell->handle(key_event(SDL_KEYDOWN, SDL_SCANCODE_LSHIFT));
        }
        player.hold(SDL_SCANCODE_RIGHT, hurried ? 50 : 200);
        REQUIRE(player.game().world.outcome == Outcome::won);
        return player.standing("3-last.toml");
    };
    CHECK(win(true) == win(false));
}

TEST_CASE("a key that 1.0's settings gave another use does not also fast-forward") {
    Settings settings;
    CHECK(read_settings("format = 1\n[keys]\nfire = ['Left Shift']", "s", settings).empty());
    CHECK_FALSE(settings.bindings.binds(Action::fast_forward, Control::key(SDL_SCANCODE_LSHIFT)));
    CHECK(settings.bindings.of(Action::fast_forward).size() == 1); // the gamepad's
}

TEST_CASE("a way out is offered at once in a pit, and quietly after a death or a stand-still") {
    using enum Lookout::Offer;
    auto game = arena("E..P..\n#H###.\n.H.#..\n~#####");
    Lookout lookout;
    bool acts = true;
    game.after_each_tick = [&] { lookout.watch(game.world, acts); };
    game.play("600 up");
    CHECK(lookout.offer() == none);
    acts = false;
    game.play("480 wait");
    CHECK(lookout.offer() == quiet);
    acts = true;
    game.play("goto 1 2");
    CHECK(lookout.offer() == none);
    game.play("40 left");
    REQUIRE_FALSE(game.runner().alive());
    CHECK(lookout.offer() == quiet);
    game.play("400 up");
    CHECK(lookout.offer() == none);
    game.play("goto 5 2; 10 wait");
    CHECK(lookout.offer() == stuck);
}

TEST_CASE("a click sends GBot to that place, and a press that is held does not") {
    const Sitting player;
    player.open("3-last.toml");
    player.hold(SDL_SCANCODE_SPACE, 20);
    const Vec2 start = player.game().world.gbots[0].position;
    const Vec2 place{400, 16};
    const Vec2 pointer =
        player.shell->ui().viewport(*player.shell->play().last_run, 1).to_window(place);
    const auto [x, y] = Pixels::nearest(pointer);
    player.shell->handle(button_event(SDL_MOUSEBUTTONDOWN, SDL_BUTTON_LEFT, x, y));
    player.wait(60);
    player.shell->handle(button_event(SDL_MOUSEBUTTONUP, SDL_BUTTON_LEFT, x, y));
    player.wait(60);
    CHECK(player.game().world.gbots[0].position == start);

    player.click(pointer);
    player.wait(60);
    CHECK(length(player.game().world.gbots[0].position - place) < 1.5F);
}

TEST_CASE("a guard's touch takes a life, and shows no lost hearts") {
    const Sitting player;
    open_own(player, "map = '''\nP.X.E\n#####'''");
    player.hold(SDL_SCANCODE_RIGHT, 30);
    REQUIRE(player.game().world.runners[0].death == Death::caught);
    const Raster caught = player.look();

    open_own(player, "map = '''\nP.....L.E\n#########'''");
    for (int ticks = 0; ticks < 3000 && player.game().world.runners[0].alive(); ++ticks) {
        player.hold(SDL_SCANCODE_UP);
    }
    REQUIRE(player.game().world.runners[0].death == Death::shot);
    const Raster shot = player.look();
    CHECK(differences(caught, shot, {{0, 0}, {56, 30}}).empty());        // the lives
    CHECK(differences(caught, shot, {{60, 0}, {120, 30}}).size() > 100); // the hearts
}

TEST_CASE("hints come in steps, which a restart does not take back") {
    const Sitting player;
    open_own(player, "hint = 'New.'\nnudge = 'Go right.'\n" + std::string(moat));
    player.folder.write("levels/4-own.inputs", "goto 6 0");
    const auto advice = [&] { return player.shell->play().guide.advice(player.game().level, {}); };
    CHECK(advice() == std::vector<std::string>{"New."});
    player.hold(SDL_SCANCODE_ESCAPE);
    player.choose(2);
    player.hold(SDL_SCANCODE_R);
    CHECK(advice() == std::vector<std::string>{"New.", "Go right."});
    player.hold(SDL_SCANCODE_ESCAPE);
    player.choose(2);
    CHECK(advice().size() == 3);
}

TEST_CASE("the way shows GBot's path and cuts, pushes and shots") {
    const Scenario scenario = present(
        Scenario::from_text({"l", "map = '''\nR...%.....\nP.B...O..E\n########.#\n##########'''"},
                            installed().catalog)
            .value);
    const RouteTrace route = trace_route(scenario, own_script("fly 5 0; shoot right 4; 400 right"));
    CHECK(route.wins);
    CHECK(route.shots.size() == 4);
    CHECK_FALSE(route.pushes.empty());
    CHECK(route.flight.size() > 10);
    REQUIRE(route.cuts.size() == 1);
    CHECK(Cell{4, 0}.rect().grown(1).contains(route.cuts[0]));
}

TEST_CASE("a run taken over from the solution is skipped, through any number of replays") {
    const Sitting player;
    open_own(player, moat);
    player.folder.write("levels/4-own.inputs", "goto 6 0");
    const bool had_medals = GENERATE(false, true);
    if (had_medals) {
        player.hold(SDL_SCANCODE_RIGHT, 60);
        player.hold(SDL_SCANCODE_R);
    }
    const LevelProgress before = saved_progress(player);
    for (const int item : {2, 3}) { // Show the way, and Watch the solution
        player.hold(SDL_SCANCODE_ESCAPE);
        player.choose(item);
    }
    for (int replays = 0; replays < 2; ++replays) {
        REQUIRE(player.title() == "Moat (replay)");
        player.wait(20);
        player.hold(SDL_SCANCODE_T);
        player.hold(SDL_SCANCODE_RIGHT, 200);
        REQUIRE(player.title() == "Moat (won)");
        LevelProgress expected = before;
        expected.skipped = !had_medals;
        CHECK(saved_progress(player) == expected);
        player.choose(-4); // Watch the replay
    }
}

TEST_CASE("the title's show is a level of its own, and plays to its end") {
    const std::filesystem::path folder = installed().assets / "title";
    const auto show =
        launch({folder / "show.toml", folder / "show.inputs"}, installed().catalog, {});
    Attempt attempt = std::move(*present(show.value));
    while (const std::optional<Inputs> inputs = attempt.player.next(attempt.game.world)) {
        attempt.skip(*inputs);
    }
    CHECK(attempt.game.world.outcome == Outcome::won);
    for (const Shipped& one : shipped(std::nullopt)) {
        CHECK(one.level().tiles != attempt.game.level.tiles);
    }
}

TEST_CASE("while one plans, every shipped arena lies whole beside the sidebar") {
    const Vec2 window =
        GENERATE(Vec2{1280, 720}, Vec2{1024, 600}, Vec2{1920, 1080}, Vec2{1280, 1024});
    for (const Shipped& one : shipped()) {
        const Attempt attempt(one.scenario, {});
        const Viewport view = PlanningView(true).viewport(window, attempt, 1);
        const Rect arena = attempt.game.world.arena.bounds();
        const Rect room =
            Rect{{sidebar_width_in_play * ui_scale(window), 0}, window}.grown(view.scale + 1);
        CAPTURE(one.name(), window);
        CHECK(room.contains(view.to_window(arena.min)));
        CHECK(room.contains(view.to_window(arena.max)));
    }
}

TEST_CASE("a large arena is panned in the pause, and the game stays still") {
    const Sitting player;
    open_own(player,
             "map = '''\nRP" + std::string(150, '.') + "E\n" + std::string(153, '#') + "'''");
    player.hold(SDL_SCANCODE_ESCAPE);
    player.wait(20);
    const Rect right_half{{700, 100}, {1280, 720}};
    const Raster before = player.look();
    player.hold(SDL_SCANCODE_J, 30); // there is nothing further left
    CHECK(differences(before, player.look(), right_half).empty());
    player.hold(SDL_SCANCODE_L, 300);
    CHECK_FALSE(differences(before, player.look(), right_half).empty());
    CHECK(player.tick() == 0);
}

} // namespace
} // namespace kladfall
