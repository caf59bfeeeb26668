#include "base/files.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <memory>

namespace kladfall {
namespace {

struct CloseFile {
    void operator()(std::FILE* file) const { static_cast<void>(std::fclose(file)); }
};
using File = std::unique_ptr<std::FILE, CloseFile>;

std::error_code last_error() {
    return {errno, std::generic_category()};
}

std::error_code write_through(const std::filesystem::path& path, std::string_view bytes) {
    const File file(std::fopen(path.c_str(), "wb"));
    const bool written =
        file && std::fwrite(bytes.data(), 1, bytes.size(), file.get()) == bytes.size() &&
        std::fflush(file.get()) == 0 && (fsync(fileno(file.get())) == 0 || errno == EINVAL);
    return written ? std::error_code{} : last_error();
}

std::error_code replace(const std::filesystem::path& path, std::string_view bytes) {
    namespace fs = std::filesystem;
    std::error_code ignored;
    const fs::file_status old = fs::status(path, ignored);
    if (fs::exists(old) && !fs::is_regular_file(old)) {
        return write_through(path, bytes); // a pipe or a device must not be renamed over
    }
    const fs::path target = fs::exists(old) ? fs::canonical(path, ignored) : path;
    const fs::path draft = fmt::format("{}.{}.tmp", target.string(), getpid());
    std::error_code error = write_through(draft, bytes);
    if (!error) {
        if (fs::exists(old)) {
            fs::permissions(draft, old.permissions(), ignored);
        }
        fs::rename(draft, target, error);
    }
    if (error) {
        fs::remove(draft, ignored);
    }
    return error;
}

} // namespace

Parsed<std::string> read_file(const std::filesystem::path& path) {
    Report report(path.string());
    std::string bytes;
    const File file(std::fopen(path.c_str(), "rb"));
    std::array<char, 1U << 14U> chunk{};
    for (bool more = file != nullptr; more && bytes.size() <= max_file_bytes;) {
        const std::size_t count = std::fread(chunk.data(), 1, chunk.size(), file.get());
        bytes.append(chunk.data(), count);
        more = count == chunk.size();
    }
    if (!file || std::ferror(file.get()) != 0) {
        report.error({}, fmt::format("cannot read it: {}", last_error().message()));
    } else if (bytes.size() > max_file_bytes) {
        report.error({1}, "the file is larger than the limit of 4 MiB; make it smaller");
    }
    return report.finish(std::move(bytes));
}

std::optional<Diagnostic> write_file_atomically(const std::filesystem::path& path,
                                                std::string_view bytes) {
    if (const std::error_code error = replace(path, bytes)) {
        return Diagnostic{path.string(), {}, fmt::format("cannot write it: {}", error.message())};
    }
    return std::nullopt;
}

} // namespace kladfall
