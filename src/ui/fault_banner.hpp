#pragma once

#include "base/diagnostic.hpp"
#include "ui/page.hpp"
#include <span>

namespace kladfall {

/// What is wrong with a file that has just been saved, across the top of the game.
void draw_fault_banner(const Page& page, std::span<const Diagnostic> faults);

} // namespace kladfall
