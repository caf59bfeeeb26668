#include "net/records.hpp"
#include "sim/blocks/machinery.hpp"

namespace kladfall {
namespace {

constexpr float fastest = 256; // px a tick

template <typename Io>
void serialize_tick(Io& io, std::optional<Tick>& tick) {
    serialize_optional(io, tick, [&](Tick& value) { serialize_int(io, value); });
}

template <typename Io>
void serialize_actor(Io& io, Actor& actor) {
    Walker& w = actor.walker;
    bool rightward = w.facing > 0;
    serialize_point(io, w.feet);
    serialize_point(io, w.velocity, 16);
    serialize_int(io, w.stance, 2);
    serialize_flags(io, rightward, w.pushing, w.vertical_first, w.held.left, w.held.right,
                    w.held.up, w.held.down);
    w.facing = rightward ? 1 : -1;
    serialize_fixed(io, w.travelled, 2 * Walker::stride, 1);
    serialize_tick(io, actor.died_at);
}

template <typename Io>
void serialize(Io& io, Runner& runner) {
    serialize_actor(io, runner);
    serialize_int(io, runner.walker.remembered_vertical, 1, -1);
    serialize_int(io, runner.walker.memory_left, 16);
    serialize_int(io, runner.fire_memory, 16);
    serialize_int(io, runner.body);
    serialize_int(io, runner.immune_until);
    serialize_int(io, runner.lives, 99);
    serialize_int(io, runner.gold, 1'000'000);
    serialize_flags(io, runner.has_key, runner.away, runner.walker.held.fire);
    serialize_tick(io, runner.last_shot);
}

template <typename Io>
void serialize(Io& io, Guard& guard) {
    serialize_actor(io, guard);
    serialize_tick(io, guard.staggered_at);
}

template <typename Io>
void serialize(Io& io, Gbot& gbot) {
    serialize_point(io, gbot.position);
    serialize_amount(io, gbot.battery, 1, 60);
    serialize_flags(io, gbot.starved);
}

template <typename Io>
void serialize(Io& io, Brick& brick) {
    serialize_int(io, brick.damaged_left, Brick::quarter_count);
    serialize_int(io, brick.damaged_right, Brick::quarter_count - brick.damaged_left);
    serialize_tick(io, brick.destroyed_at);
}

template <typename Io>
void serialize(Io& io, Circuit& circuit) {
    serialize_flags(io, circuit.open);
    serialize_tick(io, circuit.moved_at);
    serialize_tick(io, circuit.released_at);
    std::vector<std::uint32_t> pressed;
    for (std::uint32_t i = 0; i < circuit.plates.size() && !Io::reads; ++i) {
        pressed.insert(pressed.end(), circuit.plates[i].pressed ? 1 : 0, i);
    }
    serialize_list(io, pressed, 100, [&](std::uint32_t& index) { serialize_int(io, index); });
    for (std::uint32_t i = 0; i < circuit.plates.size(); ++i) {
        circuit.plates[i].pressed = std::ranges::count(pressed, i) > 0;
    }
}

/// Only what a client draws or predicts. It runs the animation itself.
template <typename Io>
void serialize(Io& io, Entity& entity, const Cast& cast) {
    const auto any_weapon = std::ssize(cast.weapons.entries) - 1;
    serialize_int(io, entity.type, std::ssize(cast.archetypes.entries) - 1);
    serialize_int(io, entity.team, team_names.size() - 1);
    serialize_optional(io, entity.actor, [&](ActorId& id) { serialize_int(io, id); });
    serialize_flags(io, entity.shot);
    if (!entity.actor) {
        serialize_point(io, entity.position, farthest_px, 4);
    }
    if (entity.shot) {
        serialize_optional(io, entity.velocity,
                           [&](Vec2& velocity) { serialize_point(io, velocity, fastest, 2); });
        return;
    }
    serialize_optional(io, entity.health, [&](Health& health) {
        serialize_int(io, health.most, 10'000, 1);
        serialize_int(io, health.now, health.most);
        serialize_flags(io, health.visible);
    });
    serialize_optional(io, entity.armament, [&](Armament& arms) {
        serialize_int(io, arms.weapon, any_weapon);
        serialize_optional(io, arms.ammo, [&](int& ammo) { serialize_int(io, ammo, 999); });
        serialize_int(io, arms.charge, cast.weapons[arms.weapon].wind_up);
        serialize_point(io, arms.aim, 1, 60);
        serialize_int(io, arms.ready_at);
        serialize_int(io, arms.shots_fired, INT32_MAX / 2);
    });
    serialize_optional(io, entity.hurt, [&](Hurt& hurt) {
        serialize_int(io, hurt.at);
        serialize_int(io, hurt.until);
    });
}

template <typename Io>
void serialize(Io& io, BlockState& block) {
    serialize_optional(io, block.pose, [&](Pose& pose) {
        serialize_point(io, pose.position, farthest_px, 16);
        serialize_fixed(io, pose.angle, 10'000,
                        8192); // the far end of a structure is within a pixel
    });
    serialize_amount(io, block.health, 1, 60);
}

/// A client moves an inlaid one with its block.
template <typename Io>
void serialize(Io& io, Find& find) {
    serialize_int(io, find.state, Find::state_names.size() - 1);
    if (find.state != Find::State::inlaid) {
        find.inlay.reset();
        serialize_point(io, find.position, farthest_px, 4);
    }
}

template <typename Io>
void serialize(Io& io, Joint& joint) {
    serialize_amount(io, joint.strain, 2, 16);
}

/// A world is too large to copy, so it is const when it is packed.
template <typename Io, typename AnyWorld>
void serialize_outcome(Io& io, AnyWorld& world) {
    serialize_int(io, world.outcome, 2);
    serialize_int(io, world.destructions, INT32_MAX);
    serialize_int(io, world.tampered, 1);
    serialize_int(io, world.precious_lost, 1);
}

template <typename T, typename... More>
std::string packed(T value, const More&... more) {
    Packer out;
    serialize(out, value, more...);
    return out.bytes;
}

template <typename T>
void add_records(Records& records, RecordKey::Kind kind, const std::vector<T>& things) {
    for (std::uint32_t i = 0; i < things.size(); ++i) {
        records[{kind, i}] = packed(things[i]);
    }
}

void add_block_records(Records& records, const Space& space) {
    for (const auto& [id, body] : space.bodies()) {
        const Destructible& wear = body.fragment.destructible;
        const bool leads = space.moving_with(body)[0] == id;
        if (leads || wear.health != wear.max_health) {
            records[{RecordKey::block, static_cast<std::uint32_t>(id)}] =
                packed(BlockState{leads ? std::optional(body.motion.pose) : std::nullopt,
                                  wear.spent() ? 0 : wear.health / wear.max_health});
        }
    }
    for (const auto& [id, joint] : space.joints()) {
        if (joint.strain > visible_strain) {
            records[{RecordKey::joint, static_cast<std::uint32_t>(id)}] = packed(joint);
        }
    }
}

} // namespace

Records records_of(const World& world) {
    Records records;
    Packer out;
    serialize_outcome(out, world);
    records[{}] = out.bytes;
    add_records(records, RecordKey::runner, world.runners);
    add_records(records, RecordKey::gbot, world.gbots);
    add_records(records, RecordKey::guard, world.guards);
    add_records(records, RecordKey::circuit, world.circuits);
    add_records(records, RecordKey::find, world.finds);
    add_block_records(records, world.blocks.space());
    const Arena& arena = world.arena;
    for (std::uint32_t i = 0; i < arena.bricks().size(); ++i) {
        if (const Brick& brick = arena.bricks()[i]; brick.damaged_left + brick.damaged_right > 0) {
            records[{RecordKey::brick, i}] = packed(brick);
        }
    }
    for (std::uint32_t i = 0; i < arena.openables().size(); ++i) {
        if (arena.openables()[i].opened_at) {
            records[{RecordKey::openable, i}] = "open";
        }
    }
    for (const auto& [id, entity] : world.entities) {
        records[key_of(id)] = packed(entity, world.catalog->cast);
    }
    return records;
}

void read_outcome(std::string_view bytes, World& world) {
    Unpacker in(bytes);
    serialize_outcome(in, world);
}

template <typename T, typename... Context>
void read_record(std::string_view bytes, T& thing, const Context&... context) {
    Unpacker in(bytes);
    serialize(in, thing, context...);
}

template void read_record(std::string_view, Runner&);
template void read_record(std::string_view, Guard&);
template void read_record(std::string_view, Gbot&);
template void read_record(std::string_view, Brick&);
template void read_record(std::string_view, Circuit&);
template void read_record(std::string_view, BlockState&);
template void read_record(std::string_view, Find&);
template void read_record(std::string_view, Joint&);
template void read_record(std::string_view, Entity&, const Cast&);

} // namespace kladfall
