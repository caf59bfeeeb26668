#pragma once

#include "base/diagnostic.hpp"
#include "sim/inputs.hpp"

#include <variant>

namespace kladfall {

inline constexpr int script_format = 1;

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
};

enum class Fact : std::uint8_t {
    won,
    lost,
    playing,
    key,
    lives,
    gold,
    at,
    brick,
    block,
    clear,
    open,
    shut
};
inline constexpr std::array<std::string_view, 12> fact_names{"won",   "lost",  "playing", "key",
                                                             "lives", "gold",  "at",      "brick",
                                                             "block", "clear", "open",    "shut"};

struct Expect {
    Fact fact = Fact::won;
    int count = 0;
    Cell cell;
    std::string quarters;
};

using Action = std::variant<Hold, Goto, Shoot, Fly, Expect>;

struct Step {
    Action action;
    TextPosition position;
};

} // namespace script

struct Script {
    std::string file;
    std::vector<script::Step> steps;
};

[[nodiscard]] Parsed<Script> parse_script(std::string_view bytes, std::string file);

} // namespace kladfall
