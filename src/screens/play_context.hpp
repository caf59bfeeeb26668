#pragma once

#include "input/devices.hpp"
#include "profile/profile.hpp"
#include "run/attempt.hpp"
#include "run/library.hpp"
#include "screens/guide.hpp"
#include "screens/sandbox.hpp"
#include "ui/notices.hpp"

namespace kladfall {

/// What a screen that runs a level uses, and what outlasts that level.
struct PlayContext {
    Profile& profile;
    const Library& library;
    const Devices& devices; ///< to rumble
    Controls controls{profile.settings().bindings};
    Sandbox sandbox{library.installation().catalog};
    Guide guide;
    EffectSettings effects;                  ///< the console edits these too
    std::shared_ptr<const Attempt> last_run; ///< for `--json` and `--record`
    bool last_run_faulty = false;

    /// Keeps a run among the recent ones, unless it is too long to be read back. Gives its replay.
    std::string keep(const std::string& level, const Attempt& run,
                     Notices& notices) const { // NOLINT(*-nodiscard)
        std::string replay = run.replay_text();
        if (const std::optional<std::string> fault = fault_in_size(replay)) {
            notices.announce("The replay is not kept, as " + *fault);
        } else {
            profile.add_run(level, replay);
        }
        return replay;
    }
};

} // namespace kladfall
