#pragma once

#include "panels/gui.hpp"
#include "screens/shell.hpp"

namespace kladfall {

/// Makes the editor the stage. With no file it starts a new level among the player's own. False,
/// with a warning, if the file cannot be opened. `gui` must outlive it.
bool open_editor(Shell& shell, Gui& gui, std::filesystem::path file);

} // namespace kladfall
