#include "effects/decals/placer.hpp"
#include "base/hasher.hpp"

namespace kladfall {

namespace {

/// Each member gets its own copy of the mark, so that it keeps its share when they part.
void spread_over(const DecalPlacer& placer, const Body& member, const Decal& in_arena) {
    const Polygon core = transformed(
        Rect::around({}, Vec2{1, 1} * (0.9F * in_arena.half_width)).corners(), in_arena.pose);
    for (const Body* other : placer.world.blocks.space().near(bounds(core))) {
        if (other->moves_with(member) && !intersection(other->world_outline, core).empty()) {
            placer.pool.add(fixed_to(*other, in_arena));
        }
    }
}

Decal varied(Decal decal) {
    decal.variant = static_cast<std::uint8_t>(
        mixed(0, {decal.pose.position.x, decal.pose.position.y, decal.half_width}));
    return decal;
}

void add_at(const DecalPlacer& placer, const Site& site, Decal decal) {
    if (site.member == nullptr) {
        placer.pool.add(varied(decal));
        return;
    }
    const Pose pose = site.member->motion.pose;
    decal.pose = {pose.to_world(decal.pose.position - site.member->fragment.picture_centre),
                  decal.pose.angle + pose.angle};
    spread_over(placer, *site.member, varied(decal));
}

/// On the block at its middle, and on those in the same bond. False if there is none.
bool add_to_level_blocks(const DecalPlacer& placer, const Level& level, const Decal& decal) {
    const auto under = std::ranges::find_if(level.blocks, [&](const BlockSpec& block) {
        return contains(block.shape(), decal.pose.position);
    });
    for (auto block = level.blocks.begin();
         under != level.blocks.end() && block != level.blocks.end(); ++block) {
        if (block == under || (under->bond && block->bond == under->bond &&
                               !intersection(block->shape(), decal.quad()).empty())) {
            const auto root = static_cast<RootId>(block - level.blocks.begin());
            placer.pool.add(fixed_to(
                make_piece(*block, placer.world.catalog->materials[block->material], root), decal));
        }
    }
    return under != level.blocks.end();
}

} // namespace

bool DecalPlacer::mark(DecalType type, const std::optional<Site>& site,
                       std::optional<Surface> stuff) const {
    if (!site || (!blood && type == DecalType::blood && stuff != Surface::metal)) {
        return false;
    }
    const DecalMapping* mapping = world.catalog->decals.find(stuff.value_or(site->surface), type);
    if (mapping != nullptr) {
        const float angle = site->pose.angle + radians(random.within(mapping->rotation));
        add_at(*this, *site,
               {site->anchor,
                {site->pose.position, angle},
                random.within(mapping->half_width) * tile_size,
                mapping->material});
    }
    return mapping != nullptr;
}

void DecalPlacer::paint(DecalMaterialId material, float half_width, Vec2 point) const {
    const Site site = Site::under(world, point);
    add_at(*this, site, {site.anchor, site.pose, half_width, material});
}

void DecalPlacer::mark_structure(DecalType type, const Body& member, Pose pose) const {
    if (const DecalMapping* mapping =
            world.catalog->decals.find(world.blocks.space().material_of(member).surface, type)) {
        pose.angle += radians(random.within(mapping->rotation));
        spread_over(
            *this, member,
            varied({{}, pose, random.within(mapping->half_width) * tile_size, mapping->material}));
    }
}

void DecalPlacer::add_lasting(const Level& level) const {
    for (const DecalSpec& spec : level.decals) {
        const std::optional<DecalMaterialId> material =
            world.catalog->decals.materials.find(spec.material);
        const Vec2 point = spec.pose.position;
        const Site site =
            Site::on_cell(world, cell_at(point), point).value_or(Site::on_back_wall(point));
        const Decal decal = varied({.anchor = site.anchor,
                                    .pose = spec.pose,
                                    .half_width = spec.half_width,
                                    .material = material.value_or(DecalMaterialId{}),
                                    .lasting = true});
        if (material && !add_to_level_blocks(*this, level, decal)) {
            pool.add(decal);
        }
    }
}

} // namespace kladfall
