#pragma once

#include "panels/gui.hpp"
#include "screens/router.hpp"

namespace kladfall {

/// Makes the editor the stage. Given a folder it starts a new level there, and with no file one
/// among the player's own. False, with a warning, if the file cannot be opened. The references must
/// outlive the editor.
bool open_editor(Ui& ui, Router& router, Gui& gui, Library& library, std::filesystem::path file);

} // namespace kladfall
