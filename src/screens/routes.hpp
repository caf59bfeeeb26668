#pragma once

#include "screens/shell.hpp"

namespace kladfall {

// The ways from one screen to another. Each is defined beside the screen that it opens.

/// These replace the stage.
void go_to_title(Shell& shell);
/// Its faults are shown if it has any.
void play_level(Shell& shell, const Launch& what);
/// Goes on with a run that a replay has brought this far.
void take_over(Shell& shell, std::shared_ptr<Attempt> attempt);
/// Gets the run when the player is done with it, and whether the data files changed meanwhile.
using WayBack = std::function<void(const Attempt&, bool)>;
/// A designer's test, which earns nothing and is not kept.
void try_out(Shell& shell, Scenario scenario, WayBack way_back);
void watch_replay(Shell& shell, Replay replay);
void show_ending(Shell& shell);

/// These open a menu over it.
void open_level_select(Shell& shell, Shelf::Kind kind, const std::filesystem::path& selected = {});
void open_replay_list(Shell& shell);
void open_settings(Shell& shell);
void open_bindings(Shell& shell);

} // namespace kladfall
