#include "base/text.hpp"
#include "screens/medals.hpp"
#include "screens/menu_screen.hpp"
#include "screens/router.hpp"
#include <algorithm>
#include <fmt/format.h>

namespace kladfall {
namespace {

/// The stage behind the title: a show in silence, on a level of its own, so as to spoil no puzzle.
class AttractMode : public Screen {
public:
    AttractMode(const Ui& ui, const PlayContext& play) : ui_(ui), play_(play) { begin(); }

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
            begin();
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
    void begin() {
        const Installation& files = play_.library.installation();
        lingered_ = 0;
        attempt_ = launch({files.assets / "title/show.toml", files.assets / "title/show.inputs"},
                          files.catalog, play_.effects)
                       .value.value_or(nullptr);
    }

    const Ui& ui_;
    const PlayContext& play_;
    std::shared_ptr<Attempt> attempt_;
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
        {.label = "Packs",
         .choose = [this] { open_pack_list(); },
         .help = "Levels that others have made"},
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
    // Play starts the first level that is neither finished nor skipped, or else the first.
    const std::vector<ListedLevel> levels = library_.campaign();
    auto level = std::ranges::find_if(levels, [&](const ListedLevel& one) {
        const LevelProgress progress = profile_.progress_in(one.identity.play);
        return !progress.medals.finished && !progress.skipped;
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
