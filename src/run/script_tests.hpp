#pragma once

// What `kladfall test` plays: the scripts that lie beside levels.

#include "game/scenario.hpp"

namespace kladfall {

struct ScriptTest {
    std::filesystem::path level;
    std::filesystem::path script; ///< empty for a demand on the level itself
    std::string trial;            ///< how it was played; "" for as it is written
    std::optional<Diagnostic> failure;
    Outcome outcome = Outcome::playing;
    Tick ticks = 0;
};

/// `NAME.inputs` and then each `NAME.*.inputs`, unless a level with a longer name has a claim to
/// it.
[[nodiscard]] std::vector<std::filesystem::path> scripts_beside(const std::filesystem::path& level);
/// The level that a script lies beside.
[[nodiscard]] std::optional<std::filesystem::path>
level_beside(const std::filesystem::path& script);

[[nodiscard]] ScriptTest test_script(const std::filesystem::path& level,
                                     const Parsed<Scenario>& read,
                                     const std::filesystem::path& script);
/// What the game's own levels pass: the solution wins under par wherever the key is, and for one
/// who hesitates or, among structures, aims GBot badly. All the gold can be had with no life lost.
[[nodiscard]] std::vector<ScriptTest> test_thoroughly(const std::filesystem::path& level,
                                                      const Parsed<Scenario>& read);

/// One seed for each chest that may hold the key.
[[nodiscard]] std::vector<std::uint64_t> seeds_for_each_key(const Level& level,
                                                            const Catalog& catalog);

} // namespace kladfall
