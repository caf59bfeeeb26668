#include "app/main_loop.hpp"

#include "app/frame_pacer.hpp"
#include "app/meanwhile.hpp"
#include "app/tick_clock.hpp"
#include "app/window.hpp"
#include "audio/audio_player.hpp"
#include "base/text.hpp"
#include "editor/document.hpp"
#include "editor/editor.hpp"
#include "panels/panels.hpp"
#include "run/crash_report.hpp"
#include "screens/menu_screen.hpp"
#include "screens/reloader.hpp"
#include "system/crash_guard.hpp"
#include "ui/hud.hpp"
#include <fmt/format.h>
#include <thread>

namespace kladfall {
namespace {

/// Each frame handles the events, makes the ticks that are due, and draws.
class MainLoop {
public:
    explicit MainLoop(Installation& installation)
        : installation_(installation), audio_(installation_.assets),
          shell_(installation_, Folders::from_environment()),
          panels_(window_.handle(), window_.renderer(), installation_.catalog.decals,
                  installation_.assets, installation_.font),
          reloader_(shell_, installation_) {
        ui_.notices.add(installation_.warnings);
        shell_.router().edit = [this](const std::filesystem::path& file) {
            if (open_editor(ui_, shell_.router(), panels_.gui(), shell_.library(), file)) {
                shell_.play().last_run.reset();
            }
        };
        make_display();
        window_.open({settings_.window_width, settings_.window_height});
        window_size_ = window_.plain_size();
        window_.set_icon(display_->images().raster("icon.png"));
        if (const std::optional<std::string>& fault = audio_.fault()) {
            fmt::print(stderr, "kladfall: playing without sound ({})\n", *fault);
        }
    }

    Shell& shell() { return shell_; }

    void run() {
        FramePacer pacer;
        for (FrameTiming timing; !ui_.stack.quitting();) {
            window_.set_mode(settings_.full_screen, settings_.vsync);
            ui_.metrics = {display_->size(), window_.pixels_per_point()};
            effects_.follow_frame_rate(meter_.capable_fps());
            for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
                handle(event);
                if (event.type == SDL_DROPFILE || event.type == SDL_DROPTEXT) {
                    SDL_free(event.drop.file);
                }
            }
            ui_.pointer_captive = window_.keep_drag_going(ui_.stack.top().takes_controls() &&
                                                          shell_.play().controls.dragging());
            make_due_ticks();
            since_poll_ += timing.interval;
            if (since_poll_ > 0.25F) {
                since_poll_ = 0;
                remember_window_size();
                if (reloader_.poll()) {
                    make_display();
                }
            }
            draw(timing.interval);
            std::this_thread::sleep_for(
                std::chrono::duration<float, std::milli>(effects_.extra_load));
            timing = present(pacer);
            if (!window_.hidden()) {
                meter_.add(timing);
                panels_.record(timing);
            }
        }
        remember_window_size();
        shell_.close();
    }

private:
    using Clock = std::chrono::steady_clock;

    void make_due_ticks() {
        const Clock::time_point last = std::exchange(ticked_at_, Clock::now());
        const double seconds = std::chrono::duration<double>(ticked_at_ - last).count();
        for (int due = clock_.advance(seconds * shell_.speed()); due > 0; --due) {
            shell_.tick();
            audio_.play(std::exchange(ui_.cues, {}), ui_.cue_view, shell_.mix());
        }
    }

    /// A compositor may hold a hidden window's frame for long. Other players must not wait for
    /// that.
    FrameTiming present(FramePacer& pacer) {
        if (!ui_.stack.stage().is_online()) {
            return pacer.present(window_);
        }
        FrameTiming timing;
        meanwhile([&] { timing = pacer.present(window_); }, std::chrono::milliseconds(20),
                  [this] { make_due_ticks(); });
        return timing;
    }

    /// Only a change by the player counts, so a small screen does not shrink the size that is kept.
    void remember_window_size() {
        if (const std::optional<Pixels> size = window_.plain_size();
            size && std::exchange(window_size_, size) != size) {
            settings_.window_width = std::clamp(size->x, window_sides.low, window_sides.high);
            settings_.window_height = std::clamp(size->y, window_sides.low, window_sides.high);
        }
    }
    void make_display() {
        display_ =
            std::make_unique<Display>(window_.renderer(), installation_.assets, installation_.font);
        display_->preload(installation_.catalog);
    }

    std::optional<DebugContext> debug_context() {
        Attempt* run = ui_.stack.stage().live_run();
        if (run == nullptr) {
            return std::nullopt;
        }
        return DebugContext{run->game, effects_, run->orders,
                            ui_.viewport(*run, 1).to_arena(ui_.pointer)};
    }

