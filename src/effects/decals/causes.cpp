#include "effects/decals/causes.hpp"

namespace kladfall {
namespace {

constexpr int steps_to_dry = 10;

struct DecalCauses : DecalPlacer {
    WetFeet& wet;

    /// The view is from the side, so a hit on an edge is drawn a little way into the face.
    [[nodiscard]] Vec2 sunk(Vec2 point, Vec2 direction) const {
        const float depth = random.between(3, 12);
        return point + direction * depth + perpendicular(direction) * random.between(-6, 6);
    }
    void on(const event::BulletHitCell& hit) const {
        if (world.arena.tile(hit.cell) != Tile::brick) {
            mark(DecalType::bullet_hole,
                 Site::on_cell(world, hit.cell, sunk(hit.point, hit.direction)));
        }
    }
    void on(const event::BulletHitBlock& hit) const {
        mark(DecalType::bullet_hole,
             Site::on_block(world, hit.block, sunk(hit.point, hit.direction)));
    }

    /// The quarter that was hit is gone, so the hole shows in the one behind it.
    void on(const event::BrickChipped& chip) const {
        pool.trim(chip.cell, world.arena);
        const Brick& brick = *world.arena.brick(chip.cell);
        const int behind = chip.quarter + (chip.direction.x > 0 ? 1 : -1);
        if (brick.intact(behind)) {
            const Vec2 point = brick.quarter_rect(behind).centre() + Vec2{0, random.between(-7, 7)};
            mark(DecalType::bullet_hole, Site::on_cell(world, chip.cell, point));
        }
    }
    void on(const event::SolidityChanged& change) const { pool.trim(change.cell, world.arena); }
    void on(const event::ChestOpened& chest) const {
        mark(DecalType::custom, Site::on_back_wall(chest.cell.centre() - Vec2{0, 10}));
    }
    void on(const event::BlockStruck& struck) const {
        constexpr float cracking_strain = 0.4F;
        if (struck.strain < cracking_strain) {
            return;
        }
        const Site site = Site::on_block(world, struck.block, sunk(struck.point, struck.normal));
        if (site.member != nullptr) {
            mark_structure(DecalType::fissure, *site.member,
                           {struck.point, std::atan2(struck.normal.y, struck.normal.x)});
        } else {
            mark(DecalType::crack, site);
        }
        if (struck.by_terrain &&
            world.blocks.space().material_of(struck.block).impact_factor >= 1) {
            const Vec2 point = sunk(struck.point, -struck.normal);
            mark(DecalType::crack, Site::on_cell(world, cell_at(point), point));
        }
    }
    void on(const event::BlockScorched& scorched) const {
        Site site = Site::on_block(world, scorched.block, scorched.point);
        site.member = nullptr; // each member within reach has an event of its own
        mark(DecalType::scorch, site);
    }

    /// Soot on the back wall, and on the first solid cell in each direction.
    void on(const event::Blasted& blasted) const {
        constexpr int rays = 8;
        mark(DecalType::scorch, Site::on_back_wall(blasted.centre));
        for (int ray = 0; ray < rays; ++ray) {
            const Vec2 step = rotated({8, 0}, 2 * pi * static_cast<float>(ray) / rays);
            Vec2 point = blasted.centre;
            while (!world.arena.solid(cell_at(point)) &&
                   blasted.blast.falloff(length(point - blasted.centre)) > 0.4F) {
                point += step;
            }
            mark(DecalType::scorch, Site::on_cell(world, cell_at(point), point));
            if (ray % 2 == 1) {
                mark(DecalType::scorch,
                     Site::on_back_wall(lerp(blasted.centre, point, random.between(0.2F, 0.5F))));
            }
        }
    }
    /// Along each side of the hole that a member of a structure has left.
    void score_round(const Piece& hole) const {
        const Polygon outline = hole.shape();
        for (std::size_t i = 0; i < outline.size(); ++i) {
            const Vec2 along = next_corner(outline, i) - outline[i];
            const Vec2 middle = outline[i] + along / 2;
            if (const Body* side = world.blocks.space().at(middle + outward_normal(outline, i) * 3);
                side != nullptr && side->member) {
                mark_structure(DecalType::score, *side, {middle, std::atan2(along.y, along.x)});
            }
        }
    }

