#include "editor/level_files.hpp"

#include "base/atomic_write.hpp"
#include "base/text.hpp"
#include "editor/tracing.hpp"
#include "render/images.hpp"
#include "run/script_tests.hpp"
#include <fmt/format.h>

namespace kladfall {

namespace fs = std::filesystem;

namespace {

/// The first of `STEM.END`, `STEM-2.END` and so on that is not there, or that will do as it is.
fs::path first_fit(const fs::path& folder, std::string_view stem, std::string_view ending,
                   const std::function<bool(const fs::path&)>& will_do) {
    stem = stem.empty() ? "untitled" : stem;
    std::error_code ignored;
    fs::path file = folder / fmt::format("{}{}", stem, ending);
    for (int count = 2; exists(file, ignored) && !will_do(file); ++count) {
        file = folder / fmt::format("{}-{}{}", without_count(stem), count, ending);
    }
    return file;
}

Raster mirrored(const Raster& picture, Axis axis) {
    Raster result(picture.width, picture.height);
    for (int y = 0; y < picture.height; ++y) {
        for (int x = 0; x < picture.width; ++x) {
            result.at(x, y) = axis == Axis::horizontal ? picture.at(picture.width - 1 - x, y)
                                                       : picture.at(x, picture.height - 1 - y);
        }
    }
    return result;
}

} // namespace

fs::path unused_level_file(const fs::path& folder, std::string_view stem) {
    // A level of this name would be taken for a pack's manifest.
    return first_fit(folder, stem == "pack" ? "pack-1" : stem, ".toml",
                     [](const fs::path&) { return false; });
}

fs::path file_from_title(const Draft& level, const fs::path& folder) {
    return unused_level_file(folder, file_name_for(level.top.get<std::string>("title")));
}

Parsed<std::string> store_picture(const Raster& picture, const fs::path& folder,
                                  const fs::path& like) {
    const fs::path file =
        first_fit(folder, file_name_for(like.stem().string()), ".png",
                  [&](const fs::path& there) { return read_picture(there).value == picture; });
    std::error_code ignored;
    create_directories(folder, ignored);
    if (const std::optional<Diagnostic> fault =
            exists(file, ignored) ? std::nullopt
                                  : write_file_atomically(file, encode_png(picture))) {
        return {std::nullopt, {*fault}};
    }
    return {file.filename().string()};
}

Parsed<std::string> store_mirrored(const std::string& name, Axis axis, const fs::path& folder,
                                   const Catalog& catalog) {
    if (leads_outside(name)) {
        return {name}; // the level's own check reports it
    }
    std::error_code ignored;
    const Parsed<Raster> picture = read_picture(
        exists(folder / name, ignored) ? folder / name
                                       : catalog.asset_folders().find("images" / fs::path(name)));
    if (!picture.value) {
        return {std::nullopt, picture.diagnostics};
    }
    // Without its number, so that mirroring twice finds the first file again.
    return store_picture(mirrored(*picture.value, axis), folder,
                         fmt::format("{}.png", without_count(fs::path(name).stem().string())));
}

std::vector<Diagnostic> copy_companions(Draft& draft, const fs::path& from, const fs::path& to) {
    Parsed<bool> result;
    std::error_code ignored;
    const std::vector<EntryRef> all = placed_entries(draft);
    const bool moves_house = !equivalent(from.parent_path() / ".", to.parent_path() / ".", ignored);
    rename_pictures(draft, {all.begin(), all.end()}, [&](const std::string& name) {
        const fs::path file = from.parent_path() / name;
        const bool is_beside = !leads_outside(name) && exists(file, ignored);
        const auto picture =
            moves_house && is_beside ? result.take(read_picture(file)) : std::nullopt;
        return picture ? result.take(store_picture(*picture, to.parent_path(), file)).value_or(name)
                       : name;
    });
    for (const fs::path& script : scripts_beside(from)) {
        fs::path copy = to.parent_path() / to.stem();
        copy += script.filename().string().substr(from.stem().string().size());
        const std::optional<std::string> bytes = result.take(read_file(script));
        if (const std::optional<Diagnostic> fault = bytes && !exists(copy, ignored)
                                                        ? write_file_atomically(copy, *bytes)
                                                        : std::nullopt) {
            result.diagnostics.push_back(*fault);
        }
    }
    return result.diagnostics;
}

Parsed<Clipping> import_picture(const Raster& picture, const fs::path& file, float width,
                                const std::string& material, const fs::path& folder) {
    const Tracing tracing = trace_picture(picture, width);
    if (tracing.outlines.empty()) {
        return {std::nullopt,
                {{file.string(), {}, "too little of it is opaque at this size to make a block"}}};
    }
    Parsed<Clipping> result;
    const std::optional<std::string> name =
        result.take(store_picture(tracing.picture, folder, file));
    if (!name) {
        return result;
    }
    // Its foot is put on the grid, so that it can be stood on a floor exactly.
    Rect span = bounds(tracing.outlines[0]);
    for (const Polygon& outline : tracing.outlines) {
        span = span.joined(bounds(outline));
    }
    Clipping& made = result.value.emplace();
    for (const Polygon& outline : tracing.outlines) {
        Draft::Entry block =
            polygon_block(transformed(outline, {{-span.min.x, -span.max.y}}), material);
        block.set("bond", fs::path(*name).stem().string());
        block.set("picture", *name);
        made.part.entries.insert(add_entry(made.source, Draft::block, std::move(block)));
    }
    return result;
}

} // namespace kladfall
