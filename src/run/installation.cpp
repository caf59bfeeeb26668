#include "run/installation.hpp"

#include "base/files.hpp"
#include "base/text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace kladfall {
namespace fs = std::filesystem;
namespace {

fs::path data_folder() {
    if (const char* given = std::getenv("KLADFALL_DATA")) { // NOLINT(*-mt-unsafe): no threads yet
        return given;
    }
    std::error_code ignored;
    const fs::path beside = fs::read_symlink("/proc/self/exe", ignored).parent_path().parent_path();
    return fs::exists(beside / "assets/data/materials.toml", ignored) ? beside
                                                                      : KLADFALL_SOURCE_DIR;
}

} // namespace

Parsed<Installation> find_installation() {
    const fs::path root = data_folder();
    Parsed<Catalog> catalog = load_catalog(root / "assets");
    if (!catalog.value) {
        return {std::nullopt, catalog.diagnostics};
    }
    return {Installation{root / "assets", root / "levels", KLADFALL_FONT, std::move(*catalog.value),
                         catalog.diagnostics},
            catalog.diagnostics};
}

std::vector<fs::path> level_files(const fs::path& folder) {
    std::vector<fs::path> files;
    std::error_code error;
    for (fs::recursive_directory_iterator entry(
             folder, fs::directory_options::skip_permission_denied, error);
         !error && entry != fs::recursive_directory_iterator{}; entry.increment(error)) {
        std::error_code ignored;
        const std::string ending = lower_case(entry->path().extension().string());
        if ((ending == ".toml" || ending == ".tmx" || ending == ".tmj") &&
            !entry->is_directory(ignored)) {
            files.push_back(entry->path());
        }
    }
    std::ranges::sort(files);
    return files;
}

void print(std::span<const Diagnostic> diagnostics) {
    for (const Diagnostic& diagnostic : diagnostics) {
        fmt::print(stderr, "{}\n", to_string(diagnostic));
    }
}

bool save(const fs::path& path, std::string_view bytes) {
    const std::optional<Diagnostic> fault = write_file_atomically(path, bytes);
    if (fault) {
        print({&*fault, 1});
    }
    return !fault;
}

} // namespace kladfall
