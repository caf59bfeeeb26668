#include "net/state_table.hpp"

#include "net/event_wire.hpp"
#include <algorithm>

namespace kladfall {
namespace {

constexpr int packet_headers = 44; // bytes
/// How long a removed thing's empty record is kept. A client that is silent so long is dropped.
constexpr std::uint32_t tombstone_frames = 15 * ticks_per_second;

BlockChange change_of(const BrokenBlock& block, const Blow& blow) {
    BlockChange change{BlockChange::broken,
                       static_cast<std::uint32_t>(block.id),
                       static_cast<std::uint32_t>(block.first_child),
                       0,
                       block.parent.motion,
                       blow,
                       block.cause};
    for (std::size_t i = 0; i < std::min<std::size_t>(block.children.size(), 32); ++i) {
        change.bearing |= (block.children[i].fragment.bears() ? 1U : 0U) << i;
    }
    return change;
}

} // namespace

StateTable::StateTable(const World& start) {
    for (auto& [key, bytes] : records_of(start)) {
        entries[key] = {std::move(bytes), 0, true};
    }
}

void StateTable::add_event(const Event& event, const World& world) {
    const auto* thing = std::get_if<event::Destroyed>(&event);
    if (const auto* bonded = std::get_if<event::BlocksBonded>(&event)) {
        for (const auto& [id, pose] : bonded->blocks) {
            block_log.push_back({.kind = BlockChange::gathered,
                                 .id = static_cast<std::uint32_t>(id),
                                 .motion = {pose}});
        }
        block_log.push_back({BlockChange::bonded});
    } else if (const auto* added = std::get_if<event::JointAdded>(&event)) {
        block_log.push_back({.kind = BlockChange::joined, .joint = added->joint});
    } else if (const auto* snapped = std::get_if<event::JointSnapped>(&event)) {
        block_log.push_back({.kind = BlockChange::snapped,
                             .id = static_cast<std::uint32_t>(snapped->id),
                             .share = snapped->share});
    } else if (thing != nullptr && thing->block() != nullptr) {
        block_log.push_back(change_of(*thing->block(), thing->blow));
    } else if (const auto* placed = std::get_if<event::BlockPlaced>(&event)) {
        block_log.push_back(
            {.kind = BlockChange::placed,
             .id = static_cast<std::uint32_t>(placed->id),
             .first_child = static_cast<std::uint32_t>(placed->block.fragment.lineage.root),
             .place = placed->place});
    } else if (const auto* left = std::get_if<event::BlockLeft>(&event)) {
        block_log.push_back({BlockChange::left, static_cast<std::uint32_t>(left->id)});
    } else if (std::optional<std::string> bytes = pack_event(event, world)) {
        events.emplace_back(std::move(*bytes), predictor_of(event));
    }
}

void StateTable::update(const World& world, bool stepped, std::uint32_t frame) {
    events.clear();
    for (const Event& event : std::span(world.events).first(stepped ? world.events.size() : 0)) {
        add_event(event, world);
    }
    for (const Runner& runner : world.runners) {
        bodies.at(static_cast<std::size_t>(runner.id)) =
            runner.alive() ? std::optional(key_of(runner.body)) : std::nullopt;
    }
    Records now = records_of(world);
    for (auto next = entries.begin(); next != entries.end();) {
        auto& [key, entry] = *next;
        const bool gone = !now.contains(key);
        if (gone && !entry.bytes.empty()) {
            entry = {"", frame, entry.from_start};
        }
        // A block's removal is in the log. A late joiner needs the removals of the level's own
        // things.
        const bool forgotten =
            gone && (key.kind == RecordKey::block ||
                     (!entry.from_start && frame - entry.changed > tombstone_frames));
        next = forgotten ? entries.erase(next) : std::next(next);
    }
    for (auto& [key, bytes] : now) {
        if (Entry& entry = entries[key]; entry.bytes != bytes) {
            entry = {std::move(bytes), frame, entry.from_start};
        }
    }
}

void SnapshotBuilder::spend(std::size_t bytes) {
    // The debt is capped, or sending a large level would hold up snapshots for seconds.
    budget_ = std::max(budget_ - static_cast<int>(bytes) - packet_headers, -bytes_a_second / 4);
}

void SnapshotBuilder::acknowledge(std::uint32_t newest, std::uint32_t earlier) {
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

std::vector<BlockChange> SnapshotBuilder::block_changes(const StateTable& table) {
    constexpr int bytes_each = 40;
    const std::vector<BlockChange>& log = table.block_log;
    const std::size_t count = std::min<std::size_t>(log.size() - changes_sent_,
                                                    budget_ > 0 ? budget_ / bytes_each + 1 : 0);
    const auto first = log.begin() + static_cast<std::ptrdiff_t>(
                                         std::exchange(changes_sent_, changes_sent_ + count));
    return {first, first + static_cast<std::ptrdiff_t>(count)};
}

message::Snapshot SnapshotBuilder::snapshot(const StateTable& table, std::uint32_t seat,
                                            std::uint32_t frame, int round_trip_frames) {
    constexpr std::uint32_t send_interval = 3; // frames between two sends of one record
    budget_ = std::min(budget_ + bytes_a_second / ticks_per_second, 1000);
    in_flight_.erase(in_flight_.begin(),
                     in_flight_.lower_bound(frame - std::min(frame, 4U * ticks_per_second)));
    std::erase_if(known_, [&](const auto& known) { return !table.entries.contains(known.first); });

    message::Snapshot out{.frame = frame};
    int room = budget_ - packet_headers - 12;
    const auto include = [&](RecordKey key, const std::string& bytes) {
        room -= static_cast<int>(bytes.size()) + 4;
        out.records.emplace_back(key, bytes);
        known_[key].sent = frame;
        in_flight_[frame].push_back(key);
    };
    std::vector<std::pair<std::uint32_t, RecordKey>> due;
    for (const auto& [key, entry] : table.entries) {
        const auto found = known_.find(key);
        const Known known = found != known_.end() ? found->second : Known{};
        const std::uint32_t wait =
            entry.changed > known.sent ? send_interval : round_trip_frames + 2 * send_interval;
        out.opened += key.kind == RecordKey::openable ? 1 : 0;
        if (key.belongs_to(seat) || key == table.bodies.at(seat)) {
            include(key, entry.bytes); // always, as prediction starts from it
        } else if (entry.changed > known.acknowledged &&
                   (known.sent == 0 || frame - known.sent >= wait)) {
            // In a collapse, the blocks wait for the actors.
            due.emplace_back(known.sent + (key.kind == RecordKey::block ? 30 : 0), key);
        }
    }
    for (const auto& [bytes, predictor] : table.events) {
        if (predictor != ActorId{seat} && room > 0 && out.events.size() < 8) {
            room -= static_cast<int>(bytes.size()) + 1;
            out.events.push_back(bytes);
        }
    }
    std::ranges::sort(due);
    // Half of the budget is kept for block changes, while any are waiting.
    const int kept_back = changes_sent_ < table.block_log.size() ? budget_ / 2 : 0;
    for (auto next = due.begin(); next != due.end() && room > kept_back; ++next) {
        include(next->second, table.entries.at(next->second).bytes);
    }
    return out;
}

} // namespace kladfall
