#pragma once

#include "base/atomic_write.hpp"
#include "content/catalog.hpp"
#include "content/pack.hpp"

#include <span>

namespace kladfall {

enum class ExitStatus : std::uint8_t { success = 0, failure = 1, wrong_usage = 2 };

/// The game's own files, and the data read from them. The program has one, which owns the catalog
/// that everything else points to.
struct Installation {
    std::filesystem::path assets;
    std::filesystem::path levels;
    std::filesystem::path font;
    Catalog catalog;
    std::vector<Diagnostic> warnings; ///< of the data files
};

/// Looks in $KLADFALL_DATA, then where an installation or a checkout would have them from where the
/// program is, then where it was built from.
[[nodiscard]] Parsed<Installation> find_installation();

/// To standard error, one to a line.
void print(std::span<const Diagnostic> diagnostics);

/// Writes a file that the user asked for. False, with a message, if that fails.
[[nodiscard]] bool save(const std::filesystem::path& path, std::string_view bytes,
                        const WriteOptions& options = {});

} // namespace kladfall
