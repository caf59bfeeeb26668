#pragma once

#include "base/diagnostic.hpp"

#include <filesystem>
#include <functional>

namespace kladfall {

/// The points in a write after which a crash would leave something different on the disk.
enum class WriteStep : std::uint8_t { opened, written, synced, renamed };

struct WriteOptions {
    /// The file that this is a copy of. The copy is then no easier to read than that is.
    std::filesystem::path copy_of;
    std::function<void(WriteStep)> reached = [](WriteStep) {};
};

/// Leaves either the old file or the whole new one, whatever happens, and gives the fault if any.
/// It follows links, keeps the permissions, and refuses a read-only file. A pipe, a device and a
/// name for an open descriptor, such as /dev/stdout, are written to as they are.
[[nodiscard]] std::optional<Diagnostic> write_file_atomically(const std::filesystem::path& path,
                                                              std::string_view bytes,
                                                              const WriteOptions& options = {});

/// True if the file is there, and its permissions say that it is not to be changed, even to root.
[[nodiscard]] bool is_read_only(const std::filesystem::path& path);

} // namespace kladfall
