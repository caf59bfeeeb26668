#pragma once

#include "content/pack.hpp"
#include "sim/world.hpp"

#include <memory>

namespace kladfall {

/// All that a run starts from.
struct Scenario {
    Source source; ///< of the level
    Level level;
    const Catalog* catalog = nullptr; ///< the installation's, the pack's, or `replay_catalog`
    SharedPack pack;
    std::string play; ///< its `play_id`, as it was read
    std::uint64_t seed = 0;
    Rules rules;
    /// A script or the stored solution played some of it, so it earns no medal.
    bool assisted = false;
    /// The data files that came with a replay, if they differ from the installed ones.
    std::shared_ptr<const Catalog> replay_catalog;

    [[nodiscard]] World first_world() const { return {level, *catalog, seed, rules}; }

    /// `installed` must outlive the scenario, here and below.
    static Parsed<Scenario> from_text(Source source, const Catalog& installed,
                                      SharedPack pack = {});
    /// With the data of the pack that it lies in. A Tiled map's text is that of the level that it
    /// converts to.
    static Parsed<Scenario> from_file(const std::filesystem::path& path, const Catalog& installed);
    /// The same, for one who has read that pack already.
    static Parsed<Scenario> from_file(const std::filesystem::path& path, const Catalog& installed,
                                      SharedPack pack);
};

} // namespace kladfall
