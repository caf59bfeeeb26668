#include "content/pack.hpp"

#include "base/files.hpp"
#include "base/text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace kladfall {

namespace fs = std::filesystem;

namespace {

Parsed<Source> read_inside(const fs::path& folder, const fs::path& name) {
    const fs::path file = folder / name;
    if (std::error_code ignored; !lies_inside(file, folder) || !is_regular_file(file, ignored)) {
        return {
            std::nullopt,
            {{file.string(), {}, "a pack needs a plain file here, and no link out of its folder"}}};
    }
    Parsed<Source> result;
    if (std::optional<std::string> text = result.take(read_text_file(file))) {
        result.value = {file.string(), std::move(*text)};
    }
    return result;
}

Parsed<Catalog> load_pack_data(const fs::path& folder, const Catalog& installed) {
    Parsed<Catalog> result;
    PackData data;
    for (std::size_t i = 0; i < data_file_names.size(); ++i) {
        const fs::path name = fmt::format("data/{}.toml", data_file_names.at(i));
        if (std::error_code ignored; !exists(folder / name, ignored)) {
            continue;
        }
        std::optional<Source> source = result.take(read_inside(folder, name));
        if (!source) {
            return result;
        }
        data[static_cast<DataFile>(i)] = std::move(*source);
    }
    std::error_code ignored;
    result.value = result.take(with_pack(installed, data, absolute(folder, ignored)));
    return result;
}

std::optional<fs::path> nearest_pack_above(const fs::path& file) {
    for (fs::path folder = file; folder.has_relative_path();) {
        folder = folder.parent_path();
        if (is_manifest(folder / manifest_name)) {
            return folder;
        }
    }
    return std::nullopt;
}

} // namespace

std::vector<fs::path> Pack::levels() const {
    std::vector<fs::path> files;
    for (const Manifest::Chapter& chapter : manifest.chapters) {
        for (const Manifest::Entry& level : chapter.levels) {
            files.push_back(folder / level.file);
        }
    }
    if (files.empty()) {
        files = level_files(folder);
        files.resize(std::min(files.size(), max_pack_levels));
    }
    return files;
}

std::string Pack::chapter_of(const fs::path& level) const {
    std::error_code ignored;
    const std::string name = fs::relative(level, folder, ignored).generic_string();
    for (const Manifest::Chapter& chapter : manifest.chapters) {
        if (std::ranges::count(chapter.levels, name, &Manifest::Entry::file) > 0) {
            return chapter.name;
        }
    }
    return "";
}

bool Pack::is_side_room(const fs::path& level) const {
    return std::ranges::any_of(manifest.chapters, [&](const Manifest::Chapter& chapter) {
        return std::ranges::any_of(chapter.levels, [&](const Manifest::Entry& entry) {
            return entry.side && folder / entry.file == level;
        });
    });
}

std::optional<fs::path> pack_folder_of(const fs::path& file) {
    std::error_code ignored;
    const fs::path written = absolute(file, ignored).lexically_normal();
    // As it is written first, so that a link in a pack cannot lead into another one.
    std::optional<fs::path> folder = nearest_pack_above(written);
    folder = folder ? folder : nearest_pack_above(weakly_canonical(written, ignored));
    // Messages then name the pack's files as the user named the level.
    const bool below =
        folder && file.is_relative() && lies_inside(*folder, fs::current_path(ignored));
    return below ? fs::relative(*folder, ignored) : folder;
}

bool adds_to_the_game(const fs::path& folder) {
    return std::ranges::any_of(std::array{"data", "images", "sounds", "music"},
                               [&](const char* part) {
                                   std::error_code ignored;
                                   return is_directory(folder / part, ignored);
                               });
}

Parsed<SharedPack> load_pack(const fs::path& folder, const Catalog& installed) {
    Parsed<SharedPack> result;
    const std::optional<Source> text = result.take(read_inside(folder, manifest_name));
    std::optional<Manifest> manifest =
        text ? result.take(parse_manifest(text->text, text->file)) : std::nullopt;
    const bool adds = adds_to_the_game(folder);
    std::optional<Catalog> catalog =
        adds ? result.take(load_pack_data(folder, installed)) : std::nullopt;
    if (manifest && adds == catalog.has_value()) {
        result.value =
            std::make_shared<Pack>(Pack{folder, std::move(*manifest), std::move(catalog)});
    }
    return result;
}

Parsed<SharedPack> pack_of(const fs::path& level, const Catalog& installed) {
    const std::optional<fs::path> folder = pack_folder_of(level);
    return folder ? load_pack(*folder, installed) : Parsed<SharedPack>{SharedPack{}};
}

bool is_level_file(const fs::path& file) {
    const std::string ending = lower_case(file.extension().string());
    const fs::path parent = file.parent_path();
    const bool data =
        parent.filename() == "data" && is_manifest(parent.parent_path() / manifest_name);
    return (ending == ".toml" && !data && !is_manifest(file)) || ending == ".tmx" ||
           ending == ".tmj";
}

std::vector<fs::path> level_files(const fs::path& folder) {
    std::vector<fs::path> files = files_under(folder, {".toml", ".tmx", ".tmj"});
    // What tools keep in a pack's hidden folders does not travel with it.
    const bool in_pack = is_manifest(folder / manifest_name);
    std::erase_if(files, [&](const fs::path& file) {
        const std::string name = ("/" / file.lexically_relative(folder)).generic_string();
        return !is_level_file(file) || (in_pack && name.find("/.") != std::string::npos);
    });
    // Without their endings, so that a name comes before the longer ones that start with it.
    std::ranges::stable_sort(files, {}, [](fs::path file) { return file.replace_extension(); });
    return files;
}

} // namespace kladfall
