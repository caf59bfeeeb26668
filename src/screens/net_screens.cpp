#include "run/hosted_game.hpp"
#include "screens/medals.hpp"
#include "screens/menu_screen.hpp"
#include "screens/routes.hpp"
#include "script/expectation.hpp"
#include "ui/hud.hpp"
#include "ui/roster.hpp"
#include <fmt/format.h>
#include <random>

namespace kladfall {
namespace {

/// What the host's and a client's stages share. Neither pauses: a menu only lets go of the
/// controls.
class NetStage : public Screen {
public:
    explicit NetStage(Shell& owner) : shell(&owner) { owner.last_run.reset(); }

    void handle(const Gesture& gesture) override {
        if (gesture.presses(Action::menu) || gesture.presses(Control::key(SDL_SCANCODE_ESCAPE))) {
            open_menu(*shell, title() + " (menu)", [this] {
                Menu::Content content{.heading = "The game goes on",
                                      .items = choices(),
                                      .keys = shell->prompts().overview(),
                                      .cancel = [this] { shell->pop(); }};
                content.items.insert(content.items.begin(), {"Resume", content.cancel});
                std::erase_if(content.keys, [](const KeyHelp& key) {
                    return key.does == "hold to rewind" || key.does == "restart";
                });
                return content;
            });
        } else if (gesture.signal) {
            shell->controls.handle(*gesture.signal);
        }
    }

    [[nodiscard]] float speed() const override { return 1; }
    Resumption resumption(const Catalog& /*next*/) override {
        return {{}, {{"data", {}, "the data files cannot change during a network game"}}};
    }

protected:
    [[nodiscard]] virtual std::vector<MenuItem> choices() = 0;

    [[nodiscard]] Viewport view_of(const Game& game, const Camera& camera, float blend) const {
        return Viewport::fit(shell->metrics.size, game.world.arena.bounds(), camera.focus(blend));
    }

    void show(const Canvas& canvas, const Game& game, const Camera& camera,
              const message::Roster& roster, const std::string& heading) const {
        const Viewport view = view_of(game, camera, canvas.blend);
        Prompts prompts = shell->prompts();
        prompts.can_rewind = false;
        canvas.display.draw_game(game, view, canvas.blend, prompts);
        std::vector<Companion> players;
        players.reserve(roster.players.size());
        for (const message::Roster::Player& player : roster.players) {
            players.push_back({player.seat, player.name, player.ping});
        }
        draw_roster(canvas.display.page(), game, view, canvas.blend, players, heading);
    }

