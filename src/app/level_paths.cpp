#include "app/level_paths.hpp"

#include "archive/zip.hpp"

namespace kladfall {

LevelPath::LevelPath(const std::filesystem::path& given) : given_(given.string()) {
    std::error_code ignored;
    if (is_directory(given, ignored)) {
        folder_ = given;
    } else if (is_manifest(given)) {
        folder_ = given.has_parent_path() ? given.parent_path() : ".";
    } else if (is_zip_name(given)) {
        const Parsed<PackFiles> files = read_pack(given);
        diagnostics_ = files.diagnostics;
        if (!files.value) {
            return;
        }
        folder_ = unpacked_.emplace().path();
        if (const std::optional<Diagnostic> fault = write_pack_folder(*files.value, folder_)) {
            diagnostics_.push_back(*fault);
        }
    }
    levels_ = folder_.empty() ? std::vector{given} : level_files(folder_);
    if (levels_.empty()) {
        diagnostics_.push_back({given_, {}, "there is no level in this folder"});
    }
}

std::string LevelPath::shown(std::string text) const {
    return unpacked_ ? unpacked_->as_if_in(given_, std::move(text)) : text;
}

Diagnostic LevelPath::shown(Diagnostic diagnostic) const {
    return unpacked_ ? unpacked_->as_if_in(given_, std::move(diagnostic)) : diagnostic;
}

} // namespace kladfall
