#include "net/discovery.hpp"
#include "screens/menu_screen.hpp"
#include "screens/net_stage.hpp"
#include "screens/router.hpp"
#include <fmt/format.h>
#include <random>

namespace kladfall {
namespace {

/// Searches the LAN for as long as it is open.
class JoinMenu : public MenuScreen {
public:
    JoinMenu(Ui& ui, Router& router, std::string name)
        : MenuScreen(ui, "Join a game", [this] { return compose(); }), ui_(ui), router_(router),
          name_(std::move(name)) {}

    void tick(bool /*covered*/) override { browser_.tick(); }

private:
    void join_at(Address address, bool needs_code) const {
        const auto join = [this, address](std::string code) {
            router_.join_game({address, std::move(code), name_});
        };
        needs_code ? ask_for_text(ui_, "Join code, if there is one", "", join) : join("");
    }

    void join_typed(const std::string& text) const {
        if (const std::optional<Address> address = Address::parse(text)) {
            join_at(*address, true);
        } else {
            ui_.notices.announce("That is no address; write it as 192.168.1.5 or castle:47587");
        }
    }

    [[nodiscard]] Menu::Content compose() const {
        const auto back = [this] { ui_.stack.pop(); };
        Menu::Content content{.heading = "Join a game", .width = 680, .cancel = back};
        for (const ServerInfo& game : browser_.games()) {
            content.items.push_back(
                {.label = fmt::format("{}: {}", game.host, game.level),
                 .choose = [this, game] { join_at(game.address, game.needs_code); },
                 .value = fmt::format("{} of {}", game.players, max_runners),
                 .help = game.address.text()});
        }
        content.paragraphs = {content.items.empty() ? "Looking for games on your network…"
                                                    : "On your network:"};
        content.items.push_back({"Type an address", [this] {
                                     ask_for_text(
                                         ui_, "The host's address", "",
                                         [this](const std::string& text) { join_typed(text); });
                                 }});
        content.items.push_back({"Back", back});
        return content;
    }

    Ui& ui_;
    Router& router_;
    std::string name_;
    LanBrowser browser_{lan_addresses()};
};

} // namespace

void Router::open_network_menu() {
    open_menu(ui_, "Network", [this] {
        const auto back = [this] { ui_.stack.pop(); };
        const auto pick = [this](const std::filesystem::path& file) {
            if (std::optional<Scenario> round = read_round(file)) {
                const std::string code = fmt::format("{:04}", std::random_device{}() % 10'000);
                host_game({{}, code, player_name_}, std::move(*round));
            }
        };
        const auto rename = [this](const std::string& name) { player_name_ = tidy_name(name); };
        return Menu::Content{
            .heading = "Network",
            .paragraphs = {"Two to four players, in any level."},
            .width = 560,
            .items = {{.label = "Host a game",
                       .choose = [this,
                                  pick] { open_level_select(LevelGroup::Kind::chapter, {}, pick); },
                       .help = "Others join with the code that it shows"},
                      {"Join a game",
                       [this] {
                           ui_.stack.push(std::make_unique<JoinMenu>(ui_, *this, player_name_));
                       }},
                      {"Your name",
                       [this, rename] { ask_for_text(ui_, "Your name", player_name_, rename); },
                       tidy_name(player_name_)},
                      {"Back", back}},
            .cancel = back};
    });
}

} // namespace kladfall
