#include "net/client_game.hpp"

#include "content/level_reader.hpp"
#include "content/pack.hpp"
#include <algorithm>

namespace kladfall {
namespace {

std::optional<Catalog> catalog_for(const message::Round& round, const Catalog& installed,
                                   const std::filesystem::path& folder) {
    if (round.pack_data.empty() && (folder.empty() || !adds_to_the_game(folder))) {
        return std::nullopt;
    }
    PackData data;
    for (const auto& [which, text] : round.pack_data) {
        data[which].text = text;
    }
    std::optional<Catalog> catalog = with_pack(installed, data, folder).value;
    if (!catalog) {
        throw Malformed();
    }
    return catalog;
}

Level level_of(const message::Round& round, const Catalog& catalog,
               const std::filesystem::path& folder) {
    // Its pictures are looked for beside it.
    const bool here = round.offer && !folder.empty() && !leads_outside(round.offer->level);
    std::optional<Level> level =
        parse_level(round.level, here ? (folder / round.offer->level).string() : "", catalog).value;
    if (!level) {
        throw Malformed();
    }
    return std::move(*level);
}

} // namespace

ClientGame::ClientGame(const message::Round& round, const Catalog& installed,
                       const EffectSettings& settings, const std::filesystem::path& pack_folder)
    : round_(round), pack_catalog_(catalog_for(round, installed, pack_folder)),
      game_(level_of(round, pack_catalog_ ? *pack_catalog_ : installed, pack_folder),
            pack_catalog_ ? *pack_catalog_ : installed, round.seed, settings),
      mirror_(game_.world, round.seat), predictor_(game_.world, round.seat) {
    game_.viewer = round.seat;
}

void ClientGame::receive(const message::Snapshot& snapshot) {
    if (snapshot.round != round_.round) {
        return;
    }
    mirror_.receive(snapshot);
    predictor_.receive(snapshot, snapshot.frame > newest_frame_);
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
}

message::Moves ClientGame::step(Move move) {
    World& world = game_.world;
    const std::deque<Move>& pending = predictor_.pending();
    mirror_.advance();
    move.gbot = {std::clamp(move.gbot.x, -longest_flick, longest_flick),
                 std::clamp(move.gbot.y, -longest_flick, longest_flick)};
    // With a second's moves unanswered it stands still, rather than run on alone.
    const bool moves =
        begun_ && world.outcome == Outcome::playing && pending.size() < message::Moves::most;
    predictor_.step(moves ? std::optional(move) : std::nullopt);
    if (world.outcome == Outcome::playing) {
        game_.effects.clock = world.tick - 1;
    }
    game_.effects.step(world, game_.settings);
    return {round_.round,
            newest_frame_,
            earlier_frames_,
            predictor_.moves_made(),
            {pending.begin(), pending.end()}};
}

} // namespace kladfall
