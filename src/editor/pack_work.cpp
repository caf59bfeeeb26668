#include "editor/pack_work.hpp"

#include "base/atomic_write.hpp"
#include "base/text.hpp"
#include "run/checks.hpp"
#include <algorithm>

namespace kladfall {

namespace fs = std::filesystem;

namespace {

std::optional<Diagnostic> store_manifest(const Manifest& manifest, const fs::path& folder) {
    const fs::path file = folder / manifest_name;
    const std::string text = write_manifest(manifest, read_text_file(file).value.value_or(""));
    const Parsed<Manifest> read_back = parse_manifest(text, file.string());
    return read_back.value ? write_file_atomically(file, text) : read_back.diagnostics.at(0);
}

} // namespace

PackWork::PackWork(const Pack& pack)
    : folder(pack.folder), manifest(pack.manifest), unlisted(level_files(folder)) {
    for (const Manifest::Chapter& chapter : manifest.chapters) {
        if (!chapter.name.empty()) {
            rows.push_back({chapter.name, true});
        }
        for (const Manifest::Entry& level : chapter.levels) {
            list(folder / level.file);
            rows.back().side = level.side;
        }
    }
    for (const fs::path& level : pack.levels()) { // all of them, if it lists none
        list(level);
    }
}

bool PackWork::list(const fs::path& level) {
    std::error_code ignored;
    const std::string name =
        (relative(level.parent_path() / ".", folder / ".", ignored) / level.filename())
            .lexically_normal()
            .generic_string();
    const bool is_new = std::ranges::none_of(
        rows, [&](const Row& row) { return !row.chapter && row.text == name; });
    if (is_new) {
        rows.push_back({name});
    }
    std::erase(unlisted, folder / name);
    return is_new;
}

std::optional<Diagnostic> PackWork::save() const {
    Manifest next = manifest;
    next.chapters = {{}};
    for (const Row& row : rows) {
        if (!row.chapter) {
            next.chapters.back().levels.push_back({row.text, {}, row.side});
        } else if (next.chapters.size() > 1 && next.chapters.back().levels.empty()) {
            next.chapters.back().name = row.text; // a chapter without levels is left out
        } else {
            next.chapters.push_back({row.text});
        }
    }
    if (next.chapters.size() > 1 && next.chapters.back().levels.empty()) {
        next.chapters.pop_back();
    }
    return store_manifest(next, folder);
}

Parsed<fs::path> PackWork::export_zip(const Catalog& installed) const {
    Parsed<fs::path> result;
    const std::optional<PackedPack> made =
        result.take(make_pack(folder, installed, CheckDepth::reading));
    std::error_code ignored;
    const fs::path zip = weakly_canonical(folder, ignored) += ".zip";
    if (const auto fault = made ? write_file_atomically(zip, made->zip) : std::nullopt) {
        result.diagnostics.push_back(*fault);
    } else if (made) {
        result.value = zip;
    }
    return result;
}

Parsed<fs::path> start_pack(const fs::path& parent, const std::string& name) {
    const fs::path folder = parent / (file_name_for(name).empty() ? "pack" : file_name_for(name));
    std::error_code ignored;
    if (exists(folder, ignored)) {
        return {std::nullopt, {{folder.string(), {}, "that is there already; give another name"}}};
    }
    create_directories(folder, ignored);
    if (const std::optional<Diagnostic> fault = store_manifest({.name = name}, folder)) {
        remove(folder, ignored);
        return {std::nullopt, {*fault}};
    }
    return {folder};
}

} // namespace kladfall
