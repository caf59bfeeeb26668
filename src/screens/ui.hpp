#pragma once

#include "run/installation.hpp"
#include "screens/screen_stack.hpp"
#include "ui/notices.hpp"

namespace kladfall {

/// What every screen uses: the stack, the window's size and pointer, notices and sounds.
struct Ui {
    const Bindings& bindings;
    bool on_pad = false; ///< the last press was on a gamepad
    ScreenStack stack;
    ScreenMetrics metrics;
    Vec2 pointer{-1000, -1000};   ///< in the window's pixels
    bool pointer_captive = false; ///< hidden and held in the window, so that only its motion counts
    Notices notices;
    std::vector<Cue> cues;          ///< for the main loop to play
    Rect cue_view{{}, design_size}; ///< the part of the arena across which they are panned

    void play(std::string_view sound) { cues.push_back({sound}); }
    /// The sounds of a game's last tick.
    void play(const Game& game, Rect view) {
        cues.insert(cues.end(), game.effects.cues.begin(), game.effects.cues.end());
        cue_view = view;
    }
    /// Prints them, and shows them for a while.
    void warn(std::span<const Diagnostic> warnings) {
        print(warnings);
        notices.add(warnings);
    }
    [[nodiscard]] Prompts prompts(Seating seating = Seating::solo) const {
        return {bindings, on_pad, seating};
    }
    [[nodiscard]] Viewport viewport(const Game& game, const Camera& camera, float blend) const {
        return Viewport::fit(metrics.size, game.world.arena.bounds(), camera.focus(blend));
    }
    [[nodiscard]] Viewport viewport(const Attempt& attempt, float blend) const {
        return viewport(attempt.game, attempt.camera, blend);
    }
};

/// Asks for a line of text, from the keyboard or letter by letter with a gamepad.
void ask_for_text(Ui& ui, std::string question, std::string text,
                  std::function<void(std::string)> done);

} // namespace kladfall
