#include "net/ledger.hpp"

#include "net/event_wire.hpp"
#include <algorithm>

namespace kladfall {
namespace {

constexpr int packet_headers = 44; // bytes
/// Longer than a silent client is kept, so all that remain have heard that a thing is gone.
constexpr std::uint32_t mourning = 15 * ticks_per_second;

BlockNews news_of(const BrokenBlock& block, const Blow& blow) {
    BlockNews news{BlockNews::broken,
                   static_cast<std::uint32_t>(block.id),
                   static_cast<std::uint32_t>(block.first_child),
                   0,
                   block.parent.motion,
                   blow,
                   block.cause};
    for (std::size_t i = 0; i < std::min<std::size_t>(block.children.size(), 32); ++i) {
        news.bearing |= (block.children[i].fragment.bears() ? 1U : 0U) << i;
    }
    return news;
}

/// A client makes the sound of its own steps and shots, without the wait.
std::optional<ActorId> foreseer_of(const Event& event, const World& world) {
    const auto* step = std::get_if<event::Footstep>(&event);
    const auto* landing = std::get_if<event::Landed>(&event);
    const auto* shot = std::get_if<event::ShotFired>(&event);
    for (const Runner& runner : world.runners) {
        if ((step != nullptr && step->actor == runner.id) ||
            (landing != nullptr && landing->feet == runner.walker.feet) ||
            (shot != nullptr && runner.last_shot == world.tick &&
             length(shot->muzzle - runner.walker.centre()) < tile_size / 2)) {
            return runner.id;
        }
    }
    return std::nullopt;
}

} // namespace

Ledger::Ledger(const World& start) {
    for (auto& [key, bytes] : records_of(start)) {
        entries_[key] = {std::move(bytes), 0, true};
    }
}

void Ledger::note(const Event& event, const World& world) {
    const auto* thing = std::get_if<event::Destroyed>(&event);
    if (thing != nullptr && thing->block() != nullptr) {
        block_log_.push_back(news_of(*thing->block(), thing->blow));
    } else if (const auto* placed = std::get_if<event::BlockPlaced>(&event)) {
        block_log_.push_back(
            {.kind = BlockNews::placed,
             .id = static_cast<std::uint32_t>(placed->id),
             .first_child = static_cast<std::uint32_t>(placed->block.fragment.lineage.root),
             .place = placed->place});
    } else if (const auto* left = std::get_if<event::BlockLeft>(&event)) {
        block_log_.push_back({BlockNews::left, static_cast<std::uint32_t>(left->id)});
    } else if (std::optional<std::string> bytes = pack_event(event, world)) {
        events_.emplace_back(std::move(*bytes), foreseer_of(event, world));
    }
}

void Ledger::update(const World& world, const Events& events, std::uint32_t frame) {
    events_.clear();
    for (const Event& event : events) {
        note(event, world);
    }
    Records now = records_of(world);
    for (auto next = entries_.begin(); next != entries_.end();) {
        auto& [key, entry] = *next;
        const bool gone = !now.contains(key);
        if (gone && !entry.bytes.empty()) {
            entry = {"", frame, entry.from_start};
        }
        // The log tells of a block's end. One who joins later must hear of all that the level had.
        const bool forgotten = gone && (key.kind == RecordKey::block ||
                                        (!entry.from_start && frame - entry.changed > mourning));
        next = forgotten ? entries_.erase(next) : std::next(next);
    }
    for (auto& [key, bytes] : now) {
        if (Entry& entry = entries_[key]; entry.bytes != bytes) {
            entry = {std::move(bytes), frame, entry.from_start};
        }
    }
}

void Briefing::spend(std::size_t bytes) {
    // A level's text is not paid for with a frozen picture.
    allowance_ =
        std::max(allowance_ - static_cast<int>(bytes) - packet_headers, -bytes_a_second / 4);
}

void Briefing::acknowledge(std::uint32_t newest, std::uint32_t earlier) {
    for (std::uint32_t back = 0; back <= std::min(32U, newest); ++back) {
        const auto packet = in_flight_.find(newest - back);
        if (packet != in_flight_.end() && (back == 0 || (earlier >> (back - 1) & 1U) != 0)) {
            for (const RecordKey key : packet->second) {
                known_[key].acknowledged = std::max(known_[key].acknowledged, packet->first);
            }
            in_flight_.erase(packet);
        }
    }
}

std::vector<BlockNews> Briefing::block_news(const Ledger& ledger) {
    constexpr int bytes_each = 40;
    const std::vector<BlockNews>& log = ledger.block_log();
    const std::size_t count = std::min<std::size_t>(
        log.size() - news_told_, allowance_ > 0 ? allowance_ / bytes_each + 1 : 0);
    const auto first =
        log.begin() + static_cast<std::ptrdiff_t>(std::exchange(news_told_, news_told_ + count));
    return {first, first + static_cast<std::ptrdiff_t>(count)};
}

message::Snapshot Briefing::snapshot(const Ledger& ledger, std::uint32_t seat, std::uint32_t frame,
                                     int round_trip_frames) {
    constexpr std::uint32_t pace = 3; // frames between two tellings of what keeps changing
    allowance_ = std::min(allowance_ + bytes_a_second / ticks_per_second, 1000);
    in_flight_.erase(in_flight_.begin(),
                     in_flight_.lower_bound(frame - std::min(frame, 4U * ticks_per_second)));
    std::erase_if(known_,
                  [&](const auto& known) { return !ledger.entries().contains(known.first); });

    message::Snapshot out{.frame = frame};
    int room = allowance_ - packet_headers - 12;
    const auto tell = [&](RecordKey key, const std::string& bytes) {
        room -= static_cast<int>(bytes.size()) + 4;
        out.records.emplace_back(key, bytes);
        known_[key].sent = frame;
        in_flight_[frame].push_back(key);
    };
    std::vector<std::pair<std::uint32_t, RecordKey>> due;
    for (const auto& [key, entry] : ledger.entries()) {
        const auto found = known_.find(key);
        const Known known = found != known_.end() ? found->second : Known{};
        const std::uint32_t wait = entry.changed > known.sent ? pace : round_trip_frames + 2 * pace;
        if (key.belongs_to(seat)) {
            tell(key, entry.bytes); // always, as prediction starts from it
        } else if (entry.changed > known.acknowledged &&
                   (known.sent == 0 || frame - known.sent >= wait)) {
            // In a collapse, the blocks wait for the actors.
            due.emplace_back(known.sent + (key.kind == RecordKey::block ? 30 : 0), key);
        }
    }
    for (const auto& [bytes, foreseer] : ledger.events()) {
        if (foreseer != ActorId{seat} && room > 0 && out.events.size() < 8) {
            room -= static_cast<int>(bytes.size()) + 1;
            out.events.push_back(bytes);
        }
    }
    std::ranges::sort(due);
    // Half is left for the news of blocks, while there is any.
    const int kept_back = news_told_ < ledger.block_log().size() ? allowance_ / 2 : 0;
    for (auto next = due.begin(); next != due.end() && room > kept_back; ++next) {
        tell(next->second, ledger.entries().at(next->second).bytes);
    }
    return out;
}

} // namespace kladfall
