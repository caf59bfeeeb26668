#pragma once

#include "content/catalog.hpp"
#include "net/records.hpp"
#include "physics/joint.hpp"
#include <variant>

namespace kladfall {

/// Raised by any change to these messages, or to the records and events in them.
inline constexpr int protocol_version = 4;
inline constexpr std::uint16_t default_port = 47'587;
inline constexpr std::size_t longest_name = 48; ///< bytes

/// Why a client is sent away, or gives up. It travels as ENet's disconnect data.
enum class Disconnect : std::uint8_t {
    lost,
    closed,
    full,
    wrong_code,
    other_version,
    misbehaved,
    unanswered,
    bad_host
};

[[nodiscard]] std::string_view describe(Disconnect why);

/// What one player does in one tick.
struct Move {
    Buttons buttons;
    Pixels gbot;
};

inline constexpr int longest_flick = 1000; ///< px

/// A block or a joint has come or gone. A client splits blocks and parts structures itself, so no
/// shape ever crosses the network.
struct BlockChange {
    /// Each block of a new bond is `gathered` with its pose, and then they are all `bonded`.
    enum Kind : std::uint8_t { broken, placed, left, gathered, bonded, joined, snapped };

    Kind kind = broken;
    std::uint32_t id = 0;
    std::uint32_t first_child = 0; ///< or the root of one that is placed
    std::uint32_t bearing = 0;     ///< a bit for each child
    Motion motion;
    Blow blow;
    BreakCause cause = BreakCause::forced;
    order::Place place;
    Joint joint;     ///< that an order made, with the host's ids
    float share = 0; ///< where a rope has parted
};

/// The pack that a host's level is from, which a client may ask for.
struct PackOffer {
    static constexpr std::size_t most_bytes = std::size_t{130} << 20U;

    std::string name;
    std::string author;
    std::uint64_t digest = 0;
    std::uint32_t size = 0; ///< of its zip
    std::string level;      ///< the file in it that is being played
};

namespace message {

// From a client.
struct Hello {
    std::string version; ///< of the protocol, the rules and the data files
    std::string code;
    std::string name;
};

struct Moves {
    static constexpr std::size_t most = 60;

    std::uint32_t round = 0;
    std::uint32_t newest_frame = 0;   ///< of the snapshots that have come
    std::uint32_t earlier_frames = 0; ///< a bit for each of the 32 before it
    std::uint32_t first = 0;          ///< the number of the first move
    std::vector<Move> moves;          ///< all that are not acknowledged yet
};

/// Asks for the next part of the pack that is on offer.
struct PackRequest {
    std::uint64_t digest = 0;
};

// From the host.
struct Round {
    std::uint32_t round = 0;
    std::uint32_t seat = 0;
    std::uint32_t seed = 0;
    std::string level;
    /// All that a pack adds to the rules, so a client can play without the pack's pictures.
    std::map<DataFile, std::string> pack_data;
    std::optional<PackOffer> offer;
};

struct PackPart {
    static constexpr std::size_t most_bytes = std::size_t{32} << 10U;

    std::string bytes;
};

struct Roster {
    struct Player {
        std::uint32_t seat = 0;
        std::string name;
        int ping = 0; ///< ms
    };
    std::vector<Player> players;
};

struct BlockLog {
    std::uint32_t frame = 0;
    std::vector<BlockChange> changes;
};

struct Snapshot {
    std::uint32_t round = 0;
    std::uint32_t frame = 0; ///< the host's ticks, which go on while the world waits
    Tick tick = 0;
    std::uint32_t moves_made = 0;
    std::uint32_t opened = 0;                               ///< how many doors and chests are open
    std::vector<std::pair<RecordKey, std::string>> records; ///< an empty one is gone
    std::vector<std::string> events;
};

} // namespace message

using Message =
    std::variant<message::Hello, message::Moves, message::Round, message::Roster, message::BlockLog,
                 message::Snapshot, message::PackRequest, message::PackPart>;

[[nodiscard]] std::string pack(Message message);
/// It throws `Malformed`.
[[nodiscard]] Message unpack_message(std::string_view bytes);

[[nodiscard]] std::string version_of(const Catalog& catalog);
/// A name from the network, made fit to show: valid UTF-8, short, and on one line.
[[nodiscard]] std::string tidy_name(std::string_view name, std::size_t most_letters = 16);

} // namespace kladfall
