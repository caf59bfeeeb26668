#include "system/files.hpp"

#include <fmt/format.h>
#include <io.h>
#include <windows.h>

namespace kladfall {

namespace fs = std::filesystem;

namespace {

std::error_code write_and_sync(const fs::path& path, std::string_view bytes,
                               const WriteOptions& options) {
    const File file(_wfopen(path.c_str(), L"wb"));
    if (!file) {
        return {errno, std::generic_category()};
    }
    options.reached(WriteStep::opened);
    if (std::fwrite(bytes.data(), 1, bytes.size(), file.get()) != bytes.size() ||
        std::fflush(file.get()) != 0) {
        return {errno, std::generic_category()};
    }
    options.reached(WriteStep::written);
    return {_commit(_fileno(file.get())) == 0 ? 0 : errno, std::generic_category()};
}

/// A virus scanner or an indexer often holds a file for a moment after it was written.
std::error_code rename_patiently(const fs::path& from, const fs::path& to) {
    constexpr int tries = 10;
    DWORD error = 0;
    for (int done = 0; done < tries; ++done) {
        if (MoveFileExW(from.c_str(), to.c_str(),
                        MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) != 0) {
            return {};
        }
        error = GetLastError();
        Sleep(20);
    }
    return {static_cast<int>(error), std::system_category()};
}

} // namespace

File open_to_read(const fs::path& path) {
    return File(_wfopen(path.c_str(), L"rb"));
}

std::error_code replace_file(const fs::path& path, std::string_view bytes,
                             const WriteOptions& options) {
    const fs::path draft =
        path.parent_path() / fmt::format(".kladfall-{}.tmp", GetCurrentProcessId());
    std::error_code error = write_and_sync(draft, bytes, options);
    if (!error) {
        options.reached(WriteStep::synced);
        error = rename_patiently(draft, path);
    }
    if (error) {
        DeleteFileW(draft.c_str());
    } else {
        options.reached(WriteStep::renamed);
    }
    return error;
}

bool is_read_only(const fs::path& path) {
    const DWORD attributes = GetFileAttributesW(path.c_str());
    return attributes != INVALID_FILE_ATTRIBUTES &&
           (attributes & (FILE_ATTRIBUTE_READONLY | FILE_ATTRIBUTE_DIRECTORY)) ==
               FILE_ATTRIBUTE_READONLY;
}

} // namespace kladfall
