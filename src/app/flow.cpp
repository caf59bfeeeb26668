#include "app/flow.hpp"

#include "script/expectation.hpp"
#include "ui/hud.hpp"
#include "ui/statistics.hpp"

#include <fmt/core.h>

#include <random>
#include <utility>

namespace kladfall {

Flow::Flow(const Installation& installation, RunOptions options)
    : installation_(&installation), options_(std::move(options)),
      levels_(list_levels(installation)), settings_{.size = limits_for(options_.detail)},
      sandbox_(installation.catalog) {
    if (!options_.level.empty()) {
        start(options_.level);
        return;
    }
    if (!levels_.empty()) {
        start(levels_[0].file); // to stand behind the menu
    }
    show_levels();
}

/// The file is read anew each time, so a designer's restart shows their last save.
void Flow::start(const std::filesystem::path& level) {
    if (level != options_.level) {
        options_.level = level;
        options_.inputs.clear();
    }
    const bool scripted = !options_.inputs.empty();
    const std::uint64_t seed = options_.seed.value_or(scripted ? 0 : std::random_device{}());
    auto loaded = Attempt::load(options_, installation_->catalog, seed, settings_);
    print(loaded.diagnostics);
    attempt_ = std::move(loaded.value).value_or(nullptr);
    orders_.clear();
    if (!attempt_) {
        show_faults(loaded.diagnostics);
        return;
    }
    warnings_ = loaded.diagnostics;
    resume();
    // The guards wait until the player has looked around and made a move.
    if (!scripted && attempt_->game.level.mode == Mode::level) {
        screen_ = Screen::ready;
    }
}

void Flow::resume() {
    screen_ = Screen::playing;
    menu_.reset();
    controls_.drop_pending();
}

void Flow::start_next_scene() {
    for (std::size_t step = 1; step <= levels_.size() + 1; ++step) {
        const std::size_t next = (listed_index() + step) % (levels_.size() + 1);
        if (next < levels_.size() && levels_[next].sandbox) {
            start(levels_[next].file);
            return;
        }
    }
}

bool Flow::handle_in_sandbox(const SDL_Event& event, const ScreenMetrics& screen) {
    // A release counts even under a menu, or the tool would still be at work after it.
    if (!in_sandbox() && event.type != SDL_MOUSEBUTTONUP) {
        return false;
    }
    const Sandbox::Response response = sandbox_.handle(event, pointer_, screen.size);
    if (response.action) {
        cues_.push_back({"menu_move"});
    }
    if (response.action == Toybox::Action::reset) {
        start(options_.level);
    } else if (response.action == Toybox::Action::next_scene) {
        start_next_scene();
    }
    return response.taken;
}

std::optional<Order> Flow::next_order(const Viewport& view) {
    if (orders_.empty() || menu_) {
        return in_sandbox() ? sandbox_.use_tool(attempt_->game, pointer_, view) : std::nullopt;
    }
    Order order = std::move(orders_.front());
    orders_.pop_front();
    return order;
}

std::optional<Workbench> Flow::workbench(const ScreenMetrics& screen) {
    if (!attempt_) {
        return std::nullopt;
    }
    return Workbench{attempt_->game, settings_, orders_, viewport(screen, 1).to_arena(pointer_)};
}

std::vector<Diagnostic> Flow::take_warnings() {
    return std::exchange(warnings_, {});
}

void Flow::handle(const SDL_Event& event, const ScreenMetrics& screen) {
    const auto pressed = [&](SDL_Scancode key) {
        return event.type == SDL_KEYDOWN && event.key.repeat == 0 &&
               event.key.keysym.scancode == key;
    };
    const bool left_window =
        event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_MINIMIZED;
    if (event.type == SDL_MOUSEMOTION) {
        pointer_ = Pixels{event.motion.x, event.motion.y}.vec() * screen.pixels_per_point;
    }
    if (handle_in_sandbox(event, screen)) {
        return;
    }
    // A press that a menu takes is not also a move in the game.
    if (!menu_ || (event.type != SDL_KEYDOWN && event.type != SDL_MOUSEBUTTONDOWN)) {
        controls_.handle(event);
    }
    if (event.type == SDL_QUIT) {
        quitting_ = true;
    } else if (pressed(SDL_SCANCODE_R) && screen_ != Screen::levels) {
        start(options_.level);
    } else if (menu_) {
        const Menu::Response response =
            menu_->handle(event, screen.pixels_per_point / ui_scale(screen.size));
        if (response.moved || response.action) {
            cues_.push_back({response.moved ? "menu_move" : "menu_select"});
        }
        if (response.action) {
            response.action();
        }
    } else if (pressed(SDL_SCANCODE_ESCAPE) || left_window) {
        show_pause();
    }
}

void Flow::tick(const ScreenMetrics& screen, float fps) {
    if (!attempt_) {
        return;
    }
    const Viewport view = viewport(screen, 1);
    Inputs pressed = controls_.take_tick({view.view.min, screen.pixels_per_point / view.scale});
    pressed.order = next_order(view);
    if (screen_ == Screen::ready && pressed != Inputs{}) {
        screen_ = Screen::playing;
    }
    Game& game = attempt_->game;
    settings_.fps = fps;
    game.settings = settings_;
    if (screen_ == Screen::ready || screen_ == Screen::levels) {
        ++game.effects.idled;
    } else if (screen_ != Screen::paused) {
        Inputs inputs = attempt_->player.next(game.world).value_or(pressed);
        inputs.order = inputs.order ? inputs.order : pressed.order;
        attempt_->step(inputs);
        cues_.insert(cues_.end(), game.effects.cues.begin(), game.effects.cues.end());
    }
    constexpr Tick moment_to_take_it_in = 50;
    if (screen_ == Screen::playing &&
        game.effects.clock - game.world.tick >= moment_to_take_it_in) {
        show_result();
    }
}

void Flow::draw(Display& display, const ScreenMetrics& screen, float blend,
                const FrameMeter* meter) {
    if (attempt_) {
        const float shown = runs() ? blend : 1;
        const Viewport view = viewport(screen, shown);
        if (in_sandbox()) {
            sandbox_.draw(display, attempt_->game, view, shown, pointer_);
        } else if (!menu_) {
            display.draw_game(attempt_->game, view, shown);
        } else {
            display.draw_arena(attempt_->game, view, shown);
        }
        if (menu_ && screen_ != Screen::levels) {
            draw_hud(display.page(), attempt_->game, view);
        }
        if (meter != nullptr) {
            draw_statistics(display.page(), attempt_->game, *meter);
        }
    }
    if (menu_) {
        menu_->draw(display.page());
    }
}

std::vector<Cue> Flow::take_cues() {
    return std::exchange(cues_, {});
}

Viewport Flow::viewport(const ScreenMetrics& screen, float blend) const {
    if (!attempt_) {
        return {1, {{}, screen.size}};
    }
    return Viewport::fit(screen.size, attempt_->game.world.arena.bounds(),
                         attempt_->camera.focus(blend));
}

std::string Flow::window_title() const {
    if (screen_ == Screen::levels) {
        return "Kladfall";
    }
    const std::string name = attempt_ && !attempt_->game.level.title.empty()
                                 ? shortened(attempt_->game.level.title, 80)
                                 : options_.level.filename().string();
    std::string state;
    if (screen_ == Screen::ended) {
        state = fmt::format(" ({})", outcome_name(attempt_->game.world.outcome));
    } else if (menu_) {
        state = screen_ == Screen::paused ? " (paused)" : " (has faults)";
    }
    return fmt::format("{}{} - Kladfall", name, state);
}

std::size_t Flow::listed_index() const {
    const auto found = std::ranges::find_if(levels_, [&](const ListedLevel& level) {
        std::error_code ignored;
        return std::filesystem::equivalent(level.file, options_.level, ignored);
    });
    return found - levels_.begin();
}

ExitStatus Flow::conclude() const {
    if (attempt_) {
        return attempt_->conclude(options_);
    }
    return screen_ == Screen::faults ? ExitStatus::failure : ExitStatus::success;
}

} // namespace kladfall
