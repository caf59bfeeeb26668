#include "app/commands.hpp"
#include "tiled/tiled.hpp"

namespace kladfall {

ExitStatus convert_command(const Installation& installation, const std::filesystem::path& from,
                           const std::filesystem::path& to) {
    const Parsed<LevelFile> read = load_level_file(from, installation.catalog);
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
        text = export_tiled(read_draft(text, "").value.value_or(Draft{}), text, format_of(to),
                            picture.string(), installation.catalog);
    }
    return save(to, text) ? ExitStatus::success : ExitStatus::failure;
}

} // namespace kladfall
