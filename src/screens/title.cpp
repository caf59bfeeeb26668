#include "base/text.hpp"
#include "screens/menu_screen.hpp"
#include "screens/places.hpp"
#include "screens/router.hpp"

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
    // Play starts the first level that is neither finished nor skipped, or else the first.
    const std::vector<ListedLevel> levels = library_.main_path();
    const ListedLevel* unplayed = first_unplayed(levels, profile_);
    const ListedLevel* level = unplayed != nullptr ? unplayed : levels.data();
    const std::filesystem::path file = levels.empty() ? "" : level->file;
    Menu::Content content{.width = 420, .aside = true};
    content.items = {
        {"Choose a level", [this, file] { open_journey(place_of(file, library_).value_or(0)); }},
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
    if (!levels.empty()) {
        const bool first = level == levels.data();
        content.items.insert(
            content.items.begin(),
            {.label = first ? "Play" : "Continue",
             .choose = [this, file, first] { first ? show_opening(file) : play_level({file}); },
             .help = level->title});
    }
    return content;
}

void Router::go_to_title() {
    ui_.stack.set_stage(std::make_unique<AttractMode>(ui_, play_));
    open_menu(ui_, "Main menu", [this] { return title_menu(); });
}

} // namespace kladfall
