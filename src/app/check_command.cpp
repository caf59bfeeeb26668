#include "app/commands.hpp"
#include "content/level_reader.hpp"

#include <fmt/core.h>

namespace kladfall {

ExitStatus check_command(const Installation& installation,
                         const std::vector<std::filesystem::path>& paths) {
    int good = 0;
    int bad = 0;
    for (const std::filesystem::path& path : paths) {
        std::error_code ignored;
        const std::vector<std::filesystem::path> files =
            std::filesystem::is_directory(path, ignored) ? level_files(path) : std::vector{path};
        if (files.empty()) {
            print(std::array{
                Diagnostic{path.string(), {}, "there is no .toml level in this folder"}});
            ++bad;
        }
        for (const std::filesystem::path& file : files) {
            const Parsed<Level> level = load_level(file, installation.catalog);
            print(level.diagnostics);
            ++(level.value ? good : bad);
        }
    }
    fmt::print(stderr, "{} good, {} bad\n", good, bad);
    return bad == 0 ? ExitStatus::success : ExitStatus::failure;
}

} // namespace kladfall
