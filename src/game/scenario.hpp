#pragma once

#include "base/diagnostic.hpp"
#include "content/catalog.hpp"
#include "content/level.hpp"
#include <filesystem>
#include <memory>

namespace kladfall {

/// All that a run starts from.
struct Scenario {
    Source source; ///< of the level
    Level level;
    /// The installed one, which is not owned, or that of a replay.
    std::shared_ptr<const Catalog> catalog;
    std::uint64_t seed = 0;

    /// `catalog` must outlive the scenario.
    static Parsed<Scenario> from_text(Source source, const Catalog& catalog);
    /// A Tiled map's text is that of the level that it converts to.
    static Parsed<Scenario> from_file(const std::filesystem::path& path, const Catalog& catalog);
};

} // namespace kladfall
