#include "net/mirror.hpp"

#include "net/event_wire.hpp"
#include "sim/entities/systems.hpp"
#include <algorithm>

namespace kladfall {
namespace {

constexpr std::size_t most_waiting = 50'000;

template <typename Things>
auto& element(Things& things, std::uint32_t index) {
    if (index >= things.size()) {
        throw Malformed();
    }
    return things[index];
}

/// A leap, such as a respawn, is not smoothed.
Vec2 interpolate(Vec2 from, Vec2 to, float share) {
    return length(to - from) < 6 * tile_size ? lerp(from, to, share) : from;
}

} // namespace

Mirror::Mirror(World& world, std::uint32_t seat) : world_(&world), seat_(seat) {
    for (const auto& [id, body] : world.blocks.space().bodies()) {
        bodies_[static_cast<std::uint32_t>(id)] = id;
        next_host_id_ = static_cast<std::uint32_t>(id) + 1;
    }
}

void Mirror::receive(const message::Snapshot& snapshot) {
    if (snapshot.frame > newest_) {
        newest_ = snapshot.frame;
        newest_tick_ = snapshot.tick;
    }
    if (tracks_.size() > most_waiting || events_.size() > most_waiting) {
        throw Malformed();
    }
    for (const auto& [key, bytes] : snapshot.records) {
        const auto applied = applied_.find(key);
        if (!key.belongs_to(seat_) &&
            (applied == applied_.end() || applied->second < snapshot.frame)) {
            Track& track = tracks_[key];
            track[snapshot.frame] = bytes;
            if (track.size() > 64) {
                track.erase(track.begin());
            }
        }
    }
    for (const std::string& event : snapshot.events) {
        events_.emplace(snapshot.frame, event);
    }
}

void Mirror::receive(message::BlockLog log) {
    if (logs_.size() > most_waiting) {
        throw Malformed();
    }
    logs_.push_back(std::move(log));
}

void Mirror::keep_previous() {
    World& world = *world_;
    world.for_each_living([](Actor& actor) { actor.walker.previous = actor.walker.feet; });
    for (Gbot& gbot : world.gbots) {
        gbot.previous = gbot.position;
    }
    for (auto& [id, entity] : world.entities) {
        entity.previous = entity.position;
    }
    for (Find& find : world.finds) {
        find.previous = find.position;
    }
    for (const auto& [host_id, id] : bodies_) {
        world.blocks.space_to_mirror().move_to(id, world.blocks.space().find(id)->motion.pose);
    }
}

void Mirror::advance() {
    World& world = *world_;
    world.events.clear();
    // It runs at the client's own pace, and is nudged when that strays from the host's.
    const std::uint32_t wanted = newest_ - std::min(newest_, delay);
    if (shown_ + 4 * delay < wanted) {
        shown_ = wanted;
    } else if (shown_ < newest_) {
        shown_ += shown_ + delay / 2 < wanted ? 2 : 1;
    }
    if (world.outcome == Outcome::playing) {
        world.tick = std::max<Tick>(world.tick, newest_tick_ - (newest_ - shown_));
    }
    keep_previous();

    for (; !events_.empty() && events_.begin()->first <= shown_; events_.erase(events_.begin())) {
        if (std::optional<Event> event = unpack_event(events_.begin()->second, world)) {
            world.emit(std::move(*event));
        }
    }
    for (; !logs_.empty() && logs_.front().frame <= shown_; logs_.pop_front()) {
        std::ranges::for_each(logs_.front().changes,
                              [&](const BlockChange& change) { apply_change(change); });
    }
    world.blocks.regroup();
    for (auto next = tracks_.begin(); next != tracks_.end();) {
        next = play(next->first, next->second) ? tracks_.erase(next) : std::next(next);
    }
    for (Find& find : world.finds) {
        follow_inlay(find, world);
    }
    // No packet comes this late, and each shot would otherwise leave an entry for ever.
    std::erase_if(applied_,
                  [&](const auto& entry) { return entry.second + 10 * ticks_per_second < shown_; });
    animate_entities(world);
    for (const Gbot& gbot : world.gbots) {
        if (gbot.position != gbot.previous &&
            length(gbot.position - gbot.previous) < longest_flick) {
            world.emit(event::GrinderSwept{Rect::around(gbot.previous, tuning::gbot_half_size),
                                           gbot.position - gbot.previous});
        }
    }
}

bool Mirror::play(RecordKey key, Track& track) {
    while (track.size() > 1 && std::next(track.begin())->first <= shown_) {
        track.erase(track.begin());
    }
    const auto& [frame, bytes] = *track.begin();
    if (frame > shown_ || (key.kind == RecordKey::block && awaits_log(key.index, bytes))) {
        return false;
    }
    const auto next = std::next(track.begin());
    const bool moves_on = next != track.end() && !next->second.empty();
    apply(key, bytes, moves_on ? &next->second : nullptr,
          moves_on ? static_cast<float>(shown_ - frame) / static_cast<float>(next->first - frame)
                   : 0);
    applied_[key] = frame;
    return next == track.end();
}

template <typename Kind>
void Mirror::apply_actor(Kind& actor, const std::string& bytes, const std::string* next,
                         float share) {
    read_record(bytes, actor);
    if (Kind later = actor; next != nullptr) {
        read_record(*next, later);
        actor.walker.feet = interpolate(actor.walker.feet, later.walker.feet, share);
    }
    actor.walker.previous = interpolate(actor.walker.feet, actor.walker.previous, 1);
    actor.walker.travelled = std::abs(actor.walker.travelled);
}

void Mirror::apply(RecordKey key, const std::string& bytes, const std::string* next, float share) {
    World& world = *world_;
    while ((key.kind == RecordKey::runner || key.kind == RecordKey::gbot) &&
           key.index < max_runners && key.index >= world.runners.size() && !world.runners.empty()) {
        world.add_absent_runner();
    }
    switch (key.kind) {
    case RecordKey::outcome: {
        const Outcome before = world.outcome;
        read_outcome(bytes, world);
        if (world.outcome != before) {
            world.tick = newest_tick_;
            world.emit(event::LevelEnded{world.outcome});
        }
        break;
    }
    case RecordKey::runner:
        apply_actor(element(world.runners, key.index), bytes, next, share);
        break;
    case RecordKey::guard: apply_actor(element(world.guards, key.index), bytes, next, share); break;
    case RecordKey::gbot: {
        Gbot& gbot = element(world.gbots, key.index);
        Gbot later = gbot;
        read_record(bytes, gbot);
        read_record(next != nullptr ? *next : bytes, later);
        gbot.position = lerp(gbot.position, later.position, share);
        break;
    }
    case RecordKey::brick: apply_brick(element(world.arena.bricks(), key.index), bytes); break;
    case RecordKey::openable: apply_openable(element(world.arena.openables(), key.index)); break;
    case RecordKey::circuit: apply_circuit(element(world.circuits, key.index), bytes); break;
    case RecordKey::entity: apply_entity(EntityId{key.index}, bytes, next, share); break;
    case RecordKey::find: apply_find(element(world.finds, key.index), bytes, next, share); break;
    case RecordKey::joint: apply_strain(JointId{key.index}, bytes); break;
    case RecordKey::block:
        if (const auto body = bodies_.find(key.index); body != bodies_.end()) {
            apply_block(body->second, bytes, next, share);
        }
        break;
    }
}

void Mirror::apply_entity(EntityId id, const std::string& bytes, const std::string* next,
                          float share) {
    Entities& entities = world_->entities;
    if (bytes.empty()) {
        entities.erase(id);
        return;
    }
    if (entities.size() > most_waiting) {
        throw Malformed();
    }
    const Cast& cast = world_->catalog->cast;
    const bool fresh = !entities.contains(id);
    Entity entity = fresh ? Entity{id} : entities[id];
    read_record(bytes, entity, cast);
    if (Entity later = entity; next != nullptr) {
        read_record(*next, later, cast);
        entity.position = interpolate(entity.position, later.position, share);
    }
    entity.previous = fresh ? entity.position : entity.previous;
    entities[id] = entity;
}

} // namespace kladfall
