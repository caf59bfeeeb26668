#pragma once

#include "base/diagnostic.hpp"

#include <filesystem>
#include <string_view>

namespace kladfall {

/// No file that people edit may be larger.
inline constexpr std::size_t max_file_bytes = std::size_t{4} << 20U;

/// The most that such a file grows to as UTF-8, or as the level that a Tiled map gives.
inline constexpr std::size_t max_level_text_bytes = 2 * max_file_bytes;

/// Stops reading at the limit, so that even an endless file is refused quickly.
[[nodiscard]] Parsed<std::string> read_file(const std::filesystem::path& path,
                                            std::size_t limit = max_file_bytes);

/// The same, decoded into UTF-8 with LF endings.
[[nodiscard]] Parsed<std::string> read_text_file(const std::filesystem::path& path);

/// Reads a file and hands its bytes and name to `parse`, which gives a `Parsed` value.
template <typename Parse>
[[nodiscard]] auto parse_file(const std::filesystem::path& path, Parse parse) {
    Parsed<std::string> file = read_file(path);
    using Result = decltype(parse(std::string_view{}, std::string{}));
    return file.value ? parse(*file.value, path.string()) : Result{{}, file.diagnostics};
}

/// Whether a path is in a folder, or below it, once all the links in both have been followed.
[[nodiscard]] bool lies_inside(const std::filesystem::path& path,
                               const std::filesystem::path& folder);

/// Whether a name from a file could lead out of the folder that it is looked up in.
[[nodiscard]] bool leads_outside(const std::filesystem::path& name);

/// The files under a folder, at any depth, that have one of these endings in any case. Sorted.
[[nodiscard]] std::vector<std::filesystem::path>
files_under(const std::filesystem::path& folder, std::initializer_list<std::string_view> endings);

} // namespace kladfall
