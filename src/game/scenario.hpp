#pragma once

#include "base/diagnostic.hpp"
#include "content/catalog.hpp"
#include "content/level.hpp"
#include "sim/world.hpp"
#include <filesystem>
#include <memory>

namespace kladfall {

/// All that a run starts from.
struct Scenario {
    Source source; ///< of the level
    Level level;
    const Catalog* catalog = nullptr; ///< the installation's, or else `replay_catalog`
    std::uint64_t seed = 0;
    Rules rules;
    bool assisted =
        false; ///< a script or the stored solution played some of it, so it earns no medal
    /// The data files that came with a replay, if they differ from the installed ones.
    std::shared_ptr<const Catalog> replay_catalog;

    [[nodiscard]] World first_world() const { return {level, *catalog, seed, rules}; }

    /// `catalog` must outlive the scenario.
    static Parsed<Scenario> from_text(Source source, const Catalog& catalog);
    /// A Tiled map's text is that of the level that it converts to.
    static Parsed<Scenario> from_file(const std::filesystem::path& path, const Catalog& catalog);
};

} // namespace kladfall
