#pragma once

#include "profile/profile.hpp"
#include "run/library.hpp"

namespace kladfall {

/// Release 1.0 kept progress under files' names. This puts it under what was played, which the best
/// replay shows, or else the level that has that name now.
void carry_over_old_records(Profile& profile, const Library& library);

} // namespace kladfall