    void handle(const SDL_Event& event) {
        audio_.handle(event);
        if (event.type == SDL_RENDER_DEVICE_RESET || event.type == SDL_RENDER_TARGETS_RESET) {
            make_display();
            panels_.forget_textures();
        } else if (const std::optional<DebugContext> context = debug_context();
                   !context || ui_.stack.top().takes_all() || is_alt_enter(event) ||
                   !panels_.handle(event, {*context, meter_, display_->images()},
                                   settings_.bindings)) {
            shell_.handle(event);
        }
    }

    void draw(float seconds) {
        window_.set_title((panels_.console_is_open() && ui_.stack.stage().live_run() != nullptr
                               ? "Console - "
                               : "") +
                          shell_.window_title());
        if (!window_.hidden()) {
            display_->clear();
            shell_.draw(*display_, clock_.blend());
            const std::optional<DebugContext> context = debug_context();
            if (context && shell_.shows_statistics()) {
                draw_statistics(display_->page(), context->game, meter_);
            }
            ui_.notices.draw(display_->page(), seconds);
            if (context) {
                panels_.draw({*context, meter_, display_->images()},
                             ui_scale(ui_.metrics.size) / ui_.metrics.pixels_per_point);
            }
        }
        ui_.warn(display_->images().take_warnings());
        ui_.warn(audio_.take_warnings());
    }

    Installation& installation_; ///< live reload and the decal panel change its catalog
    Window window_;
    AudioPlayer audio_;
    std::unique_ptr<Display> display_;
    Shell shell_;
    Ui& ui_ = shell_.ui();
    Settings& settings_ = shell_.profile().settings();
    EffectSettings& effects_ = shell_.play().effects;
    Panels panels_;
    Reloader reloader_;
    float since_poll_ = 0; ///< seconds
    std::optional<Pixels> window_size_;
    Clock::time_point ticked_at_ = Clock::now();
    TickClock clock_;
    FrameMeter meter_;
};

void report_crash(Shell& shell, const std::string& cause) {
    store_crash(shell.library().folders(),
                fmt::format("Kladfall {} on {}\nWindow: {}\nCause: {}\n", KLADFALL_VERSION,
                            SDL_GetPlatform(), on_one_line(shell.window_title()), cause),
                shell.play().last_run.get());
}

void tell_of_last_crash(Shell& shell) {
    const std::optional<std::filesystem::path> report =
        take_unseen_crash(shell.library().folders());
    if (!report) {
        return;
    }
    const std::string news = "Its report is " + on_one_line(report->string());
    fmt::print(stderr, "kladfall: the game crashed last time. {}\n", news);
    const auto close = [&ui = shell.ui()] { ui.stack.pop(); };
    Menu::Content content{.heading = "The game crashed last time",
                          .paragraphs = {news, "If a level was being played, its replay lies "
                                               "beside that. Nothing has been sent anywhere."},
                          .width = 900,
                          .items = {{"Go on", close}},
                          .cancel = close};
    open_menu(shell.ui(), "After a crash", [content] { return content; });
}

} // namespace

ExitStatus run_in_window(Installation& installation, const RunOptions& options,
                         const std::function<void(Shell&)>& begin) {
    MainLoop loop(installation);
    Shell& shell = loop.shell();
    if (options.detail) {
        shell.play().effects.size = limits_for(*options.detail);
    }
    const CrashGuard guard([&](const std::string& cause) { report_crash(shell, cause); });
    try {
        begin(shell);
        tell_of_last_crash(shell);
        loop.run();
    } catch (const std::exception& error) {
        report_crash(shell, error.what());
        throw;
    }
    if (shell.play().last_run) {
        return conclude(*shell.play().last_run, options);
    }
    return shell.play().last_run_faulty ? ExitStatus::failure : ExitStatus::success;
}

ExitStatus play_command(Installation& installation, const RunOptions& options) {
    return run_in_window(installation, options, [&](Shell& shell) {
        shell.router().fixed_seed = options.seed;
        if (!options.level.empty() && !Router::is_pack_or_replay(options.level)) {
            shell.router().play_level(options);
            return;
        }
        shell.router().go_to_title();
        if (!options.level.empty()) {
            shell.router().open_file(options.level);
        }
    });
}

ExitStatus edit_command(Installation& installation, const std::filesystem::path& level) {
    std::error_code ignored;
    if (const Parsed<Document> document = Document::open(is_directory(level, ignored) ? "" : level);
        !document.value) {
        print(document.diagnostics);
        return ExitStatus::failure;
    }
    return run_in_window(installation, {}, [&](Shell& shell) {
        shell.router().go_to_title();
        shell.router().edit(level);
    });
}

} // namespace kladfall
