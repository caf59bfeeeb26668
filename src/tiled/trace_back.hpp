#pragma once

#include "tiled/tiled.hpp"

namespace kladfall {

/// A map is checked by reading it as a level file, so that each rule is written once. This turns
/// the faults of that text into faults of the map: at its lines, in its cells and in Tiled's words.
[[nodiscard]] std::vector<Diagnostic> trace_back(std::vector<Diagnostic> faults,
                                                 const Imported& map);

} // namespace kladfall
