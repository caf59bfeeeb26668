#pragma once

// The packs that a player has installed, each in a folder of its own.

#include "archive/pack_files.hpp"
#include "content/pack.hpp"
#include "profile/folders.hpp"

namespace kladfall {

/// Where a pack lies once it is installed. Each version has a folder of its own, so that no picture
/// or sound of an older one stays cached under the same path.
[[nodiscard]] std::filesystem::path home_of_pack(const Folders& folders, const Manifest& manifest,
                                                 std::uint64_t digest);
/// The installed packs of that name and author, which a new version takes the place of.
[[nodiscard]] std::vector<std::filesystem::path> versions_of_pack(const Folders& folders,
                                                                  const Manifest& manifest);

struct InstalledPack {
    Manifest manifest;
    std::filesystem::path folder;
    std::size_t levels = 0;
    bool replaced = false; ///< an earlier version of it
};

/// Reads every level first. If anything fails, the player's folders are left as they were. `source`
/// names the files in messages.
[[nodiscard]] Parsed<InstalledPack> install_pack(const PackFiles& files, const std::string& source,
                                                 const Catalog& installed, const Folders& folders);
/// A zip or a folder.
[[nodiscard]] Parsed<InstalledPack> install_pack(const std::filesystem::path& path,
                                                 const Catalog& installed, const Folders& folders);
/// "Installed 'Museum' by Ann, with 4 levels"
[[nodiscard]] std::string describe(const InstalledPack& pack);

/// Their folders, in the order of their names.
[[nodiscard]] std::vector<std::filesystem::path> installed_packs(const Folders& folders);
/// One of `installed_packs`. The records in its levels stay. Gives the fault, if any.
[[nodiscard]] std::optional<Diagnostic> remove_pack(const std::filesystem::path& folder);

} // namespace kladfall
