#pragma once

#include "net/client.hpp"
#include "net/host.hpp"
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

/// These two say so, and leave the stage as it is, if there is no socket to be had.
bool host_game(Shell& shell, const HostOptions& options, Scenario first, std::size_t quorum = 1);
bool join_game(Shell& shell, const JoinOptions& options);
/// These open a menu over it.
/// The level that is picked is played, unless there is a `pick`.
using Pick = std::function<void(const std::filesystem::path&)>;
void open_level_select(Shell& shell, LevelGroup::Kind kind,
                       const std::filesystem::path& selected = {}, Pick pick = {});
void open_network_menu(Shell& shell);
/// Asks for a line of text, from the keyboard or letter by letter with a gamepad.
void ask_for_text(Shell& shell, std::string question, std::string text,
                  std::function<void(std::string)> done);
void open_replay_list(Shell& shell);
void open_settings(Shell& shell);
void open_bindings(Shell& shell);

} // namespace kladfall
