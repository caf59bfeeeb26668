#pragma once

#include "app/commands.hpp"
#include "screens/shell.hpp"
#include <functional>

namespace kladfall {

/// Opens the window, lets `begin` put up the first screen, and runs until the player quits.
[[nodiscard]] ExitStatus run_in_window(Installation& installation, const RunOptions& options,
                                       const std::function<void(Shell&)>& begin);

} // namespace kladfall
