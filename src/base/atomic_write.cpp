#include "base/atomic_write.hpp"

namespace kladfall {

std::optional<Diagnostic> write_file_atomically(const std::filesystem::path& path,
                                                std::string_view bytes,
                                                const WriteOptions& options) {
    if (is_read_only(path)) {
        return Diagnostic{path.string(), {}, "cannot write it: it is read-only"};
    }
    if (const std::error_code error = replace_file(path, bytes, options)) {
        return Diagnostic{path.string(), {}, "cannot write it: " + error.message()};
    }
    return std::nullopt;
}

} // namespace kladfall
