#pragma once

#include "net/messages.hpp"
#include <deque>

namespace kladfall {

/// What the host has to send of a round: each thing's record, when that last changed, and every
/// block that has come or gone.
struct StateTable {
    struct Entry {
        std::string bytes;         ///< empty once the thing is gone
        std::uint32_t changed = 0; ///< the frame; 0 while it is as the level has it
        bool from_start = false;   ///< the level had it
    };

    /// A client starts from the same world.
    explicit StateTable(const World& start);
    /// After each frame. `stepped` says whether the world made a tick in it.
    void update(const World& world, bool stepped, std::uint32_t frame);

    std::map<RecordKey, Entry> entries;
    std::vector<BlockChange> block_log;
    std::array<std::optional<RecordKey>, max_runners> bodies; ///< each living runner's entity
    /// This frame's events, packed, each with the runner whose client has predicted it.
    std::vector<std::pair<std::string, std::optional<ActorId>>> events;

private:
    void add_event(const Event& event, const World& world);
};

/// Builds one client's snapshots, from the records that it has not acknowledged yet.
class SnapshotBuilder {
public:
    /// With the headers of UDP, IP and ENet. What does not fit waits, the longest overdue first.
    static constexpr int bytes_a_second = 17'000;

    [[nodiscard]] message::Snapshot snapshot(const StateTable& table, std::uint32_t seat,
                                             std::uint32_t frame, int round_trip_frames);
    /// The block changes that the client has not been sent yet, as far as the budget allows.
    [[nodiscard]] std::vector<BlockChange> block_changes(const StateTable& table);
    void acknowledge(std::uint32_t newest, std::uint32_t earlier);
    /// Charges a packet to the budget.
    void spend(std::size_t bytes);

private:
    struct Known {
        std::uint32_t acknowledged = 0; ///< frames of the newest snapshots with this record
        std::uint32_t sent = 0;
    };

    std::map<RecordKey, Known> known_;
    std::map<std::uint32_t, std::vector<RecordKey>> in_flight_; ///< by frame
    std::size_t changes_sent_ = 0;
    int budget_ = 0; ///< bytes
};

} // namespace kladfall
