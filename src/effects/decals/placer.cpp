#include "effects/decals/placer.hpp"

namespace kladfall {

bool DecalPlacer::mark(DecalType type, const std::optional<Site>& site,
                       std::optional<Surface> stuff) const {
    if (!site || (!blood && type == DecalType::blood && stuff != Surface::metal)) {
        return false;
    }
    const DecalMapping* mapping = world.catalog->decals.find(stuff.value_or(site->surface), type);
    if (mapping != nullptr) {
        const float angle = site->pose.angle + radians(random.within(mapping->rotation));
        pool.add({site->anchor,
                  {site->pose.position, angle},
                  random.within(mapping->half_width) * tile_size,
                  mapping->material});
    }
    return mapping != nullptr;
}

void DecalPlacer::paint(DecalMaterialId material, float half_width, Vec2 point) const {
    const Site site = Site::under(world, point);
    pool.add({site.anchor, site.pose, half_width, material});
}

} // namespace kladfall
