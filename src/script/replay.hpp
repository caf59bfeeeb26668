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

/// `installed` must outlive the replay. Materials and actors come from the replay, the rest from
/// it.
[[nodiscard]] Parsed<Replay> read_replay(Script script, const Catalog& installed,
                                         const std::filesystem::path& assets);
[[nodiscard]] Parsed<Replay> load_replay(const std::filesystem::path& path,
                                         const Catalog& installed,
                                         const std::filesystem::path& assets);

} // namespace kladfall
