#pragma once

#include "base/files.hpp"
#include "content/level_reader.hpp"
#include "run/script_tests.hpp"
#include "solver/route.hpp"
#include "support/arena.hpp"
#include <algorithm>

namespace kladfall {

/// One of the game's own levels.
struct Shipped {
    std::filesystem::path file;
    Scenario scenario;

    [[nodiscard]] const Level& level() const { return scenario.level; }
    [[nodiscard]] std::string name() const { return file.stem(); }
    [[nodiscard]] bool needs_two() const { return level().runners.size() > 1; }
    /// The text of a script that lies beside it.
    [[nodiscard]] std::string script(const std::string& ending = ".inputs") const {
        return present(read_file(std::filesystem::path(file).replace_extension(ending)).value);
    }

    /// What its solution's first line says that it cannot be won without.
    [[nodiscard]] bool needs(std::string_view mechanic) const {
        const std::string text = script();
        return text.starts_with("# needs:") && text.find(mechanic) < text.find('\n');
    }
};

inline std::vector<Shipped> shipped(std::optional<Mode> mode = Mode::level) {
    std::vector<Shipped> levels;
    for (const std::filesystem::path& file : level_files(installed().levels)) {
        Scenario scenario = present(Scenario::from_file(file, installed().catalog).value);
        if (scenario.level.mode == mode.value_or(scenario.level.mode)) {
            levels.push_back({file, std::move(scenario)});
        }
    }
    return levels;
}

inline Script script_from(std::string_view text) {
    return present(parse_script(text, "script").value);
}

/// One seed for each chest that may hold the key.
inline std::vector<std::uint64_t> seeds_for_each_key(const Level& level) {
    return seeds_for_each_key(level, installed().catalog);
}

} // namespace kladfall
