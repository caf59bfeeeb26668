#include "render/images.hpp"
#include "screens/reloader.hpp"
#include "support/arena.hpp"
#include "support/catch.hpp"
#include "support/data_copy.hpp"
#include "support/sitting.hpp"

namespace kladfall {
namespace {

TEST_CASE("a picture that is saved beside the level is loaded again, and the run goes on") {
    Sitting player;
    Reloader reloader(*player.shell, player.installation);
    player.folder.write("levels/flag.png", encode_png({2, 2}));
    player.folder.write("levels/3-last.toml",
                        "map = '''\nP...E\n#####'''\n[[block]]\nat = [2, 0]\npicture = 'flag.png'");
    player.open("3-last.toml");
    player.hold(SDL_SCANCODE_LEFT, 5);
    CHECK_FALSE(reloader.poll());
    player.folder.write("levels/flag.png", encode_png({300, 200}));
    CHECK(reloader.poll());
    CHECK(player.tick() == 5);
}

TEST_CASE("a saved level is played at once, and a broken save shows over the last good one") {
    Sitting player;
    Reloader reloader(*player.shell, player.installation);
    player.open("3-last.toml");
    reloader.poll();
    player.folder.write("levels/3-last.toml", "title = 'New'\nmap = '''\nP......E\n########'''");
    reloader.poll();
    CHECK(player.title() == "New");

    player.hold(SDL_SCANCODE_LEFT, 5);
    player.folder.write("levels/3-last.toml", "map = 'P?E'");
    reloader.poll();
    CHECK_THAT(text_of(player.shell->ui().stack.reload_faults),
               has_text(":1:9: unknown map character"));
    player.wait(5);
    CHECK(player.tick() == 10);
    player.hold(SDL_SCANCODE_R);
    CHECK(player.title() == "New");

    player.folder.write("levels/3-last.toml", "title = 'Mended'\nmap = 'PE'");
    reloader.poll();
    CHECK(player.title() == "Mended");
    CHECK(player.shell->ui().stack.reload_faults.empty());
}

TEST_CASE("a level that is broken from the start is played once a save mends it") {
    Sitting player;
    Reloader reloader(*player.shell, player.installation);
    player.folder.write("levels/3-last.toml", "map = 'P?E'");
    player.open("3-last.toml");
    reloader.poll();
    CHECK(player.title() == "3-last.toml (has faults)");
    player.folder.write("levels/3-last.toml", "title = 'Mended'\nmap = 'PE'");
    reloader.poll();
    CHECK(player.title() == "Mended");
}

TEST_CASE("saved data files and images reach the running game") {
    const DataCopy copy;
    Sitting player;
    player.installation.assets = copy.assets();
    Reloader reloader(*player.shell, player.installation);
    player.open("3-last.toml");
    CHECK_FALSE(reloader.poll());
    const int line = copy.change("actors.toml", "speed = 6\n", "speed = -1\n");
    reloader.poll();
    CHECK(player.shell->ui().stack.reload_faults.at(0).position.line == line);
    copy.change("actors.toml", "speed = -1\n", "speed = 1.5\n");
    reloader.poll();
    player.hold(SDL_SCANCODE_RIGHT, 70);
    CHECK(player.game().world.runners[0].walker.cell().x == 2);

    copy.change("decals.toml", "opacity = ", "opacity = 0.125 # ");
    reloader.poll();
    CHECK(player.tick() == 70);
    CHECK(player.installation.catalog.decals != installed().catalog.decals);
    copy.write("assets/images/runner.png", "another picture");
    CHECK(reloader.poll());
}

TEST_CASE("the decal panel's unsaved changes outlast a save of any data file") {
    const DataCopy copy;
    Sitting player;
    player.installation.assets = copy.assets();
    Reloader reloader(*player.shell, player.installation);
    const auto materials = [&]() -> std::vector<DecalMaterial>& {
        return player.installation.catalog.decals.materials.entries;
    };
    materials().back().texture = materials().front().texture;
    copy.change("decals.toml", "opacity = ", "opacity = 0.125 # ");
    reloader.poll();
    copy.change("actors.toml", "speed = 6\n", "speed = 1.5\n");
    reloader.poll();
    CHECK(materials().back().texture == materials().front().texture);
    CHECK(std::ranges::count(materials(), 0.125F, &DecalMaterial::opacity) == 1);
}

void host_on_loopback(const Sitting& player) {
    Parsed<Scenario> level =
        Scenario::from_file(player.folder.path("levels/3-last.toml"), player.installation.catalog);
    REQUIRE(player.shell->router().host_game({present(Address::parse("127.0.0.1:0")), "", "Ada"},
                                             present(std::move(level.value))));
}

TEST_CASE("a game that starts on a stage without a level file is not reloaded") {
    Sitting player;
    Reloader reloader(*player.shell, player.installation);
    SECTION("a menu over the title") {
        player.shell->router().open_settings();
    }
    SECTION("a network game") {
        host_on_loopback(player);
    }
    const std::string title = player.title();
    reloader.poll();
    CHECK(player.title() == title);
    CHECK(player.shell->ui().stack.reload_faults.empty());
}

TEST_CASE("data that was saved during a network game is taken when it ends") {
    const DataCopy copy;
    Sitting player;
    player.installation.assets = copy.assets();
    Reloader reloader(*player.shell, player.installation);
    const auto speed = [&cast = player.installation.catalog.cast] {
        return cast.archetypes[cast.runner].speed;
    };
    const float before = speed();
    host_on_loopback(player);
    copy.change("actors.toml", "speed = 6\n", "speed = 1.5\n");
    reloader.poll();
    reloader.poll();
    CHECK(speed() == before);
    CHECK(player.shell->ui().stack.reload_faults.empty());
    player.shell->router().go_to_title();
    reloader.poll();
    CHECK(speed() == Approx(before / 4));
}

TEST_CASE("a stuck player can ask to see the way, and to watch it") {
    const Sitting player;
    player.open("3-last.toml");
    const auto route_pixels = [&] { return std::ranges::count(player.look().pixels, ink::gold); };
    const auto before = route_pixels();
    player.hold(SDL_SCANCODE_ESCAPE);
    player.choose(2);
    player.wait(200);
    CHECK(route_pixels() > before + 100);
    player.hold(SDL_SCANCODE_ESCAPE);
    player.choose(3);

    CHECK(player.title() == "Last (replay)");
}

} // namespace
} // namespace kladfall
