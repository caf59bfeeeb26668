#pragma once

#include "audio/song.hpp"
#include "input/gesture.hpp"
#include "run/attempt.hpp"
#include "ui/display.hpp"
#include <functional>

namespace kladfall {

struct ScreenMetrics {
    Vec2 size = design_size; ///< pixels
    float pixels_per_point = 1;
};

/// What a screen is drawn with.
struct Canvas {
    Display& display;
    float blend = 1;      ///< how far the frame lies between the last tick but one and the last
    bool covered = false; ///< by a menu
};

/// How a stage goes on once the data files have been read anew, or why it cannot.
struct ReloadPlan {
    std::function<void()> resume; ///< with none, the title comes up
    std::vector<Diagnostic> faults;
};

/// One thing that the window can show: a stage, such as a level in play, or a menu on top of it.
/// Only the top one gets gestures, and only it and the stage are drawn.
class Screen {
public:
    Screen() = default;
    Screen(const Screen&) = delete;
    Screen(Screen&&) = delete;
    Screen& operator=(const Screen&) = delete;
    Screen& operator=(Screen&&) = delete;
    virtual ~Screen() = default;

    virtual void handle(const Gesture& gesture) = 0;
    virtual void draw(const Canvas& canvas) = 0;
    /// For the window's title bar.
    [[nodiscard]] virtual std::string title() const = 0;

    virtual void tick(bool /*covered*/) {}
    /// Called as it is taken off the stack.
    virtual void leave() {}
    /// True if it wants every press, so that none may switch the music or the like.
    [[nodiscard]] virtual bool takes_all() const { return false; }

    /// True if it passes presses on to the `Controls` itself.
    [[nodiscard]] virtual bool takes_controls() const { return false; }

    // These are asked of the stage.
    /// The game that picks the music. With none, the menus' song plays.
    [[nodiscard]] virtual const Game* heard() const { return nullptr; }
    /// As a share of the usual.
    [[nodiscard]] virtual float speed() const { return 1; }
    /// Offered a file that was dropped on the window. If it gives false, that replaces the stage.
    virtual bool take_file(const std::filesystem::path& /*file*/) { return false; }
    /// Asked when the window is closed.
    virtual bool may_quit() { return true; }
    /// The level file that it shows, which is watched for changes.
    [[nodiscard]] virtual std::filesystem::path watched() const { return {}; }
    /// True for a network game: its data files must stay as they are, and its ticks must not wait.
    [[nodiscard]] virtual bool is_online() const { return false; }
    virtual ReloadPlan plan_reload(const Catalog& /*next*/) { return {}; }
    /// The run that the console may work on, if there is one.
    [[nodiscard]] virtual Attempt* live_run() { return nullptr; }
};

} // namespace kladfall
