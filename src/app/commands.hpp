#pragma once

#include "app/installation.hpp"
#include "base/units.hpp"
#include "bench/scenes.hpp"
#include "effects/size_rule.hpp"

namespace kladfall {

/// What `kladfall` and `kladfall run` share. An empty path was not given.
struct RunOptions {
    std::filesystem::path level;
    std::filesystem::path inputs;
    std::filesystem::path record;
    std::optional<std::uint64_t> seed;
    Detail detail = default_detail;
    bool json = false;
};

struct HeadlessOptions : RunOptions {
    std::optional<Tick> ticks;
    float fps = 60;
    std::filesystem::path screenshot;
};

struct BenchOptions {
    BenchScene scene = BenchScene::pour;
    int pieces = 20'000;
    bool baseline = false;
    bool watch = false;
    bool json = false;
};

[[nodiscard]] ExitStatus play_command(const Installation& installation, const RunOptions& options);
[[nodiscard]] ExitStatus run_command(const Installation& installation,
                                     const HeadlessOptions& options);
[[nodiscard]] ExitStatus check_command(const Installation& installation,
                                       const std::vector<std::filesystem::path>& paths);
[[nodiscard]] ExitStatus bench_command(const Installation& installation,
                                       const BenchOptions& options);

} // namespace kladfall
