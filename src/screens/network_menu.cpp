#include "net/discovery.hpp"
#include "screens/menu_screen.hpp"
#include "screens/net_stage.hpp"
#include "screens/routes.hpp"
#include <fmt/format.h>
#include <random>

namespace kladfall {
namespace {

void host_level(Shell& shell, const std::filesystem::path& file) {
    if (std::optional<Scenario> round = read_round(shell, file)) {
        const std::string code = fmt::format("{:04}", std::random_device{}() % 10'000);
        host_game(shell, {{}, code, shell.player_name}, std::move(*round));
    }
}

void join_at(Shell& shell, Address address, bool needs_code) {
    const auto join = [&shell, address](std::string code) {
        join_game(shell, {address, std::move(code), shell.player_name});
    };
    needs_code ? ask_for_text(shell, "Join code, if there is one", "", join) : join("");
}

void join_typed(Shell& shell, const std::string& text) {
    if (const std::optional<Address> address = Address::parse(text)) {
        join_at(shell, *address, true);
    } else {
        shell.notices.announce("That is no address; write it as 192.168.1.5 or castle:47587");
    }
}

/// It searches the LAN only for as long as it is open.
class JoinMenu : public MenuScreen {
public:
    explicit JoinMenu(Shell& shell)
        : MenuScreen(shell, "Join a game", [this, &shell] { return compose(shell); }) {}

    void tick(bool /*covered*/) override { finder_.tick(); }

private:
    [[nodiscard]] Menu::Content compose(Shell& shell) const {
        const auto back = [&shell] { shell.pop(); };
        Menu::Content content{.heading = "Join a game", .width = 680, .cancel = back};
        for (const ServerInfo& game : finder_.games()) {
            content.items.push_back(
                {.label = fmt::format("{}: {}", game.host, game.level),
                 .choose = [&shell, game] { join_at(shell, game.address, game.needs_code); },
                 .value = fmt::format("{} of {}", game.players, max_runners),
                 .help = game.address.text()});
        }
        content.paragraphs = {content.items.empty() ? "Looking for games on your network…"
                                                    : "On your network:"};
        content.items.push_back(
            {"Type an address", [&shell] {
                 ask_for_text(shell, "The host's address", "",
                              [&shell](const std::string& text) { join_typed(shell, text); });
             }});
        content.items.push_back({"Back", back});
        return content;
    }

    LanBrowser finder_{lan_addresses()};
};

} // namespace

void open_network_menu(Shell& shell) {
    open_menu(shell, "Network", [&shell] {
        const auto back = [&shell] { shell.pop(); };
        const auto pick = [&shell](const std::filesystem::path& file) { host_level(shell, file); };
        const auto rename = [&shell](const std::string& name) {
            shell.player_name = tidy_name(name);
        };
        return Menu::Content{
            .heading = "Network",
            .paragraphs = {"Two to four players, in any level."},
            .width = 560,
            .items = {{.label = "Host a game",
                       .choose =
                           [&shell, pick] {
                               open_level_select(shell, LevelGroup::Kind::chapter, {}, pick);
                           },
                       .help = "Others join with the code that it shows"},
                      {"Join a game", [&shell] { shell.push(std::make_unique<JoinMenu>(shell)); }},
                      {"Your name",
                       [&shell, rename] {
                           ask_for_text(shell, "Your name", shell.player_name, rename);
                       },
                       tidy_name(shell.player_name)},
                      {"Back", back}},
            .cancel = back};
    });
}

} // namespace kladfall
