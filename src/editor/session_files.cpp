// The session's commands that work on files other than the level's own: pictures and packs.

#include "editor/level_files.hpp"
#include "editor/session.hpp"
#include "render/images.hpp"
#include <algorithm>

namespace kladfall {

namespace fs = std::filesystem;

void EditorSession::mirror(Axis axis) {
    tools.mirror(axis, [&](const std::string& name) {
        const Parsed<std::string> stored =
            store_mirrored(name, axis, document.file().parent_path(), catalog);
        report(stored.diagnostics);
        return stored.value.value_or(name);
    });
}

void EditorSession::browse(const fs::path& folder, Browser::Seeking seeking) {
    browser = Browser(folder, seeking);
    ask(Question::browse);
}

void EditorSession::ask_to_import(const fs::path& picture) {
    Parsed<Raster> read = read_picture(picture);
    if (!report(read.diagnostics) || !read.value) {
        return;
    }
    // At its own size if that fits, and else as large as most of the map.
    const Vec2 own = Pixels{read.value->width, read.value->height}.vec();
    const Vec2 room = document.draft().map.bounds().size() * 0.8F;
    const float width = own.x * std::min({1.0F, room.x / own.x, room.y / own.y});
    import = {picture, std::move(*read.value), std::max(width / tile_size, 1.0F)};
    ask(Question::import);
}

void EditorSession::finish_import() {
    if (!import) {
        return;
    }
    const Vec2 own = Pixels{import->picture.width, import->picture.height}.vec();
    const float width = std::max(import->width, 1.0F) * tile_size;
    const Vec2 room = document.draft().map.bounds().size();
    if (width > room.x || own.y * width / own.x > room.y) {
        status = "At this width it is larger than the map";
        return;
    }
    Parsed<Clipping> made = import_picture(import->picture, import->file, width,
                                           tools.presets[Draft::block].get<std::string>("material"),
                                           document.file().parent_path());
    if (report(made.diagnostics) && made.value) {
        stay();
        import.reset();
        tools.float_clipping(std::move(*made.value));
    }
}

void EditorSession::open_pack_dialog() {
    ask(Question::pack);
    read_data();
    library.refresh();
    typed_name.clear();
    const bool is_the_games_own = lies_inside(document.file(), library.installation().levels);
    pack_work = pack && !is_the_games_own ? std::optional(PackWork(*pack)) : std::nullopt;
}

void EditorSession::start_pack_with_level(const std::string& name) {
    const Parsed<fs::path> folder = start_pack(work_folder(), name);
    if (report(folder.diagnostics) && folder.value && save_into(*folder.value)) {
        open_pack_dialog();
    }
}

void EditorSession::export_pack() {
    if ((document.unsaved() || !document.has_file()) && !save()) {
        return;
    }
    open_pack_dialog();
    if (pack_work) {
        const Parsed<fs::path> zip = pack_work->export_zip(library.installation().catalog);
        if (report(zip.diagnostics) && zip.value) {
            status = "Send this file: " + zip.value->string();
        }
    }
}

} // namespace kladfall
