#pragma once

#include "game/scenario.hpp"
#include "script/script.hpp"
#include "sim/world.hpp"

namespace kladfall {

/// A recorded run, with all that it takes to repeat it.
struct Replay {
    Scenario scenario;
    Script script;

    [[nodiscard]] Tick length() const { return std::ssize(script.record.checks); }
    /// Whether a world that has just made a tick is as the recorded one was.
    [[nodiscard]] bool matches(const World& world) const;
};

/// `installed` must outlive the replay. The data that affects play comes from the replay. Pictures
/// and sounds come from the game, and from around `level_file` if that level is on this machine.
[[nodiscard]] Parsed<Replay> read_replay(Script script, const Catalog& installed,
                                         const std::filesystem::path& level_file = {});
[[nodiscard]] Parsed<Replay> load_replay(const std::filesystem::path& path,
                                         const Catalog& installed);

} // namespace kladfall
