#pragma once

#include "base/diagnostic.hpp"
#include "effects/frame_meter.hpp"
#include "game/game.hpp"
#include "render/viewport.hpp"
#include "ui/page.hpp"
#include "ui/prompts.hpp"
#include <span>

namespace kladfall {

/// The bar along the top, pointers to GBot and the runners when they are out of view, and the
/// labels.
void draw_hud(const Page& page, const Game& game, const Viewport& viewport, const Prompts& prompts);

/// Text over the arena: each sign that a player is near, and the time left on each timed link.
void draw_labels(const Page& page, const Game& game, const Viewport& viewport,
                 const Prompts& prompts);

/// Why a level was lost.
[[nodiscard]] inline std::string defeat_heading(const World& world) {
    return world.precious_lost ? "A precious thing is gone" : "Out of lives";
}

/// Minutes and seconds.
[[nodiscard]] std::string clock_text(Tick ticks);
/// With hundredths.
[[nodiscard]] std::string stopwatch_text(Tick ticks);

/// The level's hint and the keys that it needs, where the game does not wait for a first move: in
/// a sandbox, and over a network. It fades after a few seconds.
void draw_hint(const Page& page, const Game& game, const Prompts& prompts);

/// What is wrong with a file that has just been saved, across the top of the game.
void draw_fault_banner(const Page& page, std::span<const Diagnostic> faults);

/// What F3 shows.
void draw_statistics(const Page& page, const Game& game, const FrameMeter& meter);

} // namespace kladfall
