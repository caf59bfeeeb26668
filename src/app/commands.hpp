#pragma once

#include "base/units.hpp"
#include "bench/scenes.hpp"
#include "effects/size_rule.hpp"
#include "net/messages.hpp"
#include "profile/folders.hpp"
#include "run/attempt.hpp"
#include "run/installation.hpp"

namespace kladfall {

/// What `kladfall`, `kladfall run` and `kladfall replay` share. An empty path was not given.
struct RunOptions : Launch {
    std::filesystem::path record;
    std::optional<Detail> detail;
    bool json = false;
};

struct ReplayOptions {
    std::filesystem::path file;
    bool verify = false;
    bool json = false;
};

struct HeadlessOptions : RunOptions {
    std::optional<Tick> ticks;
    float fps = 60;
    std::filesystem::path screenshot;
};

struct CheckOptions {
    std::vector<std::filesystem::path> paths;
    bool json = false;
    bool strict = false;
};

struct TestOptions {
    std::vector<std::filesystem::path> paths;
    std::filesystem::path junit;
    bool json = false;
    bool thorough = false;
};

struct SolveOptions {
    std::filesystem::path level;
    std::filesystem::path output;
    std::uint64_t seed = 0;
    double seconds = 30;
    bool json = false;
};

/// What `host` and `join` share.
struct NetOptions {
    std::string address; ///< to listen on, or to call
    std::uint16_t port = default_port;
    std::string code;
    std::optional<std::string> name;
    bool headless = false;
    bool json = false;

    // The host's.
    std::filesystem::path level;
    std::optional<std::uint64_t> seed;
    std::size_t quorum = 1;
    bool once = false;
    // A client's.
    std::filesystem::path inputs;
    bool get_pack = false;
};

struct BenchOptions {
    BenchScene scene = BenchScene::pour;
    int pieces = 20'000;
    std::filesystem::path
        level; ///< whose solution `collapse` plays in place of the cathedral's fall
    bool baseline = false;
    bool watch = false;
    bool json = false;
};

/// Reads the command line, and runs one of the commands below.
[[nodiscard]] ExitStatus run_program(const std::vector<std::string>& arguments);

[[nodiscard]] ExitStatus play_command(Installation& installation, const RunOptions& options);
[[nodiscard]] ExitStatus run_command(const Installation& installation,
                                     const HeadlessOptions& options);
[[nodiscard]] ExitStatus check_command(const Installation& installation,
                                       const CheckOptions& options);
[[nodiscard]] ExitStatus test_command(const Installation& installation, const TestOptions& options);
[[nodiscard]] ExitStatus pack_command(const Installation& installation,
                                      const std::filesystem::path& folder,
                                      const std::filesystem::path& output);
[[nodiscard]] ExitStatus install_command(const Installation& installation,
                                         const std::filesystem::path& pack);
[[nodiscard]] ExitStatus uninstall_command(const Installation& installation,
                                           const std::string& name);
[[nodiscard]] ExitStatus solve_command(const Installation& installation,
                                       const SolveOptions& options);
[[nodiscard]] ExitStatus convert_command(const Installation& installation,
                                         const std::filesystem::path& from,
                                         const std::filesystem::path& to);
[[nodiscard]] ExitStatus host_command(Installation& installation, const NetOptions& options);
[[nodiscard]] ExitStatus join_command(Installation& installation, const NetOptions& options);
[[nodiscard]] ExitStatus edit_command(Installation& installation,
                                      const std::filesystem::path& level);
[[nodiscard]] ExitStatus bench_command(const Installation& installation,
                                       const BenchOptions& options);

[[nodiscard]] ExitStatus replay_command(Installation& installation, const ReplayOptions& options);

/// Prints the script's failure, and writes what `--json` and `--record` ask for.
[[nodiscard]] ExitStatus conclude(const Attempt& attempt, const RunOptions& options);

} // namespace kladfall
