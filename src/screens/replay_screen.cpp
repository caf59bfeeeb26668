#include "render/sheets.hpp"
#include "run/playback.hpp"
#include "screens/router.hpp"
#include "ui/hud.hpp"
#include "ui/key_help.hpp"
#include <algorithm>
#include <fmt/format.h>

namespace kladfall {
namespace {

class ReplayScreen : public Screen {
public:
    ReplayScreen(Ui& ui, Router& router, PlayContext& play, Replay replay)
        : ui_(ui), router_(router), play_(play), playback_(std::move(replay), play_.effects) {
        play_.last_run = playback_.attempt();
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
            hand_over();
        } else if (gesture.nav == Nav::confirm || gesture.presses(Action::fire) || clicked(2)) {
            paused_ = !paused_;
        } else if (gesture.nav == Nav::left || gesture.nav == Nav::right) {
            wanted_ =
                wanted_.value_or(playback_.tick()) +
                (gesture.nav == Nav::left ? -1 : 1) * (paused_ ? ticks_per_second / 2 : stride);
        } else if (gesture.nav == Nav::up || gesture.nav == Nav::down) {
            speed_ = std::clamp(speed_ * (gesture.nav == Nav::up ? 2 : 0.5F), 0.25F, 4.0F);
        } else if (clicked(3)) {
            speed_ = speed_ < 4 ? speed_ * 2 : 0.25F;
        } else if (gesture.presses(Action::restart)) {
            wanted_ = 0;
        } else if (gesture.clicks() && timeline_.grown(10).contains(gesture.pointer)) {
            wanted_ = std::lround((gesture.pointer.x - timeline_.min.x) / timeline_.size().x *
                                  static_cast<float>(playback_.length()));
        }
    }

    void tick(bool /*covered*/) override {
        if (const std::optional<Tick> target = std::exchange(wanted_, std::nullopt)) {
            playback_.seek(std::clamp<Tick>(*target, 0, playback_.length()));
            play_.last_run = playback_.attempt();
        }
        Attempt& attempt = *playback_.attempt();
        attempt.game.settings = play_.effects;
        moving_ = !paused_ && playback_.step();
        if (!paused_) {
            ui_.play(attempt.game, ui_.viewport(attempt, 1).view);
        }
    }

    void draw(const Canvas& canvas) override {
        const Attempt& attempt = *playback_.attempt();
        const float blend = moving_ ? canvas.blend : 1;
        const Viewport view = ui_.viewport(attempt, blend);
        const Page page = canvas.display.page();
        canvas.display.draw_arena(attempt.game, view, blend);
        draw_hud(page, attempt.game, view);

        const Rect bar{{0, page.area().max.y - 62}, page.area().max};
        const float y = bar.min.y + 18;
        page.fill(bar, ink::night.faded(0.82F));
        page.picture(sheet::icon(moving_ ? sheet::Badge::play : sheet::Badge::pause), {28, y});
        const float clock = page.text(
            fmt::format("{} / {}", clock_text(playback_.tick()), clock_text(playback_.length())),
            {bar.max.x - 16, y}, {20, ink::plain, Align::right});
        timeline_ = {{58, y - 3}, {bar.max.x - clock - 36, y + 3}};
        const float share = std::min(static_cast<float>(playback_.tick()) /
                                         static_cast<float>(std::max<Tick>(playback_.length(), 1)),
                                     1.0F);
        page.fill(timeline_, ink::rim);
        page.fill(Rect::sized(timeline_.min, {timeline_.size().x * share, 6}), ink::gold);
        page.fill(Rect::around({timeline_.min.x + timeline_.size().x * share, y}, {3, 9}),
                  ink::plain);
        const Prompts prompts = ui_.prompts();
        buttons_ = draw_key_row(page,
                                {{prompts.back(), "back"},
                                 {prompts.name(Action::take_over), "take over"},
                                 {prompts.confirm(), paused_ ? "play " : "pause"},
                                 {"↑ ↓", fmt::format("speed {}×", speed_)},
                                 {"← →", "seek"}},
                                {bar.centre().x, bar.max.y - 17});
        if (const std::optional<Tick> tick = playback_.first_difference()) {
            const Vec2 centre{bar.centre().x, hud_height + 22};
            page.panel(Rect::around(centre, {290, 16}));
            page.text(fmt::format("The replay differs from its record since tick {}, and plays on",
                                  *tick),
                      centre, {16, ink::alarm, Align::centre});
        }
    }

    [[nodiscard]] std::string title() const override {
        return playback_.attempt()->game.level.title + " (replay)";
    }

    [[nodiscard]] Song song() const override { return song_for(playback_.attempt()->game.world); }
    [[nodiscard]] float speed() const override { return paused_ ? 1 : speed_; }

private:
    void hand_over() {
        if (playback_.attempt()->game.world.outcome == Outcome::playing) {
            playback_.attempt()->game.effects.clock = playback_.tick();
            router_.take_over(playback_.attempt());
        } else {
            ui_.notices.announce("The level is over here; seek back first");
        }
    }

    Ui& ui_;
    Router& router_;
    PlayContext& play_;
    Playback playback_;
    std::optional<Tick> wanted_; ///< so that many presses in one frame make one seek
    float speed_ = 1;
    bool paused_ = false;
    bool moving_ = false;
    Rect timeline_;
    std::vector<Rect> buttons_;
};

} // namespace

void Router::watch_replay(Replay replay) {
    ui_.stack.set_stage(std::make_unique<ReplayScreen>(ui_, *this, play_, std::move(replay)));
}

} // namespace kladfall
