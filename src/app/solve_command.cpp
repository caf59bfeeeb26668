#include "app/commands.hpp"
#include "run/deadline.hpp"
#include "solver/route.hpp"
#include "solver/solver.hpp"
#include <chrono>
#include <fmt/format.h>
#include <nlohmann/json.hpp>
#include <set>

namespace kladfall {
namespace {

/// Names each chest with whose key the script does not win.
void try_other_keys(Scenario scenario, const std::string& text, const MustStop& out_of_time) {
    Script script = own_script(text);
    script.record.seed.reset();
    std::set<std::pair<int, int>> tried;
    for (scenario.seed = 0; scenario.seed < 32; ++scenario.seed) {
        Random rng(scenario.seed);
        const std::optional<Cell> key = Arena(scenario.level.tiles, rng).key_cell();
        if (key && tried.emplace(key->x, key->y).second &&
            !trace_route(scenario, script, out_of_time).wins && !out_of_time()) {
            fmt::print(stderr, "with the key at [{}, {}] it takes another script; try --seed {}\n",
                       key->x, key->y, scenario.seed);
        }
    }
}

} // namespace

ExitStatus solve_command(const Installation& installation, const SolveOptions& options) {
    using Clock = std::chrono::steady_clock;
    Parsed<Scenario> read = Scenario::from_file(options.level, installation.catalog);
    print(read.diagnostics);
    if (!read.value) {
        return ExitStatus::failure;
    }
    read.value->seed = options.seed;
    const Clock::time_point start = Clock::now();
    const auto seconds = [&] {
        return std::chrono::duration<double>(Clock::now() - start).count();
    };
    const MustStop out_of_time = deadline_in(options.seconds);
    Solver solver(*read.value);
    Solver::Verdict verdict = solver.work(out_of_time);
    for (int told = 0; verdict == Solver::Verdict::searching && !out_of_time();
         verdict = solver.work(out_of_time)) {
        if (seconds() >= told + 1) {
            fmt::print(stderr, "{} s: {}\n", told = static_cast<int>(seconds()), solver.status());
        }
    }
    const double spent = seconds();
    const bool solved = verdict == Solver::Verdict::solved;
    const bool no_route = verdict == Solver::Verdict::no_route;
    if (solved) {
        fmt::print(stderr, "solved in {:.2f} s, and proved by a run\n", spent);
        try_other_keys(*read.value, solver.script(), out_of_time);
    } else {
        fmt::print(stderr, "{}: {}: {}{}\n", options.level.string(),
                   no_route ? "no route exists under these rules" : "gave up",
                   verdict == Solver::Verdict::searching ? "the time ran out while " : "",
                   solver.status());
    }
    if (options.json) {
        const char* failure = no_route ? "no_route" : "gave_up";
        fmt::print("{}\n",
                   nlohmann::ordered_json{
                       {"verdict", solved ? "solved" : failure},
                       {"seconds", spent},
                       {"script", solved ? nlohmann::ordered_json(solver.script()) : nullptr}}
                       .dump());
    } else if (solved && options.output.empty()) {
        fmt::print("{}", solver.script());
    }
    return solved && (options.output.empty() || save(options.output, solver.script()))
               ? ExitStatus::success
               : ExitStatus::failure;
}

} // namespace kladfall
