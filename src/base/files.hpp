#pragma once

#include "base/diagnostic.hpp"

#include <filesystem>
#include <functional>
#include <string_view>

namespace kladfall {

/// No file that people edit may be larger.
inline constexpr std::size_t max_file_bytes = std::size_t{4} << 20U;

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

/// The files under a folder, at any depth, that have one of these endings in any case. Sorted.
[[nodiscard]] std::vector<std::filesystem::path>
files_under(const std::filesystem::path& folder, std::initializer_list<std::string_view> endings);

/// The points in a write after which a crash would leave something different on the disk.
enum class WriteStep : std::uint8_t { opened, written, synced, renamed };
using WriteObserver = std::function<void(WriteStep)>;

/// Leaves either the old file or the whole new one, whatever happens. Gives the fault, if any.
[[nodiscard]] std::optional<Diagnostic> write_file_atomically(
    const std::filesystem::path& path, std::string_view bytes,
    const WriteObserver& reached = [](WriteStep) {});

} // namespace kladfall
