#include "effects/rubble/rubble.hpp"

#include "base/simple_polygon.hpp"
#include "physics/split.hpp"

#include <utility>

namespace kladfall {

Rubble::Rubble(const Level& level, const World& world, const Materials& materials,
               std::uint64_t seed)
    : physics_(world.arena.terrain(), materials, ~seed), random_(seed) {
    for (Piece& piece : initial_rubble(level, materials)) {
        add(std::move(piece));
    }
}

RubbleEvents Rubble::step(const World& world, int minimum_size) {
    std::erase_if(fading_, [](const Fading& fading) { return fading.ticks_left == 1; });
    for (Fading& fading : fading_) {
        --fading.ticks_left;
    }
    if (std::exchange(minimum_size_, minimum_size) < minimum_size) {
        next_to_free_ = 0;
    }
    free_some_that_are_too_small();

    scatter_newborn();
    kick_by_actors(world);
    const RubblePhysics::StepResult stepped = physics_.step(world.blocks.space());
    events_.landings = stepped.landings;
    events_.last_landing = stepped.last_landing;
    for (const RubbleId id : stepped.fallen) {
        events_.freed.push_back(physics_.remove(id));
    }
    for (const RubbleId id : stepped.walled_in) {
        events_.dusted.push_back(physics_.remove(id));
    }
    for (const RubbleId id : stepped.crumbled) {
        shatter(id, {.position = physics_.store()[id].motion.pose.position, .force = 1},
                BreakCause::forced);
    }
    for (const auto [id, point] : stepped.crushed) {
        shatter(id, {point}, BreakCause::forced);
    }
    for (const auto [id, point] : stepped.smashed) {
        shatter(id, {point}, BreakCause::impact);
    }
    // Both worlds are now at the same moment, so children arrive just where their parent was.
    dispatch(world.events, *this);
    physics_.step_ahead(world.blocks.space());
    return std::exchange(events_, {});
}

void Rubble::on(const event::Destroyed& thing) {
    if (const BrokenBlock* block = thing.block()) {
        for (const Piece& child : block->children) {
            if (!child.fragment.bears()) {
                adopt(child, thing.blow);
            }
        }
    }
}

void Rubble::on(const event::BlockPlaced& placed) {
    if (!placed.block.fragment.bears()) {
        adopt(placed.block, {.position = placed.block.motion.pose.position, .force = 2});
        return;
    }
    // Lumps cannot lift a heap to make way for it, and would jostle for ever. Grains can rise.
    const RubbleStore& store = physics_.store();
    const std::vector<Polygon> parts =
        convex_parts(placed.block.shape(), placed.block.fragment.outline.size());
    for (bool found = true; std::exchange(found, false);) {
        for (const RubbleId id : physics_.near(bounds(placed.block.shape()))) {
            if (store[id].is_lump() && is_squeezed(parts, physics_.store().piece(id).shape())) {
                shatter(id, {store[id].motion.pose.position}, BreakCause::forced);
                found = true;
            }
        }
    }
}

void Rubble::on(const event::Blasted& blasted) {
    constexpr float top_speed = 22 * tile_size;
    const RubbleStore& store = physics_.store();
    const auto& [centre, blast] = blasted;
    for (const RubbleId id : physics_.near(Rect::around(centre, {blast.radius, blast.radius}))) {
        const Motion motion = store[id].motion;
        const Vec2 offset = motion.pose.position - centre;
        const float share = blast.falloff(length(offset));
        if (share <= 0 || shielded(physics_.terrain(), centre, motion.pose.position)) {
            continue;
        }
        const Fragment& fragment = store.fragment(id);
        const float speed = std::min(blast.impulse * fragment.size() / fragment.mass, top_speed) *
                            std::sqrt(share) * random_.between(0.6F, 1);
        const Vec2 away = normalised(normalised(offset) + Vec2{0, -0.9F});
        physics_.toss(id, motion.velocity + away * speed, random_.between(-12, 12));
        // The finest pieces are only thrown, or a blast would leave nothing to see.
        Destructible body = fragment.destructible;
        if (!fragment.smaller_than(2 * minimum_size_) &&
            body.damage(blast.max_damage * share * share) && body.spent()) {
            shatter(id, {centre, away}, BreakCause::damage);
        }
    }
}

void Rubble::on(const event::GrinderSwept& swept) {
    const RubbleStore& store = physics_.store();
    for (bool found = count() > 0; std::exchange(found, false);) {
        for (const RubbleId id : physics_.near(swept.from.swept(swept.move))) {
            // The finest pieces get a moment to fly clear, or the path would be left bare.
            constexpr Tick grace = 20;
            const Fragment& fragment = store.fragment(id);
            if (store.age_of(id) < grace && fragment.smaller_than(2 * minimum_size_)) {
                continue;
            }
            const Polygon shape = transformed(fragment.outline, store[id].motion.pose);
            if (const auto hit = sweep(swept.from, swept.move, shape, 0)) {
                shatter(id,
                        {swept.from.centre() + swept.move * hit->fraction, normalised(swept.move)},
                        BreakCause::ground);
                found = true;
            }
        }
    }
}

void Rubble::on(const event::SolidityChanged& change) {
    physics_.set_ground(change.cell, change.solid ? Ground::solid : Ground::open);
    for (const RubbleId id : physics_.near(change.cell.rect())) {
        const RubbleBody& state = physics_.store()[id];
        const Vec2 place =
            state.phase == Phase::rolling ? state.spot.centre() : state.motion.pose.position;
        if (change.solid && change.cell.rect().contains(place)) {
            events_.dusted.push_back(physics_.remove(id));
        }
    }
}

void Rubble::adopt(Piece piece, const Blow& blow) {
    if (piece.fragment.smaller_than(minimum_size_)) {
        events_.dusted.push_back(std::move(piece));
    } else if (physics_.has_room_for(piece.fragment)) {
        const Lineage lineage = piece.fragment.lineage;
        newborn_.push_back({physics_.add(std::move(piece)), lineage, blow});
    } else {
        break_up(std::move(piece), blow, BreakCause::forced); // grains cost far less
    }
}

void Rubble::shatter(RubbleId id, const Blow& blow, BreakCause cause) {
    break_up(physics_.remove(id), blow, cause);
}

void Rubble::break_up(Piece parent, const Blow& blow, BreakCause cause) {
    const auto too_small = [&](const Piece& p) { return p.fragment.smaller_than(minimum_size_); };
    const std::vector<Piece> children =
        too_small(parent) ? std::vector<Piece>{} : split(parent, blow.position);
    if (std::ranges::all_of(children, too_small)) {
        events_.dusted.push_back(std::move(parent));
        return;
    }
    events_.splits.push_back({BrokenBlock{std::move(parent), children, cause}, blow});
    for (const Piece& child : children) {
        adopt(child, blow);
    }
}

/// A great heap goes over several ticks, as freeing it in one would stall the game.
void Rubble::free_some_that_are_too_small() {
    constexpr int most_a_tick = 2000;
    const RubbleStore& store = physics_.store();
    for (int freed = 0; next_to_free_ && freed < most_a_tick;) {
        if (*next_to_free_ == store.id_count()) {
            next_to_free_.reset();
        } else if (const RubbleId id{(*next_to_free_)++};
                   store[id].phase != Phase::unused &&
                   store.fragment(id).smaller_than(minimum_size_)) {
            const std::uint32_t identity = store[id].identity;
            fading_.push_back({physics_.remove(id), id, identity});
            events_.freed.push_back(fading_.back().piece);
            ++freed;
        }
    }
}

/// Exact quarters would stand in their neat stack for ever. A tick after the split, which itself
/// adds no motion, the blow that broke them throws them apart.
void Rubble::scatter_newborn() {
    const RubbleStore& store = physics_.store();
    for (const Burst& burst : std::exchange(newborn_, {})) {
        if (store[burst.id].phase != Phase::unused &&
            store.fragment(burst.id).lineage == burst.lineage) {
            const Motion& motion = store[burst.id].motion;
            const float speed = random_.between(12, 38) * burst.blow.force /
                                std::sqrt(store.fragment(burst.id).size());
            const Vec2 away =
                normalised(motion.pose.position - burst.blow.position) + Vec2{0, -0.5F};
            physics_.toss(burst.id, motion.velocity + away * speed,
                          motion.spin + random_.between(-6, 6));
        }
    }
}

void Rubble::kick(Rect area, Vec2 velocity) {
    const RubbleStore& store = physics_.store();
    for (const RubbleId id : physics_.near(area)) {
        const RubbleBody& state = store[id];
        const bool buried =
            state.phase == Phase::lodged && store.lattice.taken(state.spot.moved(0, -1));
        if (!buried && area.contains(state.motion.pose.position) &&
            dot(state.motion.velocity, velocity) < dot(velocity, velocity) / 4) {
            const float lightness = std::min(1.0F, 6 / store.fragment(id).size());
            const Vec2 thrown = velocity + Vec2{0, -length(velocity) * random_.between(0.3F, 1)};
            const float share = lightness * random_.between(0.5F, 1);
            physics_.toss(id, thrown * share, random_.between(-10, 10));
        }
    }
}

void Rubble::kick_by_actors(const World& world) {
    if (count() == 0) {
        return;
    }
    const auto wade = [&](const Actor& actor) {
        const float stride = actor.walker.feet.x - actor.walker.previous.x;
        if (actor.alive() && std::abs(stride) > 1) {
            kick(actor.walker.box(), {stride * ticks_per_second, 0});
        }
    };
    std::ranges::for_each(world.runners, wade);
    std::ranges::for_each(world.guards, wade);
    for (const auto& [id, entity] : world.entities) {
        if (entity.shot && entity.velocity) {
            kick(Rect{entity.previous, entity.previous}.swept(*entity.velocity).grown(8),
                 normalised(*entity.velocity) * 300);
        }
    }
}

void Rubble::rewind(const World& world) {
    physics_.rewind();
    std::multimap<RootId, Lineage> whole;
    for (const auto& [id, block] : world.blocks.space().bodies()) {
        whole.emplace(block.fragment.lineage.root, block.fragment.lineage);
    }
    physics_.store().for_each([&](RubbleId id) {
        const Lineage& lineage = physics_.store().fragment(id).lineage;
        const auto [first, end] = whole.equal_range(lineage.root);
        if (std::any_of(first, end,
                        [&](const auto& block) { return lineage.descends_from(block.second); })) {
            physics_.remove(id);
        }
    });
    const Terrain& terrain = world.arena.terrain();
    for (const Cell cell : terrain.cells()) {
        if (terrain[cell] != physics_.terrain()[cell]) {
            on(event::SolidityChanged{cell, terrain[cell] == Ground::solid});
        }
    }
}

} // namespace kladfall
