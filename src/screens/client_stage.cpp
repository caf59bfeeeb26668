#include "screens/menu_screen.hpp"
#include "screens/net_stage.hpp"
#include "screens/router.hpp"
#include <fmt/format.h>

namespace kladfall {
namespace {

class ClientStage : public NetStage {
public:
    ClientStage(Ui& ui, Router& router, PlayContext& play, const JoinOptions& options)
        : NetStage(ui, router, play), options_(options),
          client_(options, play_.library.installation().catalog) {}

    void tick(bool covered) override {
        const Viewport view =
            round_game_ && camera_ ? ui_.viewport(round_game_->game(), *camera_, 1) : Viewport{};
        const Inputs inputs =
            take_inputs(round_game_ ? &round_game_->game() : nullptr, view, covered);
        client_.step({inputs.runners[0], inputs.gbots[0]}, play_.effects);
        if (const std::optional<Disconnect> why = client_.disconnected()) {
            show_disconnect(*why);
            return;
        }
        if (round_game_ != client_.round_game()) {
            ui_.stack.pop_menus();
            round_game_ = client_.round_game();
            camera_.emplace(round_game_->game().world, round_game_->seat());
        }
        if (round_game_ && camera_) {
            camera_->follow(round_game_->game().world);
            ui_.play(round_game_->game(), view.view);
            notice_end(round_game_->game(), round_game_->level_text());
        }
    }

    void draw(const Canvas& canvas) override {
        if (round_game_ && camera_) {
            show(canvas, round_game_->game(), *camera_, client_.roster(), "",
                 !round_game_->has_begun());
        } else {
            const Page page = canvas.display.page();
            page.text(fmt::format("Calling {}…", options_.address.text()), page.area().centre(),
                      {24, ink::plain, Align::centre});
        }
    }

    [[nodiscard]] std::string title() const override {
        return round_game_ ? round_game_->game().level.title + " (joined)" : "Calling";
    }

    [[nodiscard]] Song song() const override {
        return round_game_ ? song_for(round_game_->game().world) : Song::piano;
    }

private:
    void show_disconnect(Disconnect why) {
        router_.go_to_title();
        // The menu outlives this screen, so its callbacks must not hold `this`.
        const auto back = [&ui = ui_] { ui.stack.pop(); };
        const auto join = [&router = router_, options = options_](std::string code) {
            router.join_game({options.address, std::move(code), options.name});
        };
        const auto again = [join, code = options_.code] { join(code); };
        const auto ask = [&ui = ui_, join] { ask_for_text(ui, "Join code", "", join); };
        Menu::Content content{.heading = "Not connected",
                              .heading_colour = ink::alarm,
                              .paragraphs = {std::string(describe(why))},
                              .items = {why == Disconnect::wrong_code
                                            ? MenuItem{"Type it again", ask}
                                            : MenuItem{"Try again", again},
                                        {"Main menu", back}},

                              .cancel = back};
        open_menu(ui_, "Not connected", [content] { return content; });
    }

    std::vector<MenuItem> choices() override {
        return {{.label = "Settings",
                 .choose = [this] { router_.open_settings(); },
                 .help = "The host picks the next level"},
                {"Leave the game", [this] { router_.go_to_title(); }}};
    }

    JoinOptions options_;
    Client client_;
    std::shared_ptr<ClientGame> round_game_;
    std::optional<Camera> camera_;
};

} // namespace

bool Router::join_game(const JoinOptions& options) {
    return try_stage<ClientStage>(ui_, *this, play_, options);
}

} // namespace kladfall
