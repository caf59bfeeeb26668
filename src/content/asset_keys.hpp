#pragma once

// Keys that name an image, a sound or a piece of music. For the readers of this folder only.

#include "content/asset_folders.hpp"
#include "content/toml_reader.hpp"

namespace kladfall {

/// These give "" for an absent key, and warn if the file that it names is missing or unfit.
std::string read_image_name(TableReader& entry, std::string_view key, const AssetFolders& assets,
                            Pixels least_size = {});
std::string read_sound_name(TableReader& entry, std::string_view key, const AssetFolders& assets);
std::string read_music_name(TableReader& entry, std::string_view key, const AssetFolders& assets);

/// Warns at the key if the file is no picture that the game can load, or is smaller than this.
void check_image(TableReader& entry, std::string_view key, const std::filesystem::path& file,
                 Pixels least_size = {});

} // namespace kladfall
