#include "app/commands.hpp"
#include "base/text.hpp"
#include "input/bindings.hpp"
#include "solver/review.hpp"
#include "tiled/tiled.hpp"
#include <algorithm>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace kladfall {
namespace {

using Listing = nlohmann::ordered_json;

/// Warns of unknown actions in a hint. It is here because the solver's checks know no controls.
std::vector<Diagnostic> review_hint(const Scenario& scenario) {
    std::vector<std::string_view> actions(action_count);
    for (std::size_t i = 0; i < action_count; ++i) {
        actions[i] = info_of(static_cast<Action>(i)).key;
    }
    Report report(scenario.source.file);
    const auto check = [&](const std::string& text, std::string_view owner) {
        for (std::size_t at = text.find('{'); at != std::string::npos;
             at = text.find('{', at + 1)) {
            const std::size_t end = text.find_first_of("{} ", at + 1);
            if (end == std::string::npos || text[end] != '}') {
                continue;
            }
            if (const std::string word = text.substr(at + 1, end - at - 1);
                std::ranges::count(actions, word) == 0) {
                report.warn({}, fmt::format("{} {{{}}} is no action; {}", owner, word,
                                            suggestion(word, actions)));
            }
        }
    };
    check(scenario.level.hint + " " + scenario.level.nudge, "the hint's");
    for (const Sign& sign : scenario.level.signs) {
        check(sign.text, "a sign's");
    }
    return report.diagnostics();
}

std::vector<Diagnostic> check_file(const std::filesystem::path& file, const Catalog& catalog) {
    Parsed<bool> result;
    if (const std::optional<LevelFile> read = result.take(load_level_file(file, catalog))) {
        const Scenario scenario{read->source, read->level, &catalog};
        const Draft draft = read->tiled ? *read->tiled : draft_of(read->source.text);
        result.take(Parsed<bool>{{}, review_level(scenario, draft)});
        result.take(Parsed<bool>{{}, review_hint(scenario)});
        result.take(Parsed<bool>{{}, review_solution(scenario)});
    }
    return result.diagnostics;
}

Listing diagnostic_json(const Diagnostic& d) {
    return {{"file", d.file},
            {"line", d.position.line},
            {"column", d.position.column},
            {"severity", d.severity == Severity::error ? "error" : "warning"},
            {"message", d.message},
            {"cell", d.cell ? Listing{d.cell->x, d.cell->y} : Listing()}};
}

} // namespace

ExitStatus check_command(const Installation& installation,
                         const std::vector<std::filesystem::path>& paths, bool json) {
    int good = 0;
    int bad = 0;
    Listing all = Listing::array();
    const auto tell = [&](const std::vector<Diagnostic>& diagnostics) {
        print(diagnostics);
        std::ranges::transform(diagnostics, std::back_inserter(all), diagnostic_json);
        ++(std::ranges::count(diagnostics, Severity::error, &Diagnostic::severity) == 0 ? good
                                                                                        : bad);
    };
    for (const std::filesystem::path& path : paths) {
        std::error_code ignored;
        const std::vector<std::filesystem::path> files =
            is_directory(path, ignored) ? level_files(path) : std::vector{path};
        if (files.empty()) {
            tell({{path.string(), {}, "there is no level in this folder"}});
        }
        for (const std::filesystem::path& file : files) {
            tell(check_file(file, installation.catalog));
        }
    }
    fmt::print(stderr, "{} good, {} bad\n", good, bad);
    if (json) {
        fmt::print("{}\n", Listing{{"good", good}, {"bad", bad}, {"diagnostics", all}}.dump(
                               -1, ' ', false, Listing::error_handler_t::replace));
    }
    return bad == 0 ? ExitStatus::success : ExitStatus::failure;
}

} // namespace kladfall
