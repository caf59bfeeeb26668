#include "run/hosted_game.hpp"
#include "screens/net_stage.hpp"
#include "screens/routes.hpp"
#include <fmt/format.h>

namespace kladfall {
namespace {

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
        for (std::string& news : game_.host.take_messages()) {
            shell->notices.announce(std::move(news));
        }
        notice_end(attempt.game, attempt.scenario.source.text);
    }

    void draw(const Canvas& canvas) override {
        const std::string& code = game_.host.options().code;
        show(
            canvas, game_.attempt->game, game_.attempt->camera, game_.host.roster(),
            fmt::format("Port {}{}{}", game_.host.port(), code.empty() ? "" : ", join code ", code),
            game_.waits());
    }

    void leave() override { save_run(); }
    [[nodiscard]] std::string title() const override {
        return game_.attempt->game.level.title + " (hosting)";
    }

    [[nodiscard]] Song song() const override { return song_for(game_.attempt->game.world); }

private:
    void save_run() {
        if (game_.attempt->game.world.tick > 0) {
            shell->profile.add_run(game_.attempt->scenario.source.file,
                                   game_.attempt->replay_text());
        }
    }

    void play(const std::filesystem::path& file) {
        if (std::optional<Scenario> round = read_round(*shell, file)) {
            save_run();
            shell->pop_menus();
            game_.begin(std::move(*round), shell->effects);
        }
    }

    std::vector<MenuItem> choices() override {
        const std::filesystem::path file = game_.attempt->scenario.source.file;
        std::vector<MenuItem> items{
            {"Restart", [this, file] { play(file); }},
            {"Choose a level",
             [this, file] {
                 open_level_select(*shell, LevelGroup::Kind::chapter, file,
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

} // namespace

bool host_game(Shell& shell, const HostOptions& options, Scenario first, std::size_t quorum) {
    return try_stage<HostStage>(shell, options, std::move(first), quorum);
}

} // namespace kladfall
