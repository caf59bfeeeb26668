#pragma once

#include "effects/decals/decal_pool.hpp"
#include "effects/decals/site.hpp"

namespace kladfall {

/// Places decals by their type or their material. It is a view over the pool, made for one tick.
struct DecalPlacer {
    DecalPool& pool;
    const World& world;
    Random& random;
    bool blood = true; ///< a machine's oil shows either way

    /// A mark of this type, as the mapping for the site's surface has it, or for that of `stuff`.
    /// False if there is no site or no mapping.
    // NOLINTNEXTLINE(*-nodiscard)
    bool mark(DecalType type, const std::optional<Site>& site,
              std::optional<Surface> stuff = {}) const;
    /// An unrotated mark of this material and size, in px, on whatever is at the point.
    void paint(DecalMaterialId material, float half_width, Vec2 point) const;

    /// A mark that points one way, with its pose in the arena, on all the members that it covers of
    /// the structure that `member` is in.
    void mark_structure(DecalType type, const Body& member, Pose pose) const;

    /// The marks that a level places.
    void add_lasting(const Level& level) const;
};

} // namespace kladfall
