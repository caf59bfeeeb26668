#include "tiled/linked_files.hpp"

#include "base/files.hpp"
#include <fmt/format.h>

namespace kladfall {

const LinkedFiles::File& LinkedFiles::open(const std::string& path) {
    constexpr std::size_t most_files = 256;
    constexpr std::size_t most_bytes = 4 * max_file_bytes;
    const auto [found, is_new] =
        files_.try_emplace(std::filesystem::path(path).lexically_normal().string());
    File& file = found->second;
    if (!is_new) {
        return file;
    }
    if (files_.size() > most_files || bytes_read_ > most_bytes) {
        file.fault = "the map has more than 256 files, or 16 MiB, of tilesets and templates";
        return file;
    }
    const Parsed<std::string> text = (*load_)(path);
    Report faults(path);
    if (text.value) {
        file.bytes = text.value->size();
        bytes_read_ += file.bytes;
        file.root = parse_tiled(*text.value, faults);
    }
    if (!file.root) {
        const std::vector<Diagnostic> causes = text.value ? faults.diagnostics() : text.diagnostics;
        file.missing = causes.empty();
        file.fault = file.missing ? "its file cannot be found"
                                  : fmt::format("its file cannot be read: {}", causes[0].message);
    }
    return file;
}

} // namespace kladfall
