#include "app/flow.hpp"
#include "app/tick_clock.hpp"
#include "app/window.hpp"
#include "audio/speaker.hpp"
#include "panels/panels.hpp"
#include "ui/notices.hpp"

#include <fmt/core.h>

#include "app/frame_pacer.hpp"
#include <chrono>
#include <thread>

namespace kladfall {
namespace {

/// Events, whole ticks, one picture, and round again.
class MainLoop {
public:
    MainLoop(Installation installation, const RunOptions& options)
        : installation_(std::move(installation)), speaker_(installation_.assets / "sounds"),
          flow_(installation_, options),
          panels_(window_.handle(), window_.renderer(), installation_.catalog.decals,
                  installation_.assets, installation_.font) {
        notices_.add(installation_.warnings);
        make_display();
        window_.set_icon(display_->images().raster("icon.png"));
        if (const std::optional<std::string>& fault = speaker_.fault()) {
            fmt::print(stderr, "kladfall: playing without sound ({})\n", *fault);
        }
    }

    ExitStatus run() {
        FramePacer pacer;
        for (FrameTiming timing; !flow_.quitting();) {
            const ScreenMetrics screen{display_->size(), window_.pixels_per_point()};
            for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
                handle(event, screen);
            }
            for (int due = clock_.advance(timing.interval * flow_.speed()); due > 0; --due) {
                flow_.tick(screen, meter_.capable_fps());
                speaker_.play(flow_.take_cues(), flow_.viewport(screen, 1).view);
            }
            draw(screen, timing.interval);
            std::this_thread::sleep_for(
                std::chrono::duration<float, std::milli>(flow_.settings().extra_load));
            timing = pacer.present(window_);
            if (!window_.hidden()) {
                meter_.add(timing);
                panels_.record(timing);
            }
        }
        return flow_.conclude();
    }

private:
    void make_display() {
        display_ =
            std::make_unique<Display>(window_.renderer(), installation_.assets, installation_.font);
    }

    void handle(const SDL_Event& event, const ScreenMetrics& screen) {
        const bool pressed = event.type == SDL_KEYDOWN && event.key.repeat == 0;
        if (event.type == SDL_RENDER_DEVICE_RESET || event.type == SDL_RENDER_TARGETS_RESET) {
            make_display();
            panels_.forget_textures();
        } else if (pressed && event.key.keysym.scancode == SDL_SCANCODE_F11) {
            window_.toggle_full_screen();
        } else if (pressed && event.key.keysym.scancode == SDL_SCANCODE_F3) {
            shows_statistics_ = !shows_statistics_;
        } else if (const std::optional<Workbench> bench = flow_.workbench(screen);
                   !bench || !panels_.handle(event, *bench)) {
            flow_.handle(event, screen);
        }
    }

    void draw(const ScreenMetrics& screen, float seconds) {
        window_.set_title(flow_.window_title());
        if (!window_.hidden()) {
            display_->clear();
            flow_.draw(*display_, screen, clock_.blend(), shows_statistics_ ? &meter_ : nullptr);
            notices_.draw(display_->page(), seconds);
            if (const std::optional<Workbench> bench = flow_.workbench(screen)) {
                panels_.draw(*bench, meter_, display_->images(),
                             ui_scale(screen.size) / screen.pixels_per_point);
            }
        }
        notices_.add(flow_.take_warnings());
        for (const std::vector<Diagnostic>& warnings :
             {display_->images().take_warnings(), speaker_.take_warnings()}) {
            print(warnings);
            notices_.add(warnings);
        }
    }

    Installation installation_; ///< a copy, as the decal panel edits it
    Window window_;
    Speaker speaker_;
    std::unique_ptr<Display> display_;
    Flow flow_;
    Panels panels_;
    Notices notices_;
    TickClock clock_;
    FrameMeter meter_;
    bool shows_statistics_ = false;
};

} // namespace

ExitStatus play_command(const Installation& installation, const RunOptions& options) {
    return MainLoop(installation, options).run();
}

} // namespace kladfall
