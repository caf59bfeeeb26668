#pragma once

#include "effects/game.hpp"

namespace kladfall {

/// What `--json` prints. docs/command-line.md lists the fields, which scripts depend on.
[[nodiscard]] std::string state_json(const Game& game);

[[nodiscard]] std::string hash_text(const World& world);

} // namespace kladfall
