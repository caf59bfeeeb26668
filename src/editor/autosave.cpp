#include "editor/autosave.hpp"

#include "base/atomic_write.hpp"
#include "base/files.hpp"
#include "editor/level_files.hpp"
#include "profile/progress.hpp"
#include <fmt/format.h>

namespace kladfall {
namespace {

constexpr std::string_view basis_mark = "# Unsaved work on edition ";

} // namespace

Autosave::Autosave(const Folders& folders, const std::filesystem::path& level) {
    std::error_code ignored;
    const std::string whole_name = weakly_canonical(absolute(level, ignored), ignored).string();
    file_ = Folders::in(folders.data, fmt::format("autosave/{}.toml", edition_of(whole_name)));
}

std::optional<Autosave::Work> Autosave::read() const {
    const std::string text = read_text_file(file_).value.value_or("");
    std::optional<Draft> draft = text.empty() ? std::nullopt : read_draft(text, "").value;
    if (!draft) {
        return std::nullopt;
    }
    const std::string first_line = text.substr(0, text.find('\n'));
    return Work{std::move(*draft),
                first_line.starts_with(basis_mark) ? first_line.substr(basis_mark.size()) : ""};
}

std::optional<Diagnostic> Autosave::write(const Document& document) const {
    std::error_code ignored;
    create_directories(file_.parent_path(), ignored);
    return write_file_atomically(
        file_, fmt::format("{}{}\n{}", basis_mark, document.basis(), document.text()),
        {.copy_of = document.file()});
}

void Autosave::drop() const {
    std::error_code ignored;
    std::filesystem::remove(file_, ignored);
}

std::filesystem::path new_level_in(const std::filesystem::path& folder) {
    return unused_level_file(folder, "level-1");
}

std::filesystem::path level_to_work_on(const Library& library) {
    const Folders& folders = library.folders();
    for (const ListedLevel& level : library.own_levels()) {
        if (Autosave(folders, level.file).read()) {
            return level.file;
        }
    }
    return new_level_in(folders.levels());
}

} // namespace kladfall
