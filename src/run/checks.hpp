#pragma once

// What `check`, `pack`, `install` and the editor find wrong with levels and packs.

#include "archive/pack_files.hpp"
#include "content/draft.hpp"
#include "game/scenario.hpp"
#include "solver/route.hpp"

namespace kladfall {

enum class CheckDepth : std::uint8_t {
    reading, ///< only that it can be read, which is quick whatever a stranger has put in it
    design,  ///< also the warnings about its design and its stored solution
};

/// Warnings about a level that can be read. `draft` gives their places in its file.
[[nodiscard]] std::vector<Diagnostic> review_design(const Scenario& scenario, const Draft& draft,
                                                    const MustStop& must_stop = never_stop);
[[nodiscard]] std::vector<Diagnostic> check_level(const std::filesystem::path& file,
                                                  const Catalog& installed, const SharedPack& pack,
                                                  CheckDepth depth);
/// Whether the manifest's levels and those in the folder agree.
[[nodiscard]] std::vector<Diagnostic> check_level_list(const Pack& pack);

struct PackSummary {
    Manifest manifest;
    std::size_t levels = 0;
};

/// A whole pack, as one who is sent just these files would find it. `source` names it in messages.
[[nodiscard]] Parsed<PackSummary> check_pack_files(const PackFiles& files,
                                                   const std::string& source,
                                                   const Catalog& installed, CheckDepth depth);

struct PackedPack {
    PackSummary summary;
    std::string zip;
};

/// Checks a pack's folder, and makes one file of it unless there is an error.
[[nodiscard]] Parsed<PackedPack> make_pack(const std::filesystem::path& folder,
                                           const Catalog& installed, CheckDepth depth);

} // namespace kladfall
