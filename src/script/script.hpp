#pragma once

#include "base/diagnostic.hpp"
#include "game/scenario.hpp"
#include "sim/inputs.hpp"

#include <filesystem>
#include <map>
#include <variant>

namespace kladfall {

inline constexpr int script_format = 1;
inline constexpr int most_script_ticks = 1'000'000'000;

/// The steps of an input script. docs/scripts.md describes their text.
namespace script {

struct Hold {
    Tick ticks = 0;
    Inputs inputs;
};

struct Goto {
    Cell cell;
};

struct Shoot {
    int direction = 1; ///< -1 left, 1 right
    int shots = 1;
};

struct Fly {
    Cell cell;
    Pixels miss; ///< from the cell's middle, for a test of an unsteady hand
};

enum class Fact : std::uint8_t {
    won,
    lost,
    playing,
    key,
    lives,
    gold,
    hearts,
    enemies,
    time,
    battery,
    structures,
    joints,
    at,
    brick,
    block,
    clear,
    open,
    shut
};

inline constexpr std::array<std::string_view, 18> fact_names{
    "won",     "lost",       "playing", "key", "lives", "gold",  "hearts", "enemies", "time",
    "battery", "structures", "joints",  "at",  "brick", "block", "clear",  "open",    "shut"};

enum class Comparison : std::uint8_t { equal, less, at_most, more, at_least };
inline constexpr std::array<std::string_view, 5> comparison_names{"=", "<", "<=", ">", ">="};

struct Expect {
    Fact fact = Fact::won;
    Comparison comparison = Comparison::equal;
    double amount = 0; ///< a count, seconds of time, or percent of the battery
    Cell cell;
    std::string quarters;
    bool waits = false; ///< until it holds
};

using Action = std::variant<Hold, Goto, Shoot, Fly, Expect>;

struct Step {
    Action action;
    TextPosition position;
    std::size_t player = 0; ///< whom the autopilot steers
};

/// The lowest bits of one tick's hash.
using Check = std::uint16_t;
inline constexpr unsigned check_digits = 3;

/// Every replay has the first three. The others are a pack's data files, in the order of
/// `DataFile`.
enum class Embedded : std::uint8_t {
    level,
    materials,
    actors,
    pack_patterns,
    pack_materials,
    pack_actors,
    pack_decals,
    pack_themes
};
inline constexpr std::array<std::string_view, 8> embedded_names{
    "level",          "materials",   "actors",      "pack_patterns",
    "pack_materials", "pack_actors", "pack_decals", "pack_themes"};

[[nodiscard]] constexpr Embedded embedded_as(DataFile file) {
    return static_cast<Embedded>(static_cast<int>(Embedded::pack_patterns) +
                                 static_cast<int>(file));
}

/// What a replay has beside its steps.
struct Record {
    struct File {
        int line = 0; ///< of its heading
        std::string text;
    };
    struct End {
        Tick tick = 0;
        std::uint64_t hash = 0;
    };

    std::optional<int> rules;
    std::optional<std::uint64_t> seed;
    std::size_t players = 1;
    bool assisted = false;
    std::map<Embedded, File> files;
    std::vector<Check> checks; ///< from tick 1
    std::optional<End> end;

    /// Gives a scenario the rules, the seed and the players that the script names.
    void apply_to(Scenario& scenario) const {
        scenario.rules = rules ? Rules{*rules} : scenario.rules;
        scenario.seed = seed.value_or(scenario.seed);
        scenario.level.add_runners_up_to(players);
        scenario.assisted = scenario.assisted || assisted;
    }
};

} // namespace script

struct Script {
    std::string file;
    std::vector<script::Step> steps;
    script::Record record;
};

/// Why a script or a replay is too large to read, if it is. That takes about nine hours of play.
[[nodiscard]] std::optional<std::string> fault_in_size(std::string_view text);

/// A replay is a script too.
[[nodiscard]] Parsed<Script> parse_script(std::string_view bytes, std::string file);
/// For text that the game itself wrote, which has no faults.
[[nodiscard]] inline Script own_script(std::string_view text) {
    return parse_script(text, "").value.value_or(Script{});
}
[[nodiscard]] Parsed<Script> load_script(const std::filesystem::path& path);

} // namespace kladfall
