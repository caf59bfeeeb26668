#include "app/commands.hpp"
#include "base/files.hpp"
#include "tiled/tiled.hpp"
#include <fmt/format.h>

namespace kladfall {
namespace {

/// Keeps an output file that exists as NAME.bak, as it may hold work that the input lacks.
bool keep_aside(const std::filesystem::path& file, std::string_view replacement) {
    if (std::error_code ignored; !is_regular_file(file, ignored) || is_read_only(file)) {
        return true; // nothing will be replaced
    }
    const Parsed<std::string> old = read_file(file);
    print(old.diagnostics);
    if (!old.value || *old.value == replacement) {
        return old.value.has_value();
    }
    const std::string kept = file.string() + ".bak";
    if (!save(kept, *old.value, {.copy_of = file})) {
        return false;
    }
    fmt::print(stderr, "{} is replaced; what it held is kept as {}\n", file.string(), kept);
    return true;
}

} // namespace

ExitStatus convert_command(const Installation& installation, const std::filesystem::path& from,
                           const std::filesystem::path& to) {
    const Parsed<SharedPack> pack = pack_of(from, installation.catalog);
    print(pack.diagnostics);
    if (!pack.value) {
        return ExitStatus::failure;
    }
    const Catalog& catalog = catalog_of(*pack.value, installation.catalog);
    const Parsed<LevelFile> read = load_level_file(from, catalog, pack.value->get());
    print(read.diagnostics);
    if (!read.value) {
        return ExitStatus::failure;
    }
    std::string text = read.value->source.text;
    if (format_of(to) != LevelFormat::toml) {
        std::error_code ignored;
        const std::filesystem::path picture =
            proximate(installation.assets / "images/palette.png",
                      absolute(to, ignored).parent_path(), ignored);
        text = export_tiled(draft_of(text), text, format_of(to), picture.string(), catalog);
    }
    return keep_aside(to, text) && save(to, text) ? ExitStatus::success : ExitStatus::failure;
}

} // namespace kladfall
