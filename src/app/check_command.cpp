#include "app/commands.hpp"
#include "app/json_text.hpp"
#include "app/level_paths.hpp"
#include "run/checks.hpp"

#include <algorithm>

namespace kladfall {
namespace {

class Checker {
public:
    explicit Checker(const Installation& files) : files_(files), found_(files.warnings) {}

    void check(const LevelPath& path) {
        tell(path, path.diagnostics());
        for (const std::filesystem::path& level : path.levels()) {
            if (const std::optional<SharedPack> pack = pack_for(path, level)) {
                const std::vector<Diagnostic> faults =
                    check_level(level, files_.catalog, *pack, CheckDepth::design);
                good_ += tell(path, faults) ? 1 : 0;
            }
        }
    }

    [[nodiscard]] ExitStatus finish(const CheckOptions& options) const {
        const auto warnings = std::ranges::count(found_, Severity::warning, &Diagnostic::severity);
        const bool too_lax = options.strict && warnings > 0;
        fmt::print(stderr, "{} good, {} bad{}\n", good_, bad_,
                   too_lax ? fmt::format("; warnings, which --strict refuses: {}", warnings) : "");
        if (options.json) {
            Listing all = Listing::array();
            std::ranges::transform(found_, std::back_inserter(all), diagnostic_json);
            print_json(
                {{"good", good_}, {"bad", bad_}, {"warnings", warnings}, {"diagnostics", all}});
        }
        return bad_ == 0 && !too_lax ? ExitStatus::success : ExitStatus::failure;
    }

private:
    /// False, and one more bad file, if there is an error among them.
    bool tell(const LevelPath& path, std::vector<Diagnostic> diagnostics) {
        for (Diagnostic& diagnostic : diagnostics) {
            diagnostic = path.shown(diagnostic);
        }
        print(diagnostics);
        append(found_, diagnostics);
        bad_ += has_error(diagnostics) ? 1 : 0;
        return !has_error(diagnostics);
    }

    /// Tells a pack's faults only once. Nothing if it cannot be read.
    std::optional<SharedPack> pack_for(const LevelPath& path, const std::filesystem::path& level) {
        const std::optional<std::filesystem::path> folder = pack_folder_of(level);
        if (!folder) {
            return SharedPack();
        }
        const auto [entry, fresh] = packs_.try_emplace(*folder);
        if (fresh) {
            Parsed<SharedPack> read = load_pack(*folder, files_.catalog);
            if (read.value && !path.folder().empty() && lies_inside(*folder, path.folder())) {
                // A pack's folder may well hold other files, such as its pictures' sources.
                std::ranges::copy_if(
                    read_pack_folder(*folder).diagnostics, std::back_inserter(read.diagnostics),
                    [](const Diagnostic& d) { return d.severity == Severity::error; });
                append(read.diagnostics, check_level_list(**read.value));
            }
            tell(path, read.diagnostics);
            entry->second = read.value;
        }
        return entry->second;
    }

    const Installation& files_;
    std::vector<Diagnostic> found_;
    std::map<std::filesystem::path, std::optional<SharedPack>> packs_;
    int good_ = 0;
    int bad_ = 0;
};

} // namespace

ExitStatus check_command(const Installation& installation, const CheckOptions& options) {
    Checker checker(installation);
    for (const std::filesystem::path& path : options.paths) {
        checker.check(LevelPath(path));
    }
    return checker.finish(options);
}

} // namespace kladfall
