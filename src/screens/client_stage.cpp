#include "screens/menu_screen.hpp"
#include "screens/net_stage.hpp"
#include "screens/routes.hpp"
#include <fmt/format.h>

namespace kladfall {
namespace {

class ClientStage : public NetStage {
public:
    ClientStage(Shell& owner, const JoinOptions& options)
        : NetStage(owner), options_(options), client_(options, owner.installation->catalog) {}

    void tick(bool /*covered*/) override {
        const Viewport view =
            round_game_ && camera_ ? view_of(round_game_->game(), *camera_, 1) : Viewport{};
        const Inputs inputs = shell->controls.take_tick({view.view.min, view.scale});
        client_.step({inputs.runners[0], inputs.gbots[0]}, shell->effects);
        if (const std::optional<Disconnect> why = client_.disconnected()) {
            show_disconnect(*why);
            return;
        }
        if (round_game_ != client_.round_game()) {
            shell->pop_menus();
            round_game_ = client_.round_game();
            camera_.emplace(round_game_->game().world, round_game_->seat());
        }
        if (round_game_ && camera_) {
            camera_->follow(round_game_->game().world);
            shell->hear(round_game_->game(), view.view);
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
        Shell& owner = *shell;
        go_to_title(owner);
        const auto back = [&owner] { owner.pop(); };
        const auto again = [&owner, options = options_] { join_game(owner, options); };
        const auto ask = [&owner, options = options_] {
            ask_for_text(owner, "Join code", "", [&owner, options](std::string code) {
                join_game(owner, {options.address, std::move(code), options.name});
            });
        };
        Menu::Content content{.heading = "Not connected",
                              .heading_colour = ink::alarm,
                              .paragraphs = {std::string(describe(why))},
                              .items = {why == Disconnect::wrong_code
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
    std::shared_ptr<ClientGame> round_game_;
    std::optional<Camera> camera_;
};

} // namespace

bool join_game(Shell& shell, const JoinOptions& options) {
    return try_stage<ClientStage>(shell, options);
}

} // namespace kladfall
