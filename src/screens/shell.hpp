#pragma once

#include "input/devices.hpp"
#include "profile/profile.hpp"
#include "run/library.hpp"
#include "screens/sandbox.hpp"
#include "screens/screen.hpp"
#include "ui/notices.hpp"
#include <deque>

namespace kladfall {

/// What all the screens share, and the stack of them. It has no window, so tests can drive it.
class Shell {
public:
    /// `files` must outlive it. It starts with no screen.
    Shell(const Installation& files, Folders folders);

    // For the main loop.
    void handle(const SDL_Event& event);
    void tick();
    void draw(Display& display, float blend);
    /// Lets every screen leave.
    void close();
    [[nodiscard]] bool quitting() const { return quitting_; }
    [[nodiscard]] std::string window_title() const;
    [[nodiscard]] Mix mix() const;
    [[nodiscard]] float speed() const;
    [[nodiscard]] bool takes_all() const { return stack_.back()->takes_all(); }
    [[nodiscard]] Attempt* live_run() { return stack_.front()->live_run(); }
    [[nodiscard]] Screen& stage() const { return *stack_.front(); }

    // For the screens. One that is taken off the stack lives until the next gesture or tick.
    /// Replaces the whole stack.
    void set_stage(std::unique_ptr<Screen> stage);
    void push(std::unique_ptr<Screen> menu);
    void pop();
    void pop_menus();
    void quit() { quitting_ = true; }

    /// Saves the settings, and puts them into effect.
    void settings_changed();
    /// Reads the level folders again.
    void refresh_library();
    /// Plays the sounds of a game's last tick, seen through `view`.
    void hear(const Game& game, Rect view);
    /// Prints them, and shows them for a while.
    void warn(std::span<const Diagnostic> warnings);

    [[nodiscard]] Settings& settings() { return profile.settings(); }
    [[nodiscard]] Prompts prompts(Seating seating = Seating::solo) const;
    [[nodiscard]] Viewport viewport(const Attempt& attempt, float blend) const;

    const Installation* installation;
    Profile profile;
    Library library;
    Devices devices;
    Controls controls;
    Notices notices;
    Sandbox sandbox; ///< its tool stays in hand from one scene to the next
    ScreenMetrics metrics;
    Vec2 pointer{-1000, -1000}; ///< the window's pixels
    EffectSettings effects;     ///< the console edits these too
    std::deque<Order> orders;   ///< from the console
    std::vector<Cue> cues;      ///< for the main loop to take
    Rect heard_view{{}, design_size};
    bool shows_statistics = false;
    std::string player_name = login_name();
    std::optional<std::uint64_t> fixed_seed; ///< else each run has a new one
    std::shared_ptr<const Attempt> last_run; ///< for `--json` and `--record`
    bool last_run_faulty = false;
    std::vector<Diagnostic> broken_save; ///< shown over the last good version
    /// Opens the editor on a file, or on a new level. Only a window has one.
    std::function<void(const std::filesystem::path&)> edit = [](const std::filesystem::path&) {};

private:
    void dispatch(const Gesture& gesture);
    /// The actions that work on every screen.
    void handle_anywhere(const Gesture& gesture);
    void apply_settings();
    void screens_changed();

    std::vector<std::unique_ptr<Screen>> stack_;
    std::vector<std::unique_ptr<Screen>> departed_;
    Navigator navigator_;
    std::optional<Detail> applied_detail_;
    bool on_pad_ = false;
    bool music_paused_ = false;
    bool quitting_ = false;
};

} // namespace kladfall
