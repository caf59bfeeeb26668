#pragma once

#include "run/installation.hpp"

namespace kladfall {

/// Reads the command line, and carries out its command.
[[nodiscard]] ExitStatus run_program(int argc, char** argv);

} // namespace kladfall
