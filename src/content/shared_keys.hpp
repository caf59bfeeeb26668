#pragma once

#include "content/destructible.hpp"
#include "content/toml_reader.hpp"

#include <filesystem>

namespace kladfall {

// Keys that mean the same in several files. For the readers of this folder only.

/// These give "" for an absent key, and warn if the file that it names is not there.
std::string read_image_name(TableReader& entry, std::string_view key,
                            const std::filesystem::path& assets);
std::string read_sound_name(TableReader& entry, std::string_view key,
                            const std::filesystem::path& assets);

/// The keys of a destructible, each of which overrides its part of `defaults`.
[[nodiscard]] Destructible read_destructible(TableReader& entry, Destructible defaults,
                                             const Patterns& patterns);

} // namespace kladfall
