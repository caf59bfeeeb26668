#include "base/text.hpp"
#include "screens/medals.hpp"
#include "screens/menu_screen.hpp"
#include "screens/router.hpp"
#include <algorithm>
#include <fmt/format.h>

namespace kladfall {
namespace {

/// The stage behind the title: the solutions of the campaign, one after another, in silence.
/// It keeps to the levels that the player has finished, and the first few, so as to spoil none.
class AttractMode : public Screen {
public:
    AttractMode(const Ui& ui, const PlayContext& play) : ui_(ui), play_(play) { play_next(); }

    void handle(const Gesture& /*gesture*/) override {}

    void tick(bool /*covered*/) override {
        if (!attempt_) {
            return;
        }
        attempt_->game.settings = play_.effects;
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
            Viewport view = ui_.viewport(*attempt_, canvas.blend);
            const float spare = view.view.max.x - attempt_->game.world.arena.bounds().max.x;
            view.view = view.view.moved({-std::floor(std::max(spare, 0.0F)), 0});
            canvas.display.draw_arena(attempt_->game, view, canvas.blend);
        }
    }

    [[nodiscard]] std::string title() const override { return "Main menu"; }

private:
    void play_next() {
        constexpr std::size_t lessons = 3;
        const std::vector<ListedLevel> levels = play_.library.campaign();
        lingered_ = 0;
        attempt_.reset();
        for (std::size_t tries = 0; tries < levels.size() && !attempt_; ++tries) {
            const std::size_t index = (next_++ + lessons - 1) % levels.size();
            std::filesystem::path file = levels[index].file;
            if (index < lessons || play_.profile.progress_in(levels[index].key).medals.finished) {
                attempt_ = launch({levels[index].file, file.replace_extension(".inputs")},
                                  play_.library.installation().catalog, play_.effects)
                               .value.value_or(nullptr);
            }
        }
    }

    const Ui& ui_;
    const PlayContext& play_;
    std::shared_ptr<Attempt> attempt_;
    std::size_t next_ = 0;
    int lingered_ = 0;
};

} // namespace

Menu::Content Router::title_menu() {
    constexpr std::array<std::string_view, 3> seatings{"One player", "Two runners",
                                                       "Runner and GBot"};
    const auto group = [this](LevelGroup::Kind kind) {
        return [this, kind] { open_level_select(kind); };
    };
    const auto reseat = [this] {
        Seating& players = profile_.settings().players;
        players = static_cast<Seating>((static_cast<int>(players) + 1) % 3);
    };
    Menu::Content content{.width = 420, .aside = true};
    content.items = {
        {"Choose a level", group(LevelGroup::Kind::chapter)},
        {.label = "Sandbox",
         .choose = group(LevelGroup::Kind::sandbox),
         .help = "Build it, then bring it down"},
        {"Your levels", group(LevelGroup::Kind::own)},
        {.label = "Replays",
         .choose = [this] { open_replay_list(); },
         .help = "Watch a run, or take it over"},
        {.label = std::string(name_of(profile_.settings().players, seatings)),
         .choose = reseat,
         .help = "Choose to change who plays"},
        {.label = "Network",
         .choose = [this] { open_network_menu(); },
         .help = "Host a game, or join one"},
        {.label = "Editor", .choose = [this] { edit({}); }, .help = "Make a level of your own"},
        {"Settings", [this] { open_settings(); }},
        {"Quit", [this] { ui_.stack.quit(); }}};
    // Play starts the first level that is not finished yet, or else the first.
    const std::vector<ListedLevel> levels = library_.campaign();
    auto level = std::ranges::find_if(levels, [&](const ListedLevel& one) {
        return !profile_.progress_in(one.key).medals.finished;
    });
    level = level != levels.end() ? level : levels.begin();
    if (!levels.empty()) {
        content.items.insert(content.items.begin(),
                             {.label = level == levels.begin() ? "Play" : "Continue",
                              .choose = [this, file = level->file] { play_level({file}); },
                              .help = level->title});
    }
    return content;
}

void Router::go_to_title() {
    ui_.stack.set_stage(std::make_unique<AttractMode>(ui_, play_));
    open_menu(ui_, "Main menu", [this] { return title_menu(); });
}

void Router::show_ending() {
    const auto [won, all] = medal_count(library_.campaign(), profile_);
    const auto leave = [this] { ui_.stack.pop(); };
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
    Menu::Content content{
        .heading = "The hoard is yours",
        .figure = picture,
        .paragraphs = {"The Warden is scrap, and it is morning. GBot would like to be oiled.",
                       fmt::format("You hold {} of the {} medals. Thank you for playing.", won,
                                   all)},
        .width = 1000,
        .items = {{"Main menu", leave}},
        .cancel = leave};
    go_to_title();
    open_menu(ui_, "The end", [this, content]() mutable {
        content.figure_height =
            ui_.metrics.size.y / ui_scale(ui_.metrics.size) >= 700 ? 410.0F : 280;
        return content;
    });
}

} // namespace kladfall
