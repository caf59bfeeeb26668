#pragma once

#include "base/diagnostic.hpp"

#include "system/files.hpp"
#include <filesystem>

namespace kladfall {

/// Leaves either the old file or the whole new one, whatever happens, and gives the fault if any.
/// It follows links, keeps the permissions, and refuses a read-only file. A pipe, a device and a
/// name for an open descriptor, such as /dev/stdout, are written to as they are.
[[nodiscard]] std::optional<Diagnostic> write_file_atomically(const std::filesystem::path& path,
                                                              std::string_view bytes,
                                                              const WriteOptions& options = {});

} // namespace kladfall
