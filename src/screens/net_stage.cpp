#include "screens/net_stage.hpp"
#include "content/play_id.hpp"
#include "run/hosted_game.hpp"
#include "screens/medals.hpp"
#include "screens/menu_screen.hpp"
#include "script/expectation.hpp"
#include "ui/gbot_guides.hpp"
#include "ui/hud.hpp"
#include "ui/roster.hpp"
#include <fmt/format.h>

namespace kladfall {

std::optional<Scenario> Router::read_round(const std::filesystem::path& file) {
    library_.include_pack_of(file);
    Parsed<Scenario> read = load_round(file, library_.installation().catalog, fixed_seed);
    ui_.warn(read.diagnostics);
    return std::move(read.value);
}

void NetStage::handle(const Gesture& gesture) {
    if (gesture.presses(Action::menu) || gesture.presses(Control::key(SDL_SCANCODE_ESCAPE))) {
        open_menu(ui_, title() + " (menu)", [this] {
            Menu::Content content{.heading = "The game goes on",
                                  .items = choices(),
                                  .keys = prompts().overview(),
                                  .cancel = [this] { ui_.stack.pop(); }};
            content.items.insert(content.items.begin(), {"Resume", content.cancel});
            return content;
        });
    } else if (gesture.signal) {
        play_.controls.handle(*gesture.signal);
    }
}

Inputs NetStage::take_inputs(const Game* game, const Viewport& view, bool covered) {
    Inputs inputs = play_.controls.take_tick({view.view.min, view.scale});
    if (covered || game == nullptr) {
        pilots_ = {};
        return {};
    }
    pilots_.steer(inputs, play_.controls.mouse(), game->world, game->viewer.value_or(0));
    return inputs;
}

void NetStage::show(const Canvas& canvas, const Game& game, const Camera& camera,
                    const message::Roster& roster, const std::string& heading, bool waiting) const {
    const Viewport view = ui_.viewport(game, camera, canvas.blend);
    canvas.display.draw_game(game, view, canvas.blend, prompts());
    std::vector<RosterEntry> players;
    players.reserve(roster.players.size());
    for (const message::Roster::Player& player : roster.players) {
        players.push_back({player.seat, player.name, player.ping});
    }
    const Page page = canvas.display.page();
    if (const std::size_t own = game.viewer.value_or(0); own < game.world.gbots.size()) {
        draw_gbot_guides(page, view, game.world, game.world.gbots[own], pilots_.each[0]);
    }
    draw_roster(page, game, view, canvas.blend, players, heading);
    if (waiting && !canvas.covered) {
        page.panel(Rect::around(page.area().centre(), {190, 26}), 0.9F);
        page.text("Waiting for more players", page.area().centre(), {24, ink::gold, Align::centre});
    }
}

void NetStage::notice_end(const Game& game) {
    constexpr int result_delay = 50;
    ticks_over_ = game.world.outcome == Outcome::playing ? 0 : ticks_over_ + 1;
    if (ticks_over_ != result_delay) {
        return;
    }
    LevelProgress earned = progress_of(game.level, game.world);
    earned.best.reset();
    if (const ListedLevel* level = play_.library.find_play(play_id(game.level, *game.catalog));
        level != nullptr && earned.medals.finished) {
        play_.profile.add_result(level->identity, earned, "");
    }
    ui_.stack.pop_menus();
    open_menu(ui_, fmt::format("{} ({})", title(), outcome_name(game.world.outcome)),
              [this, &game, earned] {
                  if (game.world.outcome == Outcome::lost) {
                      return Menu::Content{.heading = defeat_heading(game.world),
                                           .heading_colour = ink::alarm,
                                           .items = choices()};
                  }
                  return Menu::Content{.heading = "Level complete",
                                       .figure_height = 132,
                                       .figure =
                                           [&game, earned](const Page& page, Rect box) {
                                               draw_results(page, box, game, earned.medals);
                                           },
                                       .width = 520,
                                       .items = choices()};
              });
}

} // namespace kladfall
