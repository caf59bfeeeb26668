#include "archive/zip.hpp"
#include "run/pack_store.hpp"
#include "support/sitting.hpp"
#include <fmt/format.h>

namespace kladfall {
namespace {

/// A pack whose stone and whose picture are its own.
std::string pack_with(const std::string& name, int density, Colour colour) {
    return write_zip(
        {{"pack.toml", fmt::format("name = '{}'", name)},
         {"data/materials.toml",
          fmt::format("[[material]]\nname = 'stone'\ndensity = {}\nenergy_threshold = 900\n"
                      "texture = 'blocks/stone.png'",
                      density)},
         {"data/themes.toml", "[[theme]]\nname = 'own'\nvista = 'sky.png'\nmusic = 'piano'"},
         {"images/sky.png", encode_png(Raster(4, 4, colour))},
         {"hall.toml", fmt::format("title = '{} hall'\ntheme = 'own'\nhorizon = 3\nmap = '''\n"
                                   "......\n......\nP.E..O\n######'''",
                                   name)}});
}

float first_mass(const Game& game) {
    return game.world.blocks.space().bodies().begin()->second.fragment.mass;
}

TEST_CASE("packs that are dropped on the window disturb neither each other nor the game") {
    const Sitting player;
    const Offscreen target(design_size);
    Display display(target.renderer(), player.installation.assets, player.installation.font);
    for (const auto& [name, density, colour] :
         {std::tuple{"Red", 30, Colour{200, 0, 0}}, std::tuple{"Blue", 90, Colour{0, 0, 200}}}) {
        player.drop(player.folder.write("sent.zip", pack_with(name, density, colour)));
        CHECK(player.title() == name);
        player.hold(SDL_SCANCODE_RETURN);
        CHECK(player.title() == fmt::format("{} hall", name));
        CHECK(first_mass(player.game()) == Approx(density));
        CHECK(player.shell->mix().song == "piano");
        player.shell->draw(display, 1);
        CHECK(std::ranges::count(target.picture().pixels, colour) > 10'000);
    }
    player.open("a.toml");
    const Materials& own = installed().catalog.materials;
    CHECK(first_mass(player.game()) == Approx(own[present(own.find("stone"))].density));
}

TEST_CASE("a pack is removed from the menu, and its records wait for its return") {
    const Sitting player;
    const std::string zip = player.folder.write("sent.zip", pack_with("Red", 30, {}));
    player.drop(zip);
    player.hold(SDL_SCANCODE_RETURN);
    player.hold(SDL_SCANCODE_RIGHT, 200);
    player.shell->router().go_to_title();
    for (const int item : {4, 0, 1, 1}) { // Packs, the pack, Remove, Remove it
        player.choose(item);
    }
    CHECK(installed_packs(player.shell->library().folders()).empty());
    player.drop(zip);
    CHECK(player.standing("pack/Red/hall.toml").medals.finished);
}

TEST_CASE("a level, a replay and a broken pack that are dropped are each opened as what they are") {
    const Sitting player;
    player.drop(player.folder.path("levels/1-one.toml"));
    CHECK(player.title() == "One");
    player.hold(SDL_SCANCODE_RIGHT, 200);
    player.drop(Profile::replays_in(player.shell->library().folders().best_runs()).at(0));
    CHECK_THAT(player.title(), has_text("replay"));
    player.drop(player.folder.write("sent.zip", "no zip"));
    CHECK(player.title() == "Not installed");
}

} // namespace
} // namespace kladfall
