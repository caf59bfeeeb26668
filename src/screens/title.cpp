#include "base/text.hpp"
#include "screens/medals.hpp"
#include "screens/menu_screen.hpp"
#include "screens/routes.hpp"
#include <algorithm>
#include <fmt/format.h>

namespace kladfall {
namespace {

/// The stage behind the title: the solutions of the campaign, one after another, in silence.
/// It keeps to the levels that the player has finished, and the first few, so as to spoil none.
class AttractMode : public Screen {
public:
    explicit AttractMode(Shell& shell) : shell_(&shell) { play_next(); }

    void handle(const Gesture& /*gesture*/) override {}

    void tick(bool /*covered*/) override {
        if (!attempt_) {
            return;
        }
        attempt_->game.settings = shell_->effects;
        attempt_->game.settings.shake = false;
        const std::optional<Inputs> inputs = attempt_->player.next(attempt_->game.world);
        attempt_->step(inputs.value_or(Inputs{}));
        if (!inputs && ++lingered_ > ticks_per_second) {
            play_next();
        }
    }

    void draw(const Canvas& canvas) override {
        if (attempt_) {
            // To the right, out from under the menu.
            Viewport view = shell_->viewport(*attempt_, canvas.blend);
            const float spare = view.view.max.x - attempt_->game.world.arena.bounds().max.x;
            view.view = view.view.moved({-std::floor(std::max(spare, 0.0F)), 0});
            canvas.display.draw_arena(attempt_->game, view, canvas.blend);
        }
    }

    [[nodiscard]] std::string title() const override { return "Main menu"; }

private:
    void play_next() {
        constexpr std::size_t lessons = 3;
        const std::vector<ListedLevel> levels = shell_->library.campaign();
        lingered_ = 0;
        attempt_.reset();
        for (std::size_t tries = 0; tries < levels.size() && !attempt_; ++tries) {
            const std::size_t index = (next_++ + lessons - 1) % levels.size();
            std::filesystem::path file = levels[index].file;
            if (index < lessons || shell_->profile.progress_in(levels[index].key).medals.finished) {
                attempt_ = launch({levels[index].file, file.replace_extension(".inputs")},
                                  shell_->installation->catalog, shell_->effects)
                               .value.value_or(nullptr);
            }
        }
    }

    Shell* shell_;
    std::shared_ptr<Attempt> attempt_;
    std::size_t next_ = 0;
    int lingered_ = 0;
};

/// The first level that is not finished yet, or else the first.
std::optional<MenuItem> continue_item(Shell& shell) {
    const std::vector<ListedLevel> levels = shell.library.campaign();
    if (levels.empty()) {
        return std::nullopt;
    }
    const auto open = std::ranges::find_if(levels, [&](const ListedLevel& level) {
        return !shell.profile.progress_in(level.key).medals.finished;
    });
    const ListedLevel& level = open != levels.end() ? *open : levels[0];
    return MenuItem{.label = &level == levels.data() ? "Play" : "Continue",
                    .choose = [&shell, file = level.file] { play_level(shell, {file}); },
                    .help = level.title};
}

Menu::Content title_menu(Shell& shell) {
    constexpr std::array<std::string_view, 3> seatings{"One player", "Two runners",
                                                       "Runner and GBot"};
    const auto group = [&shell](LevelGroup::Kind kind) {
        return [&shell, kind] { open_level_select(shell, kind); };
    };
    const auto reseat = [&shell] {
        Seating& players = shell.settings().players;
        players = static_cast<Seating>((static_cast<int>(players) + 1) % 3);
        shell.settings_changed();
    };
    Menu::Content content{.width = 420, .aside = true};
    content.items = {{"Choose a level", group(LevelGroup::Kind::chapter)},
                     {.label = "Sandbox",
                      .choose = group(LevelGroup::Kind::sandbox),
                      .help = "Build it, then bring it down"},
                     {"Your levels", group(LevelGroup::Kind::own)},
                     {.label = "Replays",
                      .choose = [&shell] { open_replay_list(shell); },
                      .help = "Watch a run, or take it over"},
                     {.label = std::string(name_of(shell.settings().players, seatings)),
                      .choose = reseat,
                      .help = "Choose to change who plays"},
                     {.label = "Network",
                      .choose = [&shell] { open_network_menu(shell); },
                      .help = "Host a game, or join one"},
                     {.label = "Editor",
                      .choose = [&shell] { shell.edit({}); },
                      .help = "Make a level of your own"},
                     {"Settings", [&shell] { open_settings(shell); }},
                     {"Quit", [&shell] { shell.quit(); }}};
    if (std::optional<MenuItem> first = continue_item(shell)) {
        content.items.insert(content.items.begin(), std::move(*first));
    }
    return content;
}

Menu::Content ending_menu(Shell& shell) {
    const std::vector<ListedLevel> levels = shell.library.campaign();
    const auto [won, all] = medal_count(levels, shell.profile);
    const auto leave = [&shell] { shell.pop(); };
    const auto picture = [](const Page& page, Rect box) {
        const Raster& art = page.painter.images.raster("ending.png");
        const Sprite sprite{"ending.png", {0, 0, art.width, art.height}};
        const float zoom =
            std::min(box.size().x / sprite.size().x, (box.size().y - 10) / sprite.size().y) *
            page.scale;
        page.painter.stretch(
            sprite, Rect::around(box.centre() * page.scale,
                                 sprite.size() * (zoom >= 1 ? std::floor(zoom) : zoom) / 2));
    };
    const bool roomy = shell.metrics.size.y / ui_scale(shell.metrics.size) >= 700;
    return {.heading = "The hoard is yours",
            .figure_height = roomy ? 410.0F : 280,
            .figure = picture,
            .paragraphs = {"The Warden is scrap, and it is morning. GBot would like to be oiled.",
                           fmt::format("You hold {} of the {} medals. Thank you for playing.", won,
                                       all)},
            .width = 1000,
            .items = {{"Main menu", leave}},
            .cancel = leave};
}

} // namespace

void go_to_title(Shell& shell) {
    shell.set_stage(std::make_unique<AttractMode>(shell));
    open_menu(shell, "Main menu", [&shell] { return title_menu(shell); });
}

void show_ending(Shell& shell) {
    go_to_title(shell);
    open_menu(shell, "The end", [&shell] { return ending_menu(shell); });
}

} // namespace kladfall
