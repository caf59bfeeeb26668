#pragma once

#include "screens/router.hpp"

namespace kladfall {

/// Owns what the screens use, and passes events and ticks on to them. No screen sees it. It has no
/// window, so tests can drive it.
class Shell {
public:
    /// `files` must outlive it. It starts with no screen.
    Shell(const Installation& files, Folders folders);

    void handle(const SDL_Event& event);
    void tick();
    void draw(Display& display, float blend);
    /// Lets every screen leave.
    void close();

    [[nodiscard]] std::string window_title() const;
    [[nodiscard]] Mix mix() const;
    [[nodiscard]] float speed() const;
    [[nodiscard]] bool shows_statistics() const { return shows_statistics_; }

    [[nodiscard]] Profile& profile() { return profile_; }
    [[nodiscard]] Library& library() { return library_; }
    [[nodiscard]] Ui& ui() { return ui_; }
    [[nodiscard]] PlayContext& play() { return play_; }
    [[nodiscard]] Router& router() { return router_; }

private:
    /// True if a screen came or went.
    bool dispatch(const Gesture& gesture);
    /// The actions that work on every screen.
    void handle_anywhere(const Gesture& gesture);
    /// Follows up what the screens have done: saves changed settings, and frees popped screens.
    /// True if a screen came or went.
    bool catch_up();
    void apply_settings();

    Profile profile_;
    Library library_;
    Devices devices_;
    PlayContext play_{profile_, library_, devices_};
    Ui ui_{profile_.settings().bindings};
    Router router_{ui_, play_, library_};
    Navigator navigator_;
    Settings applied_ = profile_.settings();
    bool music_paused_ = false;
    bool shows_statistics_ = false;
};

} // namespace kladfall
