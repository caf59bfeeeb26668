#pragma once

#include "content/catalog.hpp"
#include "content/manifest.hpp"

#include <memory>

namespace kladfall {

/// A folder of levels with a pack.toml, and the data that they share.
struct Pack {
    std::filesystem::path folder;
    Manifest manifest;
    std::optional<Catalog> catalog; ///< none if it adds nothing to the game's

    /// In the order of play. A manifest that lists none means all, in the order of their names.
    [[nodiscard]] std::vector<std::filesystem::path> levels() const;
    /// "" if the manifest puts that level in no chapter.
    [[nodiscard]] std::string chapter_of(const std::filesystem::path& level) const;
    /// For one of `levels`.
    [[nodiscard]] bool is_side_room(const std::filesystem::path& level) const;
};

/// Null stands for no pack.
using SharedPack = std::shared_ptr<const Pack>;

[[nodiscard]] inline const Catalog& catalog_of(const SharedPack& pack, const Catalog& installed) {
    return *(pack && pack->catalog ? &*pack->catalog : &installed);
}
const Catalog& catalog_of(const SharedPack& pack, Catalog&& installed) = delete;

/// The nearest folder above a file that has a pack.toml. The file need not exist.
[[nodiscard]] std::optional<std::filesystem::path>
pack_folder_of(const std::filesystem::path& file);
/// Whether a pack's folder has data, images, sounds or music.
[[nodiscard]] bool adds_to_the_game(const std::filesystem::path& folder);
/// Reads its manifest and its data, but not its levels.
[[nodiscard]] Parsed<SharedPack> load_pack(const std::filesystem::path& folder,
                                           const Catalog& installed);
/// The pack that a level lies in.
[[nodiscard]] Parsed<SharedPack> pack_of(const std::filesystem::path& level,
                                         const Catalog& installed);

/// By its ending. A pack's manifest and data files are no levels.
[[nodiscard]] bool is_level_file(const std::filesystem::path& file);
/// The level files under a folder, at any depth, in the order of their names.
[[nodiscard]] std::vector<std::filesystem::path> level_files(const std::filesystem::path& folder);

} // namespace kladfall
