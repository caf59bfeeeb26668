#include "run/checks.hpp"

#include "archive/passing_folder.hpp"
#include "archive/zip.hpp"
#include "base/text.hpp"
#include "input/bindings.hpp"
#include "solver/review.hpp"
#include "tiled/tiled.hpp"

#include <fmt/format.h>

namespace kladfall {

namespace fs = std::filesystem;

namespace {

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

} // namespace

std::vector<Diagnostic> review_design(const Scenario& scenario, const Draft& draft,
                                      const MustStop& must_stop) {
    std::vector<Diagnostic> found = review_level(scenario, draft, must_stop);
    append(found, review_hint(scenario));
    return found;
}

std::vector<Diagnostic> check_level(const fs::path& file, const Catalog& installed,
                                    const SharedPack& pack, CheckDepth depth) {
    const Catalog& catalog = catalog_of(pack, installed);
    Parsed<LevelFile> read = load_level_file(file, catalog, pack.get());
    if (read.value && depth == CheckDepth::design) {
        const Scenario scenario{read.value->source, read.value->level, &catalog};
        append(read.diagnostics,
               review_design(scenario, read.value->tiled ? *read.value->tiled
                                                         : draft_of(scenario.source.text)));
        append(read.diagnostics, review_solution(scenario));
    }
    return read.diagnostics;
}

std::vector<Diagnostic> check_level_list(const Pack& pack) {
    Report report((pack.folder / manifest_name).string());
    for (const Manifest::Chapter& chapter : pack.manifest.chapters) {
        for (const auto& [file, position, side] : chapter.levels) {
            if (std::error_code ignored; !is_regular_file(pack.folder / file, ignored)) {
                report.error(
                    position,
                    fmt::format("there is no {} in the pack; mend the name, in which case counts",
                                in_quotes(file)));
            }
        }
    }
    const std::vector<fs::path> listed = pack.levels();
    for (const fs::path& file : level_files(pack.folder)) {
        if (std::ranges::count(listed, file) == 0) {
            report.warn(
                {},
                fmt::format(
                    "{} is not among the levels, so no player will see it; list it or move it out",
                    in_quotes(file.lexically_relative(pack.folder).generic_string())));
        }
    }
    if (listed.empty()) {
        report.error({}, "the pack has no level; put one in its folder");
    }
    return report.diagnostics();
}

Parsed<PackSummary> check_pack_files(const PackFiles& files, const std::string& source,
                                     const Catalog& installed, CheckDepth depth) {
    const PassingFolder trial;
    if (const std::optional<Diagnostic> fault = write_pack_folder(files, trial.path())) {
        return {std::nullopt, {*fault}};
    }
    Parsed<PackSummary> result;
    if (const std::optional<SharedPack> pack = result.take(load_pack(trial.path(), installed))) {
        const std::vector<fs::path> levels = (*pack)->levels();
        append(result.diagnostics, check_level_list(**pack));
        for (const fs::path& level : levels) {
            if (std::error_code ignored; is_regular_file(level, ignored)) {
                append(result.diagnostics, check_level(level, installed, *pack, depth));
            }
        }
        if (!has_error(result.diagnostics)) {
            result.value = {(*pack)->manifest, levels.size()};
        }
    }
    for (Diagnostic& diagnostic : result.diagnostics) {
        diagnostic = trial.as_if_in(source, diagnostic);
    }
    return result;
}

Parsed<PackedPack> make_pack(const fs::path& folder, const Catalog& installed, CheckDepth depth) {
    Parsed<PackedPack> result;
    const std::optional<PackFiles> files = result.take(read_pack(folder));
    const std::string source = (folder.has_filename() ? folder : folder.parent_path()).string();
    if (!files) {
        return result;
    }
    if (std::optional<PackSummary> summary =
            result.take(check_pack_files(*files, source, installed, depth))) {
        result.value = {std::move(*summary), write_zip(*files)};
    }
    return result;
}

} // namespace kladfall
