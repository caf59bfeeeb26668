#include "net/predictor.hpp"

namespace kladfall {

Predictor::Predictor(World& world, std::uint32_t seat) : world_(&world), seat_(seat) {
    world.authoritative = false;
    while (!world.runners.empty() && world.runners.size() <= seat) {
        world.add_absent_runner();
    }
}

void Predictor::receive(const message::Snapshot& snapshot, bool newest) {
    for (const auto& [key, bytes] : snapshot.records) {
        if (key.kind == RecordKey::openable && key.index < world_->arena.openables().size()) {
            confirmed_.insert(key.index);
        }
    }
    if (newest) {
        records_ = {snapshot.records.begin(), snapshot.records.end()};
        host_tick_ = snapshot.tick;
        host_opened_ = snapshot.opened;
        for (; moves_made_ < snapshot.moves_made && !pending_.empty(); ++moves_made_) {
            pending_.pop_front();
        }
    }
}

void Predictor::restore(Runner* runner, Gbot* gbot) {
    if (gbot != nullptr) {
        read_record(records_[{RecordKey::gbot, seat_}], *gbot);
    }
    if (runner != nullptr) {
        read_record(records_[{RecordKey::runner, seat_}], *runner);
    }
    if (runner != nullptr && runner->alive()) {
        Entity& body =
            world_->entities.try_emplace(runner->body, Entity{runner->body}).first->second;
        read_record(records_[key_of(runner->body)], body, world_->catalog->cast);
    }
}

void Predictor::close_mispredicted_doors() {
    std::erase_if(doors_, [&](const auto& door) {
        // The host never shuts a door. So once all its open ones are known, any other is shut.
        const bool wrong = !confirmed_.contains(door.first) && moves_made_ >= door.second &&
                           confirmed_.size() >= host_opened_;
        if (wrong) {
            const Cell cell = world_->arena.openables()[door.first].cell;
            world_->arena.set_opened(cell, std::nullopt);
            world_->solidity_changed(cell);
        }
        return wrong || confirmed_.contains(door.first);
    });
}

void Predictor::drop_repeats(std::ptrdiff_t first, bool new_move) {
    const auto repeats = [&](const Event& event) {
        // A door opens only once, and shots go by their numbers.
        return !holds<event::DoorOpened, event::SolidityChanged, event::ShotFired>(event) &&
               (!new_move || holds<event::AmmoSpent>(event));
    };
    Events& events = world_->events;
    events.erase(std::remove_if(events.begin() + first, events.end(), repeats), events.end());
}

/// Each shot gets one flash, from the prediction or from the host, whichever has it first.
void Predictor::show_shots_once(Runner& runner) {
    std::erase_if(world_->events, [&](const Event& event) {
        const auto* shot = std::get_if<event::ShotFired>(&event);
        const bool own = shot != nullptr && shot->shooter == runner.body;
        if (own && Shot(shot->shooter, shot->number) > shown_shot_) {
            shown_shot_ = {shot->shooter, shot->number};
            shown_at_ = world_->tick;
            return false;
        }
        return own;
    });
    runner.last_shot = shown_at_;
    // A shot that was shown and then never fired must not use up the number of the next.
    const Entity* body = world_->find(runner.body);
    if (body != nullptr && body->armament && !runner.walker.held.fire && runner.fire_memory == 0) {
        shown_shot_ = std::min(shown_shot_, Shot(runner.body, body->armament->shots_fired));
    }
}

void Predictor::step(std::optional<Move> move) {
    World& world = *world_;
    // The host has no records for a seat until the tick on which it is taken.
    Runner* runner = seat_ < world.runners.size() && records_.contains({RecordKey::runner, seat_})
                         ? &world.runners[seat_]
                         : nullptr;
    Gbot* gbot = seat_ < world.gbots.size() && records_.contains({RecordKey::gbot, seat_})
                     ? &world.gbots[seat_]
                     : nullptr;
    if (move) {
        pending_.push_back(*move);
    }
    restore(runner, gbot);
    close_mispredicted_doors();

    // The blocks are shown late, so the host's place for one who rides a lift may lie inside it.
    if (runner != nullptr && runner->alive() && world.obstacles().block_in(runner->walker.box())) {
        runner->walker.feet +=
            world.obstacles().way_out(runner->walker.box(), tile_size).value_or(Vec2{});
    }

    // The moves are made at the ticks on which the host will make them, so reloading agrees.
    const Tick shown_tick = std::exchange(world.tick, host_tick_);
    for (std::uint32_t i = 0; i < pending_.size() && world.outcome == Outcome::playing; ++i) {
        const std::ptrdiff_t first_event = std::ssize(world.events);
        ++world.tick;
        if (runner != nullptr && runner->alive()) {
            step_runner(world, *runner, pending_[i].buttons);
        }
        if (gbot != nullptr) {
            step_gbot(world, *gbot, pending_[i].gbot);
        }
        drop_repeats(first_event, move && i + 1 == pending_.size());
        for (const Event& event : std::span(world.events).subspan(first_event)) {
            if (const auto* door = std::get_if<event::DoorOpened>(&event)) {
                const auto index =
                    world.arena.openable(door->cell) - world.arena.openables().data();
                doors_[static_cast<std::uint32_t>(index)] = moves_made_ + i + 1;
                world.arena.set_opened(door->cell, shown_tick); // its animation starts now
            }
        }
    }
    world.tick = shown_tick;
    if (runner != nullptr) {
        show_shots_once(*runner);
    }
}

} // namespace kladfall