    /// Once a tick. A win earns its medals on every machine that has the level, but no time.
    void notice_end(const Game& game, const std::string& level_text) {
        constexpr int moment_to_take_it_in = 50;
        ticks_over_ = game.world.outcome == Outcome::playing ? 0 : ticks_over_ + 1;
        if (ticks_over_ != moment_to_take_it_in) {
            return;
        }
        Standing earned = standing_of(game.level, level_text, game.world);
        earned.best.reset();
        if (const ListedLevel* level = shell->library.find_edition(edition_of(level_text));
            level != nullptr && earned.medals.finished) {
            shell->profile.add_result(level->key, earned, "");
        }
        shell->pop_menus();
        open_menu(*shell, fmt::format("{} ({})", title(), outcome_name(game.world.outcome)),
                  [this, &game, earned] {
                      if (game.world.outcome == Outcome::lost) {
                          return Menu::Content{.heading = "Out of lives",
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

    Shell* shell;

private:
    int ticks_over_ = 0;
};

class HostStage : public NetStage {
public:
    HostStage(Shell& owner, const HostOptions& options, Scenario first, std::size_t quorum)
        : NetStage(owner), game_(options, std::move(first), owner.effects, quorum) {}

    void tick(bool /*covered*/) override {
        Attempt& attempt = *game_.attempt;
        attempt.game.settings = shell->effects;
        const Viewport view = view_of(attempt.game, attempt.camera, 1);
        game_.step(shell->controls.take_tick({view.view.min, view.scale}));
        shell->hear(attempt.game, view.view);
        shell->last_run = game_.attempt;
        for (std::string& news : game_.host.take_news()) {
            shell->notices.announce(std::move(news));
        }
        notice_end(attempt.game, attempt.scenario.source.text);
    }

    void draw(const Canvas& canvas) override {
        const std::string& code = game_.host.options().code;
        show(canvas, game_.attempt->game, game_.attempt->camera, game_.host.roster(),
             fmt::format("Port {}{}{}", game_.host.port(), code.empty() ? "" : ", join code ",
                         code));
    }

    void leave() override { keep_run(); }
    [[nodiscard]] std::string title() const override {
        return game_.attempt->game.level.title + " (hosting)";
    }
    [[nodiscard]] Song song() const override { return song_for(game_.attempt->game.world); }

private:
    void keep_run() {
        if (game_.attempt->game.world.tick > 0) {
            shell->profile.add_run(game_.attempt->scenario.source.file,
                                   game_.attempt->replay_text());
        }
    }

    void play(const std::filesystem::path& file) {
        Parsed<Scenario> read = Scenario::from_file(file, shell->installation->catalog);
        shell->warn(read.diagnostics);
        if (read.value) {
            keep_run();
            read.value->seed = std::random_device{}();
            shell->pop_menus();
            game_.begin(std::move(*read.value), shell->effects);
        }
    }

    std::vector<MenuItem> choices() override {
        const std::filesystem::path file = game_.attempt->scenario.source.file;
        std::vector<MenuItem> items{
            {"Restart", [this, file] { play(file); }},
            {"Choose a level",
             [this, file] {
                 open_level_select(*shell, Shelf::Kind::chapter, file,
                                   [this](const std::filesystem::path& picked) { play(picked); });
             }},
            {"Settings", [this] { open_settings(*shell); }},
            {"Close the game", [this] { go_to_title(*shell); }}};
        if (const ListedLevel* next = shell->library.after(file);
            next != nullptr && game_.attempt->game.world.outcome == Outcome::won) {
            items.insert(items.begin(),
                         {"Next: " + next->title, [this, level = next->file] { play(level); }});
        }
        return items;
    }

    HostedGame game_;
};

class ClientStage : public NetStage {
public:
    ClientStage(Shell& owner, const JoinOptions& options)
        : NetStage(owner), options_(options), client_(options, owner.installation->catalog) {}

    void tick(bool /*covered*/) override {
        const Viewport view = guest_ && camera_ ? view_of(guest_->game(), *camera_, 1) : Viewport{};
        const Inputs inputs = shell->controls.take_tick({view.view.min, view.scale});
        client_.step({inputs.runners[0], inputs.gbots[0]}, shell->effects);
        if (const std::optional<Parting> why = client_.parting()) {
            say_farewell(*why);
            return;
        }
        if (guest_ != client_.guest()) {
            shell->pop_menus();
            guest_ = client_.guest();
            camera_.emplace(guest_->game().world, guest_->seat());
        }
        if (guest_ && camera_) {
            camera_->follow(guest_->game().world);
            shell->hear(guest_->game(), view.view);
            notice_end(guest_->game(), guest_->level_text());
        }
    }

    void draw(const Canvas& canvas) override {
        if (guest_ && camera_) {
            show(canvas, guest_->game(), *camera_, client_.roster(),
                 guest_->has_begun() ? "" : "Waiting for more players");
        } else {
            const Page page = canvas.display.page();
            page.text(fmt::format("Calling {}…", options_.address.text()), page.area().centre(),
                      {24, ink::plain, Align::centre});
        }
    }

    [[nodiscard]] std::string title() const override {
        return guest_ ? guest_->game().level.title + " (joined)" : "Calling";
    }
    [[nodiscard]] Song song() const override {
        return guest_ ? song_for(guest_->game().world) : Song::piano;
    }

private:
    void say_farewell(Parting why) {
        Shell& owner = *shell;
        go_to_title(owner);
        const auto back = [&owner] { owner.pop(); };
        const auto again = [&owner, options = options_] { join_game(owner, options); };
        const auto ask = [&owner, options = options_] {
            ask_for_text(owner, "Join code", "", [&owner, options](std::string code) {
                join_game(owner, {options.address, std::move(code), options.name});
            });
        };
        const Menu::Content content{.heading = "Not connected",
                                    .heading_colour = ink::alarm,
                                    .paragraphs = {std::string(plain_words(why))},
                                    .items = {why == Parting::wrong_code
                                                  ? MenuItem{"Type it again", ask}
                                                  : MenuItem{"Try again", again},
                                              {"Main menu", back}},

                                    .cancel = back};
        open_menu(owner, "Not connected", [content] { return content; });
    }

    std::vector<MenuItem> choices() override {
        return {{.label = "Settings",
                 .choose = [this] { open_settings(*shell); },
                 .help = "The host picks the next level"},
                {"Leave the game", [this] { go_to_title(*shell); }}};
    }

    JoinOptions options_;
    Client client_;
    std::shared_ptr<Guest> guest_;
    std::optional<Camera> camera_;
};

template <typename Stage, typename... Arguments>
bool try_stage(Shell& shell, Arguments&&... arguments) {
    try {
        shell.set_stage(std::make_unique<Stage>(shell, std::forward<Arguments>(arguments)...));
        return true;
    } catch (const std::runtime_error& error) {
        shell.warn(std::array{Diagnostic{"kladfall", {}, error.what()}});
        return false;
    }
}

} // namespace

bool host_game(Shell& shell, const HostOptions& options, Scenario first, std::size_t quorum) {
    return try_stage<HostStage>(shell, options, std::move(first), quorum);
}

bool join_game(Shell& shell, const JoinOptions& options) {
    return try_stage<ClientStage>(shell, options);
}

} // namespace kladfall
