#pragma once

#include "bench/scenes.hpp"
#include <filesystem>
#include <vector>

namespace kladfall {

struct Figure {
    std::string name; ///< as in the JSON, which scripts depend on
    double value = 0;
};

using Figures = std::vector<Figure>;

/// Runs scenes against the clock. docs/command-line.md lists the figures.
struct Bench {
    const Scenes& scenes;
    std::filesystem::path assets;
    std::filesystem::path font;

    [[nodiscard]] Figures measure(BenchScene scene, int pieces, bool with_baseline) const;
};

} // namespace kladfall
