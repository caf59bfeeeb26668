#include "screens/shell.hpp"

#include "run/old_records.hpp"
#include "ui/hud.hpp"
#include <algorithm>
#include <fmt/format.h>

namespace kladfall {

Shell::Shell(const Installation& files, Folders folders)
    : profile_(std::move(folders)), library_(files, profile_.folders()) {
    carry_over_old_records(profile_, library_);
    play_.effects.size = limits_for(applied_.detail);
    apply_settings();
}

void Shell::apply_settings() {
    const Settings& chosen = profile_.settings();
    EffectSettings& effects = play_.effects;
    if (std::exchange(applied_, chosen).detail != chosen.detail) {
        effects.size = limits_for(chosen.detail);
    }
    effects.blood = chosen.blood;
    effects.shake = chosen.shake;
    effects.flashes = chosen.flashes;
    effects.high_contrast = chosen.high_contrast;
}

bool Shell::catch_up() {
    if (profile_.settings() != applied_) {
        profile_.save_settings();
        apply_settings();
    }
    const bool changed = ui_.stack.free_popped();
    if (changed) { // what was pressed for one screen is not for the next
        navigator_.forget();
        play_.controls.drop_pending();
    }
    ui_.warn(profile_.take_messages());
    return changed;
}

void Shell::handle(const SDL_Event& event) {
    catch_up();
    if (event.type == SDL_QUIT) {
        if (ui_.stack.stage().may_quit()) {
            ui_.stack.quit();
        }
        return;
    }
    if (event.type == SDL_DROPFILE) {
        if (const std::filesystem::path file = event.drop.file;
            !ui_.stack.stage().take_file(file)) {
            router_.open_file(file);
        }
        return;
    }
    if (is_alt_enter(event)) {
        bool& full_screen = profile_.settings().full_screen;
        full_screen = full_screen != (event.key.repeat == 0);
        return;
    }
    if (event.type == SDL_MOUSEMOTION && ui_.pointer_captive) {
        play_.controls.move_pointer(Pixels{event.motion.xrel, event.motion.yrel}.vec() *
                                    ui_.metrics.pixels_per_point);
    } else if (event.type == SDL_MOUSEMOTION || event.type == SDL_MOUSEBUTTONDOWN) {
        const Pixels place = event.type == SDL_MOUSEMOTION ? Pixels{event.motion.x, event.motion.y}
                                                           : Pixels{event.button.x, event.button.y};
        ui_.pointer = place.vec() * ui_.metrics.pixels_per_point;
        play_.controls.point_at(ui_.pointer);
    }
    const int pads = devices_.pad_count();
    const std::vector<Signal> signals =
        devices_.translate(event, static_cast<float>(profile_.settings().dead_zone) / 100);
    if (devices_.pad_count() != pads) {
        ui_.notices.announce(devices_.pad_count() > pads ? "Gamepad connected"
                                                         : "Gamepad unplugged");
        ui_.on_pad = ui_.on_pad && devices_.pad_count() > 0;
    }
    const Bindings bindings = profile_.settings().bindings; // a screen may change them
    Gesture gesture{bindings, ui_.pointer / ui_scale(ui_.metrics.size), event};
    if (signals.empty()) {
        dispatch(gesture);
    }
    for (const Signal& signal : signals) {
        ui_.on_pad = signal.pressed ? signal.control.on_pad() : ui_.on_pad;
        gesture.signal = signal;
        gesture.nav = navigator_.handle(signal, bindings);
        // A release always counts. A press that a menu got counts as held, but not as a tap, unless
        // it was the one that closed the menu.
        const bool passed_on = ui_.stack.top().takes_controls();
        const bool closed = dispatch(gesture);
        if (signal.level == 0 || (!passed_on && !closed)) {
            Signal held = signal;
            held.pressed = false;
            play_.controls.handle(held);
        }
    }
}

bool Shell::dispatch(const Gesture& gesture) {
    if (!ui_.stack.top().takes_all()) {
        handle_anywhere(gesture);
    }
    ui_.stack.top().handle(gesture);
    return catch_up();
}

void Shell::handle_anywhere(const Gesture& gesture) {
    if (gesture.presses(Action::music)) {
        music_paused_ = !music_paused_;
        ui_.notices.announce(music_paused_ ? "Music paused" : "Music on");
    } else if (gesture.presses(Action::louder) || gesture.presses(Action::quieter)) {
        int& volume = profile_.settings().music_volume;
        volume = std::clamp(volume + (gesture.presses(Action::louder) ? 10 : -10), 0, 100);
        ui_.notices.announce(fmt::format("Music {}%", volume));
    } else if (gesture.presses(Action::full_screen)) {
        profile_.settings().full_screen = !profile_.settings().full_screen;
    } else if (gesture.presses(Action::statistics)) {
        shows_statistics_ = !shows_statistics_;
    }
}

void Shell::tick() {
    catch_up();
    if (const std::optional<Nav> nav = navigator_.repeat()) {
        dispatch({.bindings = profile_.settings().bindings, .pointer = {-1, -1}, .nav = nav});
    }
    if (ui_.stack.has_menu()) {
        ui_.stack.top().tick(false);
    }
    ui_.stack.stage().tick(ui_.stack.has_menu());
}

void Shell::draw(Display& display, float blend) {
    ui_.stack.stage().draw({display, blend, ui_.stack.has_menu()});
    if (ui_.stack.has_menu()) {
        ui_.stack.top().draw({display, blend});
    }
    draw_fault_banner(display.page(), ui_.stack.reload_faults);
}

void Shell::close() {
    ui_.stack.close();
    catch_up();
}

std::string Shell::window_title() const {
    return fmt::format("{} - Kladfall", shortened(ui_.stack.top().title(), 100));
}

Mix Shell::mix() const {
    const Settings& chosen = profile_.settings();
    Mix mix{.music_paused = music_paused_,
            .music_volume = static_cast<float>(chosen.music_volume) / 100,
            .effects_volume = static_cast<float>(chosen.effects_volume) / 100};
    if (const Game* game = ui_.stack.stage().heard()) {
        const Level& level = game->level;
        const std::string usual =
            game->world.boss() != nullptr ? "boss" : game->catalog->themes[level.theme].music;
        mix.song = level.music.empty() ? usual : level.music;
        mix.pack = game->catalog->pack_folder;
    }
    return mix;
}

float Shell::speed() const {
    return ui_.stack.has_menu() ? 1 : ui_.stack.stage().speed();
}

} // namespace kladfall
