#include "screens/shell.hpp"

#include "ui/fault_banner.hpp"
#include <algorithm>
#include <fmt/format.h>

namespace kladfall {

Shell::Shell(const Installation& files, Folders folders)
    : installation(&files), profile(std::move(folders)), library(files, profile.folders()),
      controls(settings().bindings), sandbox(files.catalog) {
    apply_settings();
}

void Shell::apply_settings() {
    const Settings& chosen = settings();
    if (std::exchange(applied_detail_, chosen.detail) != chosen.detail) {
        effects.size = limits_for(chosen.detail);
    }
    effects.blood = chosen.blood;
    effects.shake = chosen.shake;
    effects.flashes = chosen.flashes;
    effects.high_contrast = chosen.high_contrast;
    warn(profile.take_messages());
}

void Shell::settings_changed() {
    profile.save_settings();
    apply_settings();
}

void Shell::refresh_library() {
    library = Library(*installation, profile.folders());
}

void Shell::warn(std::span<const Diagnostic> warnings) {
    print(warnings);
    notices.add(warnings);
}

void Shell::handle(const SDL_Event& event) {
    if (event.type == SDL_QUIT) {
        quitting_ = stage().may_quit() || quitting_;
        return;
    }
    if (event.type == SDL_MOUSEMOTION || event.type == SDL_MOUSEBUTTONDOWN) {
        const Pixels place = event.type == SDL_MOUSEMOTION ? Pixels{event.motion.x, event.motion.y}
                                                           : Pixels{event.button.x, event.button.y};
        pointer = place.vec() * metrics.pixels_per_point;
        controls.point_at(pointer);
    }
    const int pads = devices.pad_count();
    const std::vector<Signal> signals =
        devices.translate(event, static_cast<float>(settings().dead_zone) / 100);
    if (devices.pad_count() != pads) {
        notices.announce(devices.pad_count() > pads ? "Gamepad connected" : "Gamepad unplugged");
        on_pad_ = on_pad_ && devices.pad_count() > 0;
    }
    const Bindings bindings = settings().bindings; // a screen may change them
    Gesture gesture{bindings, pointer / ui_scale(metrics.size), event};
    if (signals.empty()) {
        dispatch(gesture);
    }
    for (const Signal& signal : signals) {
        on_pad_ = signal.pressed ? signal.control.on_pad() : on_pad_;
        gesture.signal = signal;
        gesture.nav = navigator_.handle(signal, bindings);
        // A release always counts. A press is a move only if the stage takes it as one.
        if (signal.level == 0) {
            controls.handle(signal);
        }
        dispatch(gesture);
    }
}

void Shell::dispatch(const Gesture& gesture) {
    if (!stack_.back()->takes_all()) {
        handle_anywhere(gesture);
    }
    stack_.back()->handle(gesture);
    departed_.clear();
}

void Shell::handle_anywhere(const Gesture& gesture) {
    if (gesture.presses(Action::music)) {
        music_paused_ = !music_paused_;
        notices.announce(music_paused_ ? "Music paused" : "Music on");
    } else if (gesture.presses(Action::louder) || gesture.presses(Action::quieter)) {
        int& volume = settings().music_volume;
        volume = std::clamp(volume + (gesture.presses(Action::louder) ? 10 : -10), 0, 100);
        notices.announce(fmt::format("Music {}%", volume));
        settings_changed();
    } else if (gesture.presses(Action::full_screen)) {
        settings().full_screen = !settings().full_screen;
        settings_changed();
    } else if (gesture.presses(Action::statistics)) {
        shows_statistics = !shows_statistics;
    }
}

void Shell::tick() {
    if (const std::optional<Nav> nav = navigator_.repeat()) {
        dispatch({.bindings = settings().bindings, .pointer = {-1, -1}, .nav = nav});
    }
    departed_.clear();
    if (stack_.size() > 1) {
        stack_.back()->tick(false);
    }
    stack_.front()->tick(stack_.size() > 1);
    warn(profile.take_messages());
}

void Shell::draw(Display& display, float blend) {
    stack_.front()->draw({display, blend, stack_.size() > 1});
    if (stack_.size() > 1) {
        stack_.back()->draw({display, blend});
    }
    draw_fault_banner(display.page(), broken_save);
}

void Shell::screens_changed() {
    navigator_.forget();
    controls.drop_pending();
}

void Shell::set_stage(std::unique_ptr<Screen> stage) {
    close();
    orders.clear();
    broken_save.clear();
    push(std::move(stage));
}

void Shell::push(std::unique_ptr<Screen> menu) {
    stack_.push_back(std::move(menu));
    screens_changed();
}

void Shell::pop() {
    stack_.back()->leave();
    departed_.push_back(std::move(stack_.back()));
    stack_.pop_back();
    screens_changed();
}

void Shell::pop_menus() {
    while (stack_.size() > 1) {
        pop();
    }
}

void Shell::close() {
    while (!stack_.empty()) {
        pop();
    }
    warn(profile.take_messages());
}

std::string Shell::window_title() const {
    return fmt::format("{} - Kladfall", shortened(stack_.back()->title(), 100));
}

Mix Shell::mix() const {
    const Settings& chosen = profile.settings();
    return {stack_.front()->song(), music_paused_, static_cast<float>(chosen.music_volume) / 100,
            static_cast<float>(chosen.effects_volume) / 100};
}

float Shell::speed() const {
    return stack_.size() > 1 ? 1 : stack_.front()->speed();
}

void Shell::hear(const Game& game, Rect view) {
    cues.insert(cues.end(), game.effects.cues.begin(), game.effects.cues.end());
    heard_view = view;
}

Prompts Shell::prompts(Seating seating) const {
    return {profile.settings().bindings, on_pad_, seating};
}

Viewport Shell::viewport(const Attempt& attempt, float blend) const {
    return Viewport::fit(metrics.size, attempt.game.world.arena.bounds(),
                         attempt.camera.focus(blend));
}

} // namespace kladfall
