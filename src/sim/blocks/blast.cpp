#include "sim/blocks/blast.hpp"

#include "sim/arena/bricks_in_play.hpp"
#include "sim/world.hpp"

#include "sim/blocks/ropes.hpp"
#include "sim/entities/systems.hpp"
#include <deque>

namespace kladfall {

namespace {

struct Detonation {
    World& world;
    Vec2 centre;
    const Blast& blast;

    [[nodiscard]] Rect area() const { return Rect::around(centre, {blast.radius, blast.radius}); }

    /// The share of the blast that reaches a thing. It is exposed if its nearest point or its
    /// middle can be seen, and the distance is that to its nearest point.
    [[nodiscard]] float reaching(Vec2 nearest, Vec2 middle) const {
        const Terrain& terrain = world.arena.terrain();
        // Test a point just inside it, as one on a cell's edge could count as beyond that cell.
        const Vec2 skin = nearest + normalised(middle - nearest);
        const bool hidden = shielded(terrain, centre, skin) && shielded(terrain, centre, middle);
        return hidden ? 0 : blast.falloff(length(nearest - centre));
    }

    [[nodiscard]] float reaching(Rect box) const {
        return reaching(box.nearest_to(centre), box.centre());
    }

    void throw_block(const Body& body, Vec2 point, float share) const {
        const Vec2 middle = body.motion.pose.position;
        // A little upward, so that it leaves the floor rather than grinds along it.
        const Vec2 away = normalised(normalised(middle - centre) + Vec2{0, -0.35F});
        const float impulse = std::min(blast.impulse * share * body.fragment.size(),
                                       tuning::fastest_throw * body.fragment.mass);
        world.blocks.nudge(body.id, away * impulse, lerp(middle, point, 0.5F));
    }

    /// A broken block's children are struck in their turn, so a blast leaves a crater.
    void strike_blocks() const {
        const Space& space = world.blocks.space();
        std::deque<std::pair<BodyId, bool>> struck; // and whether it is a child, thrown already
        for (const Body* body : space.near(area())) {
            struck.emplace_back(body->id, false);
        }
        for (; !struck.empty(); struck.pop_front()) {
            const auto [id, child] = struck.front();
            const Body& body = *space.find(id);
            const Vec2 point = contains(body.world_outline, centre)
                                   ? centre
                                   : nearest_on_outline(body.world_outline, centre);
            const float share = reaching(point, body.motion.pose.position);
            if (share <= 0) {
                continue;
            }
            const Vec2 direction = normalised(body.motion.pose.position - centre);
            if (!child) {
                throw_block(body, point, share);
            }
            if (!child && share > 0.5F) {
                world.emit(event::BlockScorched{body, point, direction});
            }
            const Blow blow{point, direction, Blow::usual_force * (1 + 2 * share)};
            for (const BodyId next :
                 world.blocks.damage(id, blast.max_damage * share, blow, world.events)) {
                struck.emplace_back(next, true);
            }
        }
    }

    void cut_ropes() const {
        const Space& space = world.blocks.space();
        for (const RopeHit& hit : ropes_met(space, area(), {})) {
            const RopeCurve curve = rope_curve(space, space.joints().at(hit.rope));
            const Vec2 nearest = nearest_on_outline(curve, centre);
            if (reaching(nearest, nearest) > 0) {
                const float way = length(nearest - curve.front());
                world.blocks.snap(hit.rope,
                                  way / std::max(way + length(nearest - curve.back()), 1.0F),
                                  world.events);
            }
        }
    }

    void strike_entities() const {
        for (auto& [id, entity] : world.entities) {
            const float damage =
                entity.hitbox && !entity.spent() ? blast.max_damage * reaching(*entity.hitbox) : 0;
            if (damage <= 0) {
                continue;
            }
            const Vec2 direction = normalised(world.position_of(entity) - centre);
            Guard* guard = entity.actor ? world.guard(*entity.actor) : nullptr;
            if (entity.team == Team::players) {
                harm(world, entity, static_cast<int>(std::ceil(damage / tuning::damage_a_heart)),
                     direction, Death::blasted);
            } else if (guard != nullptr && damage < tuning::damage_a_guard) {
                guard->stagger(world.tick);
            } else if (!world.archetype_of(entity).boss) {
                harm(world, entity, static_cast<int>(damage / tuning::damage_a_guard), direction,
                     Death::blasted);
            }
        }
    }

    /// From the side that the blast is on, or from both if it is right above or below.
    void strike_bricks() const {
        std::vector<std::pair<Cell, float>> struck;
        for (const Cell cell : world.arena.tiles().cells_in(area())) {
            if (world.arena.brick(cell) != nullptr) {
                struck.emplace_back(cell, reaching(cell.rect()));
            }
        }
        for (const auto& [cell, share] : struck) {
            const float offset = centre.x - cell.centre().x;
            const int quarters =
                static_cast<int>(blast.max_damage * share / tuning::damage_a_quarter);
            for (int i = 0; i < quarters && world.arena.solid(cell); ++i) {
                const bool left =
                    std::abs(offset) < Brick::quarter_width / 2 ? i % 2 == 0 : offset < 0;
                chip_brick(world, cell, left ? Side::left : Side::right,
                           Blow::usual_force * (1 + 2 * share));
            }
        }
    }
};

} // namespace

void detonate(World& world, Vec2 centre, const Blast& blast) {
    const Detonation detonation{world, centre, blast};
    detonation.cut_ropes();
    detonation.strike_blocks();
    detonation.strike_entities();
    detonation.strike_bricks();
    world.emit(event::Blasted{centre, blast});
}

} // namespace kladfall
