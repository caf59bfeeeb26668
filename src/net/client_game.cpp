#include "net/client_game.hpp"

#include "content/level_reader.hpp"
#include <algorithm>

namespace kladfall {
namespace {

Level level_of(const message::Round& round, const Catalog& catalog) {
    std::optional<Level> level = parse_level(round.level, "", catalog).value;
    if (!level) {
        throw Malformed();
    }
    return std::move(*level);
}

} // namespace

ClientGame::ClientGame(const message::Round& round, const Catalog& catalog,
                       const EffectSettings& settings)
    : round_(round), game_(level_of(round, catalog), catalog, round.seed, settings),
      mirror_(game_.world, round.seat) {
    game_.viewer = round.seat;
    while (!game_.world.runners.empty() && game_.world.runners.size() <= round.seat) {
        game_.world.add_absent_runner();
    }
}

void ClientGame::receive(const message::Snapshot& snapshot) {
    if (snapshot.round != round_.round) {
        return;
    }
    mirror_.receive(snapshot);
    if (snapshot.frame <= newest_frame_) {
        const std::uint32_t back = newest_frame_ - snapshot.frame;
        earlier_frames_ |= back >= 1 && back <= 32 ? 1U << (back - 1) : 0;
        return;
    }
    const std::uint32_t ahead = snapshot.frame - std::exchange(newest_frame_, snapshot.frame);
    earlier_frames_ =
        ahead <= 32
            ? static_cast<std::uint32_t>((std::uint64_t{earlier_frames_} << 1U | 1U) << (ahead - 1))
            : 0;
    begun_ = snapshot.tick > 0;
    for (; moves_made_ < snapshot.moves_made && !pending_.empty(); ++moves_made_) {
        pending_.pop_front();
    }
    for (const auto& [key, bytes] : snapshot.records) {
        if (key.belongs_to(seat())) {
            (key.kind == RecordKey::runner ? own_runner_ : own_gbot_) = bytes;
        }
    }
}

void ClientGame::predict(Move move) {
    World& world = game_.world;
    if (seat() < world.runners.size() && world.runners[seat()].alive()) {
        predict_runner(world, world.runners[seat()], move.buttons);
    }
    if (seat() < world.gbots.size()) {
        world.gbots[seat()].position = predict_gbot(world, world.gbots[seat()], move.gbot);
    }
}

/// Its flash and its sound. The shot itself comes from the host.
void ClientGame::predict_shot(Runner& runner) {
    World& world = game_.world;
    const Entity* body = world.find(runner.body);
    // It counts moves, as the host will: the tick that is shown may pause or skip.
    reloading_ = std::max<Tick>(reloading_ - 1, 0);
    if (runner.alive() && runner.walker.held.fire && runner.walker.stance != Stance::falling &&
        body != nullptr && body->armament && reloading_ == 0) {
        reloading_ = world.catalog->cast.weapons[body->armament->weapon].reload;
        last_shot_ = world.tick;
        const Vec2 way{static_cast<float>(runner.walker.facing), 0};
        world.emit(event::ShotFired{runner.walker.centre() + way * world.archetype_of(*body).muzzle,
                                    way, body->armament->weapon});
    }
    runner.last_shot = last_shot_;
}

void ClientGame::reconcile() {
    World& world = game_.world;
    if (own_runner_.empty() && own_gbot_.empty()) {
        return;
    }
    if (const std::string bytes = std::exchange(own_runner_, {});
        !bytes.empty() && seat() < world.runners.size()) {
        read_record(bytes, world.runners[seat()]);
    }
    if (const std::string bytes = std::exchange(own_gbot_, {});
        !bytes.empty() && seat() < world.gbots.size()) {
        read_record(bytes, world.gbots[seat()]);
    }
    // They have been heard already, but for a door that opens only now.
    const auto found = std::ssize(world.events);
    for (std::size_t i = 0; i < pending_.size() && world.outcome == Outcome::playing; ++i) {
        predict(pending_[i]);
    }
    const auto again = [](const Event& event) {
        return !std::holds_alternative<event::SolidityChanged>(event);
    };
    world.events.erase(std::remove_if(world.events.begin() + found, world.events.end(), again),
                       world.events.end());
}

message::Moves ClientGame::step(Move move) {
    World& world = game_.world;
    mirror_.advance();
    reconcile();
    // With a second's moves unanswered it stands still, rather than run on alone.
    if (begun_ && world.outcome == Outcome::playing && pending_.size() < message::Moves::most) {
        move.gbot = {std::clamp(move.gbot.x, -longest_flick, longest_flick),
                     std::clamp(move.gbot.y, -longest_flick, longest_flick)};
        pending_.push_back(move);
        predict(move);
        if (seat() < world.runners.size()) {
            predict_shot(world.runners[seat()]);
        }
    }
    if (world.outcome == Outcome::playing) {
        game_.effects.clock = world.tick - 1;
    }
    game_.effects.step(world, game_.settings);
    return {round_.round,
            newest_frame_,
            earlier_frames_,
            moves_made_,
            {pending_.begin(), pending_.end()}};
}

} // namespace kladfall
