#pragma once

// What systems do differently with files. Most code uses base/files.hpp and base/atomic_write.hpp.

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <functional>
#include <memory>
#include <string_view>

namespace kladfall {

struct CloseFile {
    void operator()(std::FILE* file) const { static_cast<void>(std::fclose(file)); }
};

using File = std::unique_ptr<std::FILE, CloseFile>;

/// Null, with `errno` set, if it fails.
[[nodiscard]] File open_to_read(const std::filesystem::path& path);

/// The points in a write after which a crash would leave something different on the disk.
enum class WriteStep : std::uint8_t { opened, written, synced, renamed };

struct WriteOptions {
    /// The file that this is a copy of. The copy is then no easier to read than that is.
    std::filesystem::path copy_of;
    std::function<void(WriteStep)> reached = [](WriteStep) {};
};

/// Writes a draft beside the file, syncs it, and gives it the file's name.
[[nodiscard]] std::error_code replace_file(const std::filesystem::path& path,
                                           std::string_view bytes, const WriteOptions& options);

/// True if the file is there, and its permissions say that it is not to be changed, even to root.
[[nodiscard]] bool is_read_only(const std::filesystem::path& path);

} // namespace kladfall
