#pragma once

#include "effects/decals/decal_pool.hpp"
#include "effects/decals/site.hpp"

namespace kladfall {

/// Turns what happens into marks. A view over the pool, made for one tick.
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
    /// A level mark of this material and size, in px, on whatever is at the point.
    void paint(DecalMaterialId material, float half_width, Vec2 point) const;

    void on(const event::BulletHitCell& hit) const;
    void on(const event::BulletHitBlock& hit) const;
    void on(const event::BrickChipped& chip) const;
    void on(const event::SolidityChanged& change) const;
    void on(const event::ChestOpened& chest) const;
    void on(const event::BlockStruck& struck) const;
    void on(const event::BlockScorched& scorched) const;
    void on(const event::Blasted& blasted) const;
    void on(const event::Destroyed& thing) const;
    void on(const event::BlockLeft& left) const;
    void on(const event::BlockPlunged& plunge) const;
    void on(const event::PropRolled& rolled) const;
    void on(const event::GbotBlocked& blocked) const;
    void on(const event::EntityHurt& hurt) const;
    void on(const event::EntityDestroyed& destroyed) const;
    void on(const event::ActorDied& death) const;

private:
    /// The view is from the side, so a hit on an edge is drawn a little way into the face.
    [[nodiscard]] Vec2 sunk(Vec2 point, Vec2 direction) const;
};

} // namespace kladfall
