#pragma once

#include "input/devices.hpp"
#include "profile/profile.hpp"
#include "run/attempt.hpp"
#include "run/library.hpp"
#include "screens/sandbox.hpp"

namespace kladfall {

/// What a screen that runs a level uses, and what outlasts that level.
struct PlayContext {
    Profile& profile;
    const Library& library;
    const Devices& devices; ///< to rumble
    Controls controls{profile.settings().bindings};
    Sandbox sandbox{library.installation().catalog};
    EffectSettings effects;                  ///< the console edits these too
    std::shared_ptr<const Attempt> last_run; ///< for `--json` and `--record`
    bool last_run_faulty = false;
};

} // namespace kladfall
