#pragma once

#include "profile/folders.hpp"
#include "run/attempt.hpp"

namespace kladfall {

/// Stores `report` among the player's files, and then the replay of the run, if there is one.
void store_crash(const Folders& folders, const std::string& report, const Attempt* run);

/// The report of a crash that the player has not been told of yet. It is given once.
[[nodiscard]] std::optional<std::filesystem::path> take_unseen_crash(const Folders& folders);

} // namespace kladfall
