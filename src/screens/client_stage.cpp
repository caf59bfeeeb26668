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
            show(canvas, guest_->game(), *camera_, client_.roster(), "", !guest_->has_begun());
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
        Menu::Content content{.heading = "Not connected",
                              .heading_colour = ink::alarm,
                              .paragraphs = {std::string(plain_words(why))},
                              .items = {why == Parting::wrong_code ? MenuItem{"Type it again", ask}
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

} // namespace

bool join_game(Shell& shell, const JoinOptions& options) {
    return try_stage<ClientStage>(shell, options);
}

} // namespace kladfall
