#pragma once

#include "game/game.hpp"

namespace kladfall {

/// What `--json` prints. docs/command-line.md lists the fields, which scripts depend on.
[[nodiscard]] std::string state_json(const Game& game);
/// The same, with a client's seat and the most that it was sent in a second.
[[nodiscard]] std::string client_json(const Game& game, std::uint64_t peak_bytes);
/// The same, with what `replay --verify` has found.
[[nodiscard]] std::string verdict_json(const Game& game, std::optional<Tick> first_difference);

[[nodiscard]] std::string hash_text(const World& world);

} // namespace kladfall
