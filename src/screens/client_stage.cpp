#include "run/pack_sharing.hpp"
#include "screens/menu_screen.hpp"
#include "screens/net_stage.hpp"
#include "screens/router.hpp"
#include <fmt/format.h>

namespace kladfall {
namespace {

class ClientStage : public NetStage {
public:
    ClientStage(Ui& ui, Router& router, PlayContext& play, Library& library,
                const JoinOptions& options)
        : NetStage(ui, router, play), library_(library), options_(options),
          client_(options, library.installation().catalog, finder_in(library.folders())) {}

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
            if (const std::optional<PackOffer>& offer = client_.offer();
                offer && offer->digest != declined_) {
                offer_pack(*offer);
            }
        }
        if (const std::optional<std::string> zip = client_.take_pack(); zip && install(*zip)) {
            return;
        }
        if (round_game_ && camera_) {
            camera_->follow(round_game_->game().world);
            ui_.play(round_game_->game(), view.view);
            notice_end(round_game_->game());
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

    [[nodiscard]] const Game* heard() const override {
        return round_game_ ? &round_game_->game() : nullptr;
    }

private:
    void offer_pack(const PackOffer& offer) {
        open_menu(ui_, "The host's pack", [this, offer] {
            const auto decline = [this, offer] {
                declined_ = offer.digest;
                ui_.stack.pop();
            };
            const Manifest manifest = manifest_of(offer);
            const bool has_other = !versions_of_pack(library_.folders(), manifest).empty();
            Menu::Content content{
                .heading = "The host's pack",
                .paragraphs = {fmt::format(
                    "This level is from {}. {}", credit_of(manifest),
                    has_other ? "You have another version, which the host's would replace."
                              : "You do not have that pack.")},
                .width = 620,
                .items = {{.label =
                               fmt::format("Get it ({:.1f} MB)", std::max(offer.size / 1e6, 0.1)),
                           .choose = [this] { client_.fetch_pack(); },
                           .help = "It is checked, and put among your levels"},
                          {.label = "Play without it",
                           .choose = decline,
                           .help = "Stand-ins take the place of its pictures and sounds"}},
                .cancel = decline};
            if (const std::optional<float> share = client_.fetched_share()) {
                content.paragraphs.push_back(fmt::format("Fetching it: {:.0f}%", *share * 100));
                content.items = {{"Play meanwhile", decline}};
            }
            return content;
        });
    }

    /// True if it has, and so has joined anew, for the level to be read with its pictures.
    bool install(const std::string& zip) {
        const PackOffer offer = client_.offer().value_or(PackOffer{});
        const Parsed<InstalledPack> done =
            install_offered(zip, offer, library_.installation().catalog, library_.folders());
        ui_.warn(done.diagnostics);
        ui_.stack.pop_menus();
        declined_ = offer.digest;
        if (!done.value) {
            return false;
        }
        ui_.notices.announce(describe(*done.value));
        library_.refresh();
        return router_.join_game(options_);
    }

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
        std::vector<MenuItem> items{{.label = "Settings",
                                     .choose = [this] { router_.open_settings(); },
                                     .help = "The host picks the next level"},
                                    {"Leave the game", [this] { router_.go_to_title(); }}};
        if (const std::optional<PackOffer>& offer = client_.offer()) {
            items.insert(items.begin(),
                         {"Get the host's pack", [this, pack = *offer] { offer_pack(pack); }});
        }
        return items;
    }

    Library& library_;
    JoinOptions options_;
    Client client_;
    std::optional<std::uint64_t> declined_; ///< the digest of a pack that is not offered again
    std::shared_ptr<ClientGame> round_game_;
    std::optional<Camera> camera_;
};

} // namespace

bool Router::join_game(const JoinOptions& options) {
    return try_stage<ClientStage>(ui_, *this, play_, library_, options);
}

} // namespace kladfall