    void on(const event::Destroyed& thing) const {
        if (const BrokenBlock* block = thing.block()) {
            pool.hand_down(block->parent, block->children);
            const auto bears = [](const Piece& child) { return child.fragment.bears(); };
            if (block->cause == BreakCause::ground &&
                std::ranges::none_of(block->children, bears)) {
                score_round(block->parent);
            }
        }
    }

    /// Hairlines run out to both sides of the crack.
    void on(const event::StructureCracked& crack) const {
        for (const float side : {-1.0F, 1.0F}) {
            const Vec2 way = rotated(crack.direction, side * radians(60));
            if (const Body* member = world.blocks.space().at(crack.point + way * tile_size);
                member != nullptr && member->member) {
                mark_structure(DecalType::fissure, *member,
                               {crack.point, std::atan2(way.y, way.x)});
            }
        }
    }
    void on(const event::BlockLeft& left) const { pool.hand_down(left.block, {}); }
    void on(const event::BlockPlunged& plunge) const {
        mark(DecalType::custom, Site::on_back_wall(plunge.point - Vec2{0, 12}), Surface::water);
    }
    void on(const event::PropRolled& rolled) const {
        mark(DecalType::tyre_track, Site::on_solid(world, rolled.point + Vec2{0, 3}));
    }
    void on(const event::GbotBlocked& blocked) const {
        constexpr float chance_a_tick = 0.06F;
        if (!blocked.flat_battery && random.chance(chance_a_tick)) {
            mark(DecalType::scorch, Site::on_solid(world, blocked.point - blocked.normal * 2));
        }
    }
    void on(const event::EntityHurt& hurt) const {
        mark(DecalType::blood, Site::on_back_wall(hurt.point + hurt.direction * 10),
             hurt.type == world.catalog->cast.runner ? Surface::flesh : Surface::metal);
    }
    void on(const event::EntityDestroyed& destroyed) const {
        if (destroyed.machine) {
            mark(DecalType::scorch, Site::on_back_wall(destroyed.point));
        }
    }
    void on(const event::ActorDied& death) const {
        wet[death.actor] = death.cause == Death::drowned ? steps_to_dry : 0;
        const Site behind = Site::on_back_wall(death.centre);
        if (death.cause == Death::drowned) {
            mark(DecalType::custom, Site::on_back_wall(death.centre - Vec2{0, 12}), Surface::water);
        } else if (death.cause != Death::fell) {
            const Surface body = death.kind == ActorKind::guard ? Surface::metal : Surface::flesh;
            if (body == Surface::metal) {
                mark(DecalType::scorch, behind);
            }
            mark(DecalType::blood, behind, body);
            const Vec2 underfoot = death.centre + Vec2{0, tuning::walker_size.y / 2 + 2};
            mark(DecalType::blood, Site::on_solid(world, underfoot), body);
        }
    }

    /// Prints in dirt, and on any floor after water.
    void on(const event::Footstep& step) const {
        const std::optional<Site> floor = Site::on_solid(world, step.feet + Vec2{0, 3});
        // On a raft, a stepping stone or a bridge that the water laps.
        if (world.arena.tile(cell_at(step.feet + Vec2{0, 6})) == Tile::water ||
            (!floor &&
             world.arena.tile(cell_at(step.feet + Vec2{0, tile_size + 6})) == Tile::water)) {
            wet[step.actor] = steps_to_dry;
        }
        if (step.on_ladder || !floor) {
            return;
        }
        if (int& steps = wet[step.actor]; steps > 0) {
            --steps;
            mark(DecalType::footprint, floor, Surface::water);
        } else if (world.catalog->materials.surfaces[floor->surface].like == Surface::dirt) {
            mark(DecalType::footprint, floor);
        }
    }
};

} // namespace

void place_decals(const DecalPlacer& placer, WetFeet& wet) {
    dispatch(placer.world.events, DecalCauses{placer, wet});
}

} // namespace kladfall
