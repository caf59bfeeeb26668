#include "effects/rubble/rubble.hpp"

#include "physics/split.hpp"

#include <utility>

namespace kladfall {

Rubble::Rubble(const Level& level, const World& world, const Materials& materials,
               std::uint64_t seed)
    : space_(world.arena.terrain(), materials), random_(seed) {
    stand_ins_.match(space_, world.blocks.space());
    for (Piece& piece : initial_rubble(level, materials)) {
        space_.add(std::move(piece), Mobility::free);
    }
}

RubbleNews Rubble::step(const World& world, int minimum_size) {
    std::erase_if(fading_, [](const Fading& fading) { return fading.ticks_left == 1; });
    for (Fading& fading : fading_) {
        --fading.ticks_left;
    }
    if (minimum_size > minimum_size_) {
        free_all_under(minimum_size);
    }
    minimum_size_ = minimum_size;

    scatter_newborn();
    kick_by_actors(world);
    stand_ins_.steer(space_, world.blocks.space());
    for (const Impact& impact : space_.step()) {
        const Body& body = *space_.find(impact.body);
        if (body.mobility == Mobility::free &&
            impact.energy > space_.material_of(body).energy_threshold) {
            shatter(body.id, impact.point, BreakCause::impact);
        }
    }

    // Both worlds are now at the same moment, so children arrive just where their parent was.
    stand_ins_.match(space_, world.blocks.space());
    dispatch(world.events, *this);
    crush();
    return std::exchange(news_, {});
}

void Rubble::on(const event::BlockBroke& broke) {
    for (const Piece& child : broke.children) {
        if (!child.fragment.bears()) {
            adopt(child, broke.point);
        }
    }
}

void Rubble::on(const event::GrinderSwept& swept) {
    for (bool found = true; found;) {
        found = false;
        for (const Body* body : pieces_near(swept.from.swept(swept.move))) {
            // The finest pieces get a moment to fly clear, or the path would be left bare.
            constexpr Tick grace = 20;
            const bool spared =
                space_.age_of(*body) < grace && body->fragment.smaller_than(2 * minimum_size_);
            const auto hit = sweep(swept.from, swept.move, body->world_outline, 0);
            if (hit && !spared) {
                shatter(body->id, swept.from.centre() + swept.move * hit->fraction,
                        BreakCause::ground);
                found = true;
            }
        }
    }
}

void Rubble::on(const event::SolidityChanged& change) {
    space_.set_ground(change.cell, change.solid ? Ground::solid : Ground::open);
    for (const Body* body : pieces_near(change.cell.rect())) {
        if (change.solid && change.cell.rect().contains(body->motion.pose.position)) {
            news_.dusted.push_back(space_.remove(body->id));
        }
    }
}

std::vector<const Body*> Rubble::pieces_near(Rect area) const {
    std::vector<const Body*> bodies = count() > 0 ? space_.near(area) : std::vector<const Body*>{};
    std::erase_if(bodies, [](const Body* body) { return body->mobility != Mobility::free; });
    return bodies;
}

void Rubble::adopt(const Piece& piece, Vec2 hit) {
    if (piece.fragment.smaller_than(minimum_size_)) {
        news_.dusted.push_back(piece);
    } else {
        newborn_.push_back({space_.add(piece, Mobility::free).id, hit});
    }
}

void Rubble::shatter(BodyId id, Vec2 point, BreakCause cause) {
    Piece parent = space_.remove(id);
    std::vector<Piece> children = split(parent);
    const auto too_small = [&](const Piece& p) { return p.fragment.smaller_than(minimum_size_); };
    if (std::ranges::all_of(children, too_small)) {
        news_.dusted.push_back(std::move(parent));
        return;
    }
    for (const Piece& child : children) {
        adopt(child, point);
    }
    news_.splits.push_back({std::move(parent), std::move(children), point, cause});
}

void Rubble::free_all_under(int size) {
    std::vector<BodyId> small;
    for_each([&](const Body& body) {
        if (body.fragment.smaller_than(size)) {
            small.push_back(body.id);
        }
    });
    for (const BodyId id : small) {
        fading_.push_back({space_.remove(id)});
        news_.freed.push_back(fading_.back().piece);
    }
}

/// Exact quarters would stand in their neat stack for ever. A tick after the split, which itself
/// adds no motion, the blow that broke them throws them apart.
void Rubble::scatter_newborn() {
    for (const Burst burst : std::exchange(newborn_, {})) {
        if (const Body* body = space_.find(burst.id)) {
            const Motion& motion = body->motion;
            const float speed = random_.between(120, 380) / std::sqrt(body->fragment.size());
            const Vec2 away = normalised(motion.pose.position - burst.from) + Vec2{0, -0.5F};
            space_.set_velocity(body->id, motion.velocity + away * speed,
                                motion.spin + random_.between(-6, 6));
        }
    }
}

void Rubble::kick(Rect area, Vec2 velocity) {
    for (const Body* body : pieces_near(area)) {
        if (area.contains(body->motion.pose.position) &&
            dot(body->motion.velocity, velocity) < dot(velocity, velocity) / 4) {
            const float lightness = std::min(1.0F, 6 / body->fragment.size());
            const Vec2 thrown = velocity + Vec2{0, -length(velocity) * random_.between(0.3F, 1)};
            space_.set_velocity(body->id, thrown * (lightness * random_.between(0.5F, 1)),
                                random_.between(-10, 10));
        }
    }
}

void Rubble::kick_by_actors(const World& world) {
    const auto wade = [&](const Actor& actor) {
        const float stride = actor.walker.feet.x - actor.walker.previous.x;
        if (actor.alive() && std::abs(stride) > 1) {
            kick(actor.walker.box(), {stride * ticks_per_second, 0});
        }
    };
    std::ranges::for_each(world.runners, wade);
    std::ranges::for_each(world.guards, wade);
    for (const Bullet& bullet : world.bullets) {
        kick(Rect{bullet.previous, bullet.previous}.swept(bullet.velocity).grown(8),
             normalised(bullet.velocity) * 300);
    }
}

/// Nothing gives way to rubble, so what is squeezed against the terrain or a block must go.
void Rubble::crush() {
    constexpr float give = 2.5F; // px
    for (const auto& [block, id] : stand_ins_.all()) {
        const Body& press = *space_.find(id);
        if (press.motion.pose == press.previous) {
            continue;
        }
        for (const Body* body : pieces_near(bounds(press.world_outline))) {
            const float core = std::max(body->fragment.size() / 2 - give, 0.0F);
            const Vec2 centre = body->motion.pose.position;
            if (overlaps(Rect::around(centre, {core, core}), press.world_outline, 0)) {
                shatter(body->id, press.motion.pose.position, BreakCause::forced);
            }
        }
    }

    std::vector<const Body*> strays;
    for_each([&](const Body& body) {
        const Cell cell = cell_at(body.motion.pose.position);
        if (body.awake &&
            (ground_at(space_.terrain(), cell) == Ground::solid || space_.has_left(body))) {
            strays.push_back(&body);
        }
    });
    for (const Body* body : strays) {
        std::vector<Piece>& fate = space_.has_left(*body) ? news_.freed : news_.dusted;
        fate.push_back(space_.remove(body->id));
    }
}

} // namespace kladfall
