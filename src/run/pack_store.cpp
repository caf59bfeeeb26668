#include "run/pack_store.hpp"

#include "archive/passing_folder.hpp"
#include "base/hasher.hpp"
#include "base/text.hpp"
#include "run/checks.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace kladfall {

namespace fs = std::filesystem;

namespace {

/// The folders on the way to this one that are not there yet, the deepest first.
std::vector<fs::path> missing_folders(fs::path folder) {
    std::vector<fs::path> missing;
    for (std::error_code ignored; folder.has_relative_path() && !exists(folder, ignored);
         folder = folder.parent_path()) {
        missing.push_back(folder);
    }
    return missing;
}

/// How the names of all the versions' folders start.
std::string pack_stem(const Manifest& manifest) {
    const std::string word = file_name_for(manifest.name);
    return fmt::format("{}-{:08x}-", word.empty() ? "pack" : word,
                       mixed(hash_of_text(manifest.name), hash_of_text(manifest.author)) >> 32U);
}

/// What was there is put back if the new files cannot take its place.
std::optional<Diagnostic> put_in_place(const PackFiles& files, const fs::path& home) {
    const PassingFolder work(home.parent_path());
    if (std::optional<Diagnostic> fault = write_pack_folder(files, work.path() / "new")) {
        fault->file = home.parent_path().string();
        return fault;
    }
    std::error_code ignored;
    std::error_code error;
    fs::rename(home, work.path() / "old", ignored);
    fs::rename(work.path() / "new", home, error);
    if (error) {
        fs::rename(work.path() / "old", home, ignored);
        return Diagnostic{home.string(), {}, "cannot write it: " + error.message()};
    }
    return std::nullopt;
}

} // namespace

fs::path home_of_pack(const Folders& folders, const Manifest& manifest, std::uint64_t digest) {
    return Folders::in(folders.packs(),
                       fmt::format("{}{:08x}", pack_stem(manifest), digest >> 32U));
}

std::vector<fs::path> versions_of_pack(const Folders& folders, const Manifest& manifest) {
    std::vector<fs::path> found = installed_packs(folders);
    std::erase_if(found, [stem = pack_stem(manifest)](const fs::path& folder) {
        return !folder.filename().string().starts_with(stem);
    });
    return found;
}

Parsed<InstalledPack> install_pack(const PackFiles& files, const std::string& source,
                                   const Catalog& installed, const Folders& folders) {
    if (folders.packs().empty()) {
        return {std::nullopt, {{source, {}, "there is no home folder to install it in; set HOME"}}};
    }
    Parsed<InstalledPack> result;
    const std::optional<PackSummary> checked =
        result.take(check_pack_files(files, source, installed, CheckDepth::reading));
    if (!checked) {
        return result;
    }
    std::error_code ignored;
    const Manifest& manifest = checked->manifest;
    const fs::path home = home_of_pack(folders, manifest, digest_of(files));
    const std::vector<fs::path> earlier = versions_of_pack(folders, manifest);
    const std::vector<fs::path> made = missing_folders(folders.packs());
    create_directories(folders.packs(), ignored);
    PassingFolder::sweep(folders.packs());
    if (const std::optional<Diagnostic> fault = put_in_place(files, home)) {
        for (const fs::path& folder : made) {
            fs::remove(folder, ignored);
        }
        result.diagnostics.push_back(*fault);
        return result;
    }
    for (const fs::path& folder : earlier) {
        if (std::optional<Diagnostic> fault = folder != home ? remove_pack(folder) : std::nullopt) {
            fault->severity = Severity::warning;
            result.diagnostics.push_back(*fault);
        }
    }
    result.value = {manifest, home, checked->levels, !earlier.empty()};
    return result;
}

Parsed<InstalledPack> install_pack(const fs::path& path, const Catalog& installed,
                                   const Folders& folders) {
    Parsed<InstalledPack> result;
    if (const std::optional<PackFiles> files = result.take(read_pack(path))) {
        result.value = result.take(install_pack(*files, path.string(), installed, folders));
    }
    return result;
}

std::string describe(const InstalledPack& pack) {
    return fmt::format("{} {}, with {} level{}", pack.replaced ? "Updated" : "Installed",
                       credit_of(pack.manifest), pack.levels, pack.levels == 1 ? "" : "s");
}

std::vector<fs::path> installed_packs(const Folders& folders) {
    std::vector<fs::path> found;
    std::error_code ignored;
    for (const fs::directory_entry& entry : fs::directory_iterator(folders.packs(), ignored)) {
        if (is_manifest(entry.path() / manifest_name)) {
            found.push_back(entry.path());
        }
    }
    std::ranges::sort(found);
    return found;
}

std::optional<Diagnostic> remove_pack(const fs::path& folder) {
    // Moved first, so that a crash leaves no half of a pack.
    const PassingFolder bin(folder.parent_path());
    std::error_code error;
    fs::rename(folder, bin.path() / "old", error);
    return error ? std::optional(
                       Diagnostic{folder.string(), {}, "cannot remove it: " + error.message()})
                 : std::nullopt;
}

} // namespace kladfall
