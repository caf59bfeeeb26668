#include "render/sheets.hpp"
#include "run/deadline.hpp"
#include "run/replay_viewer.hpp"
#include "screens/router.hpp"
#include "ui/hud.hpp"
#include "ui/key_help.hpp"
#include "ui/timeline.hpp"
#include <algorithm>
#include <fmt/format.h>

namespace kladfall {
namespace {

class ReplayScreen : public Screen {
public:
    ReplayScreen(Ui& ui, Router& router, PlayContext& play, const Replay& replay)
        : ui_(ui), router_(router), play_(play), viewer_(replay, play_.effects) {
        play_.last_run = viewer_.shown();
    }

    void handle(const Gesture& gesture) override {
        constexpr Tick stride = 5 * Tick{ticks_per_second};
        const auto clicked = [&](std::size_t button) {
            return gesture.clicks() && button < buttons_.size() &&
                   buttons_[button].contains(gesture.pointer);
        };
        if (gesture.nav == Nav::back || gesture.presses(Action::menu) || clicked(0)) {
            router_.go_to_title();
            router_.open_replay_list();
        } else if (gesture.presses(Action::take_over) || clicked(1)) {
            wants_to_play_ = true;
        } else if (gesture.nav == Nav::confirm || gesture.presses(Action::fire) || clicked(2)) {
            paused_ = !paused_;
        } else if (gesture.nav == Nav::left || gesture.nav == Nav::right) {
            viewer_.seek(viewer_.position() + ((gesture.nav == Nav::left ? -1 : 1) *
                                               (paused_ ? ticks_per_second / 2 : stride)));
        } else if (gesture.nav == Nav::up || gesture.nav == Nav::down) {
            speed_ = std::clamp(speed_ * (gesture.nav == Nav::up ? 2 : 0.5F), 0.25F, 4.0F);
        } else if (clicked(3)) {
            speed_ = speed_ < 4 ? speed_ * 2 : 0.25F;
        } else if (gesture.presses(Action::restart)) {
            viewer_.seek(0);
        } else if (gesture.clicks() && timeline_.grown(10).contains(gesture.pointer)) {
            viewer_.seek(std::lround((gesture.pointer.x - timeline_.min.x) / timeline_.size().x *
                                     static_cast<float>(viewer_.length())));
        }
    }

    void tick(bool /*covered*/) override {
        Attempt& attempt = *viewer_.shown();
        attempt.game.settings = play_.effects;
        viewer_.work(deadline_in(viewer_.seeking() ? 0.010 : 0.004 / speed()));
        if (!viewer_.seeking() && std::exchange(wants_to_play_, false)) {
            hand_over();
            return;
        }
        moving_ = !paused_ && viewer_.step();
        if (!paused_ && !viewer_.seeking()) {
            ui_.play(attempt.game, ui_.viewport(attempt, 1).view);
        }
    }

    void draw(const Canvas& canvas) override {
        const Attempt& attempt = *viewer_.shown();
        const float blend = moving_ ? canvas.blend : 1;
        const Viewport view = ui_.viewport(attempt, blend);
        const Page page = canvas.display.page();
        canvas.display.draw_arena(attempt.game, view, blend);
        draw_hud(page, attempt.game, view, ui_.prompts());

        const Rect bar{{0, page.area().max.y - 62}, page.area().max};
        const float y = bar.min.y + 18;
        page.fill(bar, ink::night.faded(0.82F));
        page.picture(sheet::icon(moving_ ? sheet::Badge::play : sheet::Badge::pause), {28, y});
        const float clock = page.text(
            fmt::format("{} / {}", clock_text(viewer_.position()), clock_text(viewer_.length())),
            {bar.max.x - 16, y}, {20, ink::plain, Align::right});
        timeline_ = {{58, y - 3}, {bar.max.x - clock - 36, y + 3}};
        draw_timeline(page, timeline_,
                      {viewer_.length(), viewer_.position(), viewer_.ready(), viewer_.landmarks()});
        const Prompts prompts = ui_.prompts();
        buttons_ = draw_key_row(page,
                                {{prompts.back(), "back"},
                                 {prompts.name(Action::take_over), "take over"},
                                 {prompts.confirm(), paused_ ? "play " : "pause"},
                                 {"↑ ↓", fmt::format("speed {}×", speed_)},
                                 {"← →", "seek"}},
                                {bar.centre().x, bar.max.y - 17});
        if (const std::optional<Tick> tick = viewer_.first_difference()) {
            const Vec2 centre{bar.centre().x, hud_height + 22};
            page.panel(Rect::around(centre, {290, 16}));
            page.text(fmt::format("The replay differs from its record since tick {}, and plays on",
                                  *tick),
                      centre, {16, ink::alarm, Align::centre});
        }
    }

    [[nodiscard]] std::string title() const override {
        return viewer_.shown()->game.level.title + " (replay)";
    }

    [[nodiscard]] const Game* heard() const override { return &viewer_.shown()->game; }
    [[nodiscard]] float speed() const override { return paused_ || viewer_.seeking() ? 1 : speed_; }

private:
    void hand_over() {
        if (viewer_.shown()->game.world.outcome == Outcome::playing) {
            auto [attempt, history] = viewer_.hand_over();
            router_.take_over(std::move(attempt), std::move(history));
        } else {
            ui_.notices.announce("The level is over here; seek back first");
        }
    }

    Ui& ui_;
    Router& router_;
    PlayContext& play_;
    ReplayViewer viewer_;
    float speed_ = 1;
    bool paused_ = false;
    bool moving_ = false;
    bool wants_to_play_ = false; ///< it waits for a seek to end
    Rect timeline_;
    std::vector<Rect> buttons_;
};

} // namespace

void Router::watch_replay(const Replay& replay) {
    // A replay holds no pictures or sounds, so they come from the level, if that is here.
    const ListedLevel* listed = library_.find_play(replay.scenario.play);
    const std::optional<Replay> dressed =
        listed != nullptr
            ? read_replay(replay.script, library_.installation().catalog, listed->file).value
            : std::nullopt;
    ui_.stack.set_stage(
        std::make_unique<ReplayScreen>(ui_, *this, play_, dressed ? *dressed : replay));
}

} // namespace kladfall
