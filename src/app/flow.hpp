#pragma once

#include "app/attempt.hpp"
#include "app/level_list.hpp"
#include "app/sandbox.hpp"
#include "effects/frame_meter.hpp"
#include "input/controls.hpp"
#include "panels/commands.hpp"
#include "ui/display.hpp"
#include "ui/menu.hpp"

namespace kladfall {

struct ScreenMetrics {
    Vec2 size = design_size; ///< pixels
    float pixels_per_point = 1;
};

/// Which screen the player is on, and how one leads to the next.
class Flow {
public:
    Flow(const Installation& installation, RunOptions options);
    // Its menus call back into it.
    Flow(const Flow&) = delete;
    Flow(Flow&&) = delete;
    Flow& operator=(const Flow&) = delete;
    Flow& operator=(Flow&&) = delete;
    ~Flow() = default;

    void handle(const SDL_Event& event, const ScreenMetrics& screen);
    void tick(const ScreenMetrics& screen, float fps);
    /// With the statistics, if there is a `meter`.
    void draw(Display& display, const ScreenMetrics& screen, float blend, const FrameMeter* meter);

    /// For the console and the panels, if there is a game.
    [[nodiscard]] std::optional<Workbench> workbench(const ScreenMetrics& screen);
    /// The warnings of the files that it has read since the last call.
    [[nodiscard]] std::vector<Diagnostic> take_warnings();
    /// Of the game, as a share of the usual.
    [[nodiscard]] float speed() const { return in_sandbox() ? sandbox_.toybox().speed() : 1; }
    [[nodiscard]] const EffectSettings& settings() const { return settings_; }
    [[nodiscard]] bool quitting() const { return quitting_; }
    [[nodiscard]] std::vector<Cue> take_cues();
    [[nodiscard]] Viewport viewport(const ScreenMetrics& screen, float blend) const;
    [[nodiscard]] std::string window_title() const;
    /// The last run, unless the level could not be read.
    [[nodiscard]] const Attempt* attempt() const { return attempt_.get(); }
    [[nodiscard]] ExitStatus conclude() const;

private:
    enum class Screen : std::uint8_t { levels, ready, playing, paused, ended, faults };

    void start(const std::filesystem::path& level);
    void resume();
    void start_next_scene();
    /// True if it takes the event.
    bool handle_in_sandbox(const SDL_Event& event, const ScreenMetrics& screen);
    [[nodiscard]] std::optional<Order> next_order(const Viewport& view);
    [[nodiscard]] bool in_sandbox() const {
        return attempt_ && !menu_ && attempt_->game.level.mode == Mode::sandbox;
    }
    [[nodiscard]] bool runs() const {
        return screen_ == Screen::playing || screen_ == Screen::ended;
    }
    /// The present level's place in the list, or the list's size.
    [[nodiscard]] std::size_t listed_index() const;

    // These are in flow_menus.cpp.
    void show(Screen screen, Menu::Content content, int selected = 0);
    void show_levels();
    void show_pause();
    void show_result();
    void show_faults(const std::vector<Diagnostic>& faults);
    [[nodiscard]] std::vector<MenuItem> ways_out(const std::string& restart_label);

    const Installation* installation_;
    RunOptions options_;
    std::vector<ListedLevel> levels_;
    EffectSettings settings_;
    std::unique_ptr<Attempt> attempt_;
    Controls controls_;
    Vec2 pointer_{-1000, -1000}; ///< the window's pixels
    Sandbox sandbox_;
    std::deque<Order> orders_; ///< from the console
    std::vector<Diagnostic> warnings_;
    Screen screen_ = Screen::levels;
    std::optional<Menu> menu_;
    std::vector<Cue> cues_;
    bool quitting_ = false;
};

} // namespace kladfall
