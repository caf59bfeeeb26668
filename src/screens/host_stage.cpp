#include "run/hosted_game.hpp"
#include "screens/net_stage.hpp"
#include "screens/router.hpp"
#include <fmt/format.h>

namespace kladfall {
namespace {

class HostStage : public NetStage {
public:
    HostStage(Ui& ui, Router& router, PlayContext& context, const HostOptions& options,
              Scenario first, std::size_t quorum)
        : NetStage(ui, router, context), game_(options, std::move(first), play_.effects, quorum) {}

    void tick(bool covered) override {
        Attempt& attempt = *game_.attempt;
        attempt.game.settings = play_.effects;
        const Viewport view = ui_.viewport(attempt.game, attempt.camera, 1);
        game_.step(take_inputs(&attempt.game, view, covered));
        ui_.play(attempt.game, view.view);
        play_.last_run = game_.attempt;
        for (std::string& news : game_.host.take_messages()) {
            ui_.notices.announce(std::move(news));
        }
        notice_end(attempt.game);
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

    [[nodiscard]] const Game* heard() const override { return &game_.attempt->game; }

private:
    void save_run() {
        if (game_.attempt->game.world.tick > 0) {
            play_.keep(play_.library.key_of(game_.attempt->scenario.source.file), *game_.attempt,
                       ui_.notices);
        }
    }

    void play(const std::filesystem::path& file) {
        if (std::optional<Scenario> round = router_.read_round(file)) {
            save_run();
            ui_.stack.pop_menus();
            game_.begin(std::move(*round), play_.effects);
        }
    }

    std::vector<MenuItem> choices() override {
        const std::filesystem::path file = game_.attempt->scenario.source.file;
        std::vector<MenuItem> items{
            {"Restart", [this, file] { play(file); }},
            {"Choose a level",
             [this, file] {
                 router_.open_level_select(
                     LevelGroup::Kind::chapter, file,
                     [this](const std::filesystem::path& picked) { play(picked); });
             }},
            {"Settings", [this] { router_.open_settings(); }},
            {"Close the game", [this] { router_.go_to_title(); }}};
        if (const ListedLevel* next = play_.library.after(file);
            next != nullptr && game_.attempt->game.world.outcome == Outcome::won) {
            items.insert(items.begin(),
                         {"Next: " + next->title, [this, level = next->file] { play(level); }});
        }
        return items;
    }

    HostedGame game_;
};

} // namespace

bool Router::host_game(const HostOptions& options, Scenario first, std::size_t quorum) {
    library_.include_pack_of(first.source.file);
    return try_stage<HostStage>(ui_, *this, play_, options, std::move(first), quorum);
}

} // namespace kladfall
