#include "run/installation.hpp"

#include "base/files.hpp"

#include "system/process.hpp"
#include <fmt/format.h>

namespace kladfall {
namespace fs = std::filesystem;
namespace {

fs::path data_folder() {
    if (std::string given = environment_variable("KLADFALL_DATA"); !given.empty()) {
        return given;
    }
    std::error_code ignored;
    const fs::path own = program_folder();
    for (const fs::path& folder :
         {own, (own / KLADFALL_BIN_TO_DATA).lexically_normal(), own.parent_path()}) {
        if (fs::is_directory(folder / "assets/data", ignored)) {
            return folder;
        }
    }
    return KLADFALL_SOURCE_DIR;
}

} // namespace

Parsed<Installation> find_installation() {
    const fs::path root = data_folder();
    Parsed<Catalog> catalog = load_catalog(root / "assets");
    if (!catalog.value) {
        return {std::nullopt, catalog.diagnostics};
    }
    return {Installation{root / "assets", root / "levels", root / "assets/fonts/kladfall.ttf",
                         std::move(*catalog.value), catalog.diagnostics},
            catalog.diagnostics};
}

void print(std::span<const Diagnostic> diagnostics) {
    for (const Diagnostic& diagnostic : diagnostics) {
        fmt::print(stderr, "{}\n", to_string(diagnostic));
    }
}

bool save(const fs::path& path, std::string_view bytes, const WriteOptions& options) {
    const std::optional<Diagnostic> fault = write_file_atomically(path, bytes, options);
    if (fault) {
        print({&*fault, 1});
    }
    return !fault;
}

} // namespace kladfall
