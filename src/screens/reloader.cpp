#include "screens/reloader.hpp"

#include "base/files.hpp"
#include "content/decal_writer.hpp"
#include <utility>

namespace kladfall {

namespace fs = std::filesystem;

Reloader::Reloader(Shell& shell, Installation& files)
    : shell_(shell), files_(files), data_(stamps_under(files.assets / "data")),
      images_(stamps_under(files.assets / "images")), stored_decals_(files.catalog.decals) {}

Reloader::Stamp Reloader::stamp_of(const fs::path& file) {
    std::error_code ignored;
    return {last_write_time(file, ignored), file_size(file, ignored)};
}

Reloader::Stamps Reloader::stamps_under(const fs::path& folder) {
    Stamps stamps;
    for (const fs::path& file : files_under(folder, {".toml", ".png"})) {
        stamps[file] = stamp_of(file);
    }
    return stamps;
}

bool Reloader::poll() {
    const fs::path watched = shell_.ui().stack.stage().watched();
    const auto level_was = std::exchange(level_, {watched, stamp_of(watched)});
    Stamps data_was = std::exchange(data_, stamps_under(files_.assets / "data"));
    const fs::path decals = files_.assets / "data/decals.toml";
    const bool decals_changed = std::exchange(data_was[decals], data_[decals]) != data_[decals];
    const bool pack_data_changed = pack_changed(watched, false);
    const bool pack_images_changed = pack_changed(watched, true);
    const bool level_changed =
        pack_data_changed ||
        (!watched.empty() && level_was.first == watched && level_was != level_);
    // Data that one stage refused is tried again once that stage and its faults are gone.
    const bool worth_retrying =
        data_pending_ && (decals_changed || shell_.ui().stack.reload_faults.empty());
    if (shell_.ui().stack.stage().is_online()) {
        if (data_was != data_ || decals_changed) {
            data_pending_ = true;
            shell_.ui().notices.announce("The data files will be read when this game ends");
        }
    } else if (data_was != data_ || level_changed || worth_retrying) {
        reload(data_pending_ || data_was != data_);
    } else if (decals_changed) {
        reload_decals();
    }
    const Stamps images_were = std::exchange(images_, stamps_under(files_.assets / "images"));
    return pictures_changed() || pack_images_changed || images_were != images_ || data_was != data_;
}

bool Reloader::pack_changed(const fs::path& level, bool images) {
    const fs::path folder = level.empty() ? "" : pack_folder_of(level).value_or("");
    Stamps now;
    if (!folder.empty()) {
        now = stamps_under(folder / (images ? "images" : "data"));
        now[manifest_name] = images ? Stamp{} : stamp_of(folder / manifest_name);
    }
    const auto was = std::exchange(pack_.at(images ? 1 : 0), {folder, now});
    return was.first == folder && was.second != now;
}

bool Reloader::pictures_changed() {
    const Attempt* run = shell_.ui().stack.stage().live_run();
    bool changed = false;
    for (const BlockPicture& picture :
         run != nullptr ? std::span(run->game.level.pictures) : std::span<const BlockPicture>()) {
        const Stamp now = stamp_of(picture.file);
        changed =
            std::exchange(pictures_.try_emplace(picture.file, now).first->second, now) != now ||
            changed;
    }
    return changed;
}

/// What the decal panel has changed and not saved yet is laid over the file's.
DecalStyles Reloader::with_unsaved(const DecalStyles& stored) const {
    const DecalStyles& shown = files_.catalog.decals;
    return shown == stored_decals_
               ? stored
               : as_if_saved(files_.assets, stored_decals_, shown).value_or(stored);
}

/// Decals do not affect play, so the run goes on.
void Reloader::reload_decals() {
    Parsed<Catalog> read = load_catalog(files_.assets);
    shell_.ui().stack.reload_faults = read.value ? std::vector<Diagnostic>{} : read.diagnostics;
    if (!read.value) {
        return;
    }
    if (DecalStyles next = with_unsaved(read.value->decals);
        next.materials.names() != files_.catalog.decals.materials.names()) {
        reload(true);
    } else {
        files_.catalog.decals = std::move(next);
        stored_decals_ = std::move(read.value->decals);
    }
}

void Reloader::reload(bool whole_catalog) {
    Parsed<Catalog> read =
        whole_catalog ? load_catalog(files_.assets) : Parsed<Catalog>{files_.catalog};
    const ReloadPlan next = read.value ? shell_.ui().stack.stage().plan_reload(*read.value)
                                       : ReloadPlan{{}, read.diagnostics};
    data_pending_ = whole_catalog && !next.faults.empty();
    if (!read.value || !next.faults.empty()) {
        print(shell_.ui().stack.reload_faults = next.faults);
        return;
    }
    // No game may outlive the catalog that it was started with.
    shell_.close();
    shell_.ui().cues.clear();
    shell_.play().last_run.reset();
    if (whole_catalog) {
        stored_decals_ = std::exchange(read.value->decals, with_unsaved(read.value->decals));
        files_.catalog = std::move(*read.value);
        shell_.play().sandbox = Sandbox(files_.catalog);
        shell_.library().refresh();
    }
    next.resume ? next.resume() : shell_.router().go_to_title();
    shell_.ui().warn(read.diagnostics);
    shell_.ui().notices.announce("Reloaded");
}

} // namespace kladfall
