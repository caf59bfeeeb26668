#include "net/records.hpp"

namespace kladfall {
namespace {

constexpr float fastest = 256; // px a tick

template <typename Io>
void carry_time(Io& io, std::optional<Tick>& tick) {
    carry_optional(io, tick, [&](Tick& value) { carry_whole(io, value); });
}

template <typename Io>
void carry_actor(Io& io, Actor& actor) {
    Walker& w = actor.walker;
    bool rightward = w.facing > 0;
    carry_point(io, w.feet);
    carry_point(io, w.velocity, 16);
    carry_whole(io, w.stance, 2);
    carry_flags(io, rightward, w.pushing, w.vertical_first, w.held.left, w.held.right, w.held.up,
                w.held.down);
    w.facing = rightward ? 1 : -1;
    carry_real(io, w.travelled, 2 * Walker::stride, 1);
    carry_time(io, actor.died_at);
}

template <typename Io>
void carry(Io& io, Runner& runner) {
    carry_actor(io, runner);
    carry_whole(io, runner.walker.remembered_vertical, 1, -1);
    carry_whole(io, runner.walker.memory_left, 16);
    carry_whole(io, runner.body);
    carry_whole(io, runner.immune_until);
    carry_whole(io, runner.lives, 99);
    carry_whole(io, runner.gold, 1'000'000);
    carry_flags(io, runner.has_key, runner.away, runner.walker.held.fire);
    carry_time(io, runner.last_shot);
}

template <typename Io>
void carry(Io& io, Guard& guard) {
    carry_actor(io, guard);
    carry_time(io, guard.staggered_at);
}

template <typename Io>
void carry(Io& io, Gbot& gbot) {
    carry_point(io, gbot.position);
    carry_amount(io, gbot.battery, 1, 60);
    carry_flags(io, gbot.starved);
}

template <typename Io>
void carry(Io& io, Brick& brick) {
    carry_whole(io, brick.damaged_left, Brick::quarter_count);
    carry_whole(io, brick.damaged_right, Brick::quarter_count - brick.damaged_left);
    carry_time(io, brick.destroyed_at);
}

template <typename Io>
void carry(Io& io, Circuit& circuit) {
    carry_flags(io, circuit.open);
    carry_time(io, circuit.moved_at);
    std::vector<std::uint32_t> pressed;
    for (std::uint32_t i = 0; i < circuit.plates.size() && !Io::reads; ++i) {
        pressed.insert(pressed.end(), circuit.plates[i].pressed ? 1 : 0, i);
    }
    carry_list(io, pressed, 100, [&](std::uint32_t& index) { carry_whole(io, index); });
    for (std::uint32_t i = 0; i < circuit.plates.size(); ++i) {
        circuit.plates[i].pressed = std::ranges::count(pressed, i) > 0;
    }
}

/// Only what is shown. A client runs the animation itself, and a walker's body has no place of
/// its own.
template <typename Io>
void carry(Io& io, Entity& entity, const Cast& cast) {
    const auto any_weapon = std::ssize(cast.weapons.entries) - 1;
    carry_whole(io, entity.type, std::ssize(cast.archetypes.entries) - 1);
    carry_whole(io, entity.team, team_names.size() - 1);
    carry_optional(io, entity.actor, [&](ActorId& id) { carry_whole(io, id); });
    carry_flags(io, entity.shot);
    if (!entity.actor) {
        carry_point(io, entity.position, farthest_px, 4);
    }
    if (entity.shot) {
        carry_optional(io, entity.velocity,
                       [&](Vec2& velocity) { carry_point(io, velocity, fastest, 2); });
        return;
    }
    carry_optional(io, entity.health, [&](Health& health) {
        carry_whole(io, health.most, 10'000, 1);
        carry_whole(io, health.now, health.most);
        carry_flags(io, health.visible);
    });
    carry_optional(io, entity.armament, [&](Armament& arms) {
        carry_whole(io, arms.weapon, any_weapon);
        carry_optional(io, arms.ammo, [&](int& ammo) { carry_whole(io, ammo, 999); });
        carry_whole(io, arms.wound, cast.weapons[arms.weapon].wind_up);
        carry_point(io, arms.aim, 1, 60);
    });
    carry_whole(io, entity.immune_until);
    carry_time(io, entity.hurt_at);
}

template <typename Io>
void carry(Io& io, BlockState& block) {
    carry_point(io, block.pose.position, farthest_px, 16);
    carry_real(io, block.pose.angle, 10'000, 1024);
    carry_amount(io, block.health, 1, 60);
}

/// A world is too large to copy, so it is const when it is packed.
template <typename Io, typename AnyWorld>
void carry_outcome(Io& io, AnyWorld& world) {
    carry_whole(io, world.outcome, 2);
    carry_whole(io, world.destructions, INT32_MAX);
    carry_whole(io, world.tampered, 1);
}

template <typename T, typename... More>
std::string packed(T value, const More&... more) {
    Packer out;
    carry(out, value, more...);
    return out.bytes;
}

template <typename T, typename... More>
void unpack(std::string_view bytes, T& value, const More&... more) {
    Unpacker in(bytes);
    carry(in, value, more...);
}

template <typename T>
void add_records(Records& records, RecordKey::Kind kind, const std::vector<T>& things) {
    for (std::uint32_t i = 0; i < things.size(); ++i) {
        records[{kind, i}] = packed(things[i]);
    }
}

} // namespace

Records records_of(const World& world) {
    Records records;
    Packer out;
    carry_outcome(out, world);
    records[{}] = out.bytes;
    add_records(records, RecordKey::runner, world.runners);
    add_records(records, RecordKey::gbot, world.gbots);
    add_records(records, RecordKey::guard, world.guards);
    add_records(records, RecordKey::circuit, world.circuits);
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
        records[{RecordKey::entity, static_cast<std::uint32_t>(id)}] =
            packed(entity, world.catalog->cast);
    }
    for (const auto& [id, body] : world.blocks.space().bodies()) {
        const Destructible& wear = body.fragment.destructible;
        records[{RecordKey::block, static_cast<std::uint32_t>(id)}] =
            packed(BlockState{body.motion.pose, wear.spent() ? 0 : wear.health / wear.max_health});
    }
    return records;
}

void read_outcome(std::string_view bytes, World& world) {
    Unpacker in(bytes);
    carry_outcome(in, world);
}

void read_record(std::string_view bytes, Runner& runner) {
    unpack(bytes, runner);
}

void read_record(std::string_view bytes, Guard& guard) {
    unpack(bytes, guard);
}

void read_record(std::string_view bytes, Gbot& gbot) {
    unpack(bytes, gbot);
}

void read_record(std::string_view bytes, Brick& brick) {
    unpack(bytes, brick);
}

void read_record(std::string_view bytes, Circuit& circuit) {
    unpack(bytes, circuit);
}

void read_record(std::string_view bytes, BlockState& block) {
    unpack(bytes, block);
}

void read_record(std::string_view bytes, Entity& entity, const Cast& cast) {
    unpack(bytes, entity, cast);
}

} // namespace kladfall
