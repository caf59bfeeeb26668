#pragma once

#include "net/client_game.hpp"
#include "net/socket.hpp"

#include <functional>

namespace kladfall {

struct JoinOptions {
    Address address;
    std::string code;
    std::string name;
};

/// The folder in which the player has that very version of a pack. Empty if they lack it.
using PackFinder = std::function<std::filesystem::path(const PackOffer&)>;

/// A connection to a host, and the round that is being played over it.
class Client {
public:
    /// `catalog` must outlive it.
    Client(JoinOptions options, const Catalog& catalog, PackFinder find_pack = {});

    /// Once a tick.
    void step(Move move, const EffectSettings& settings);

    /// Null until the host has sent its level. Each round has a new one.
    [[nodiscard]] const std::shared_ptr<ClientGame>& round_game() const { return round_game_; }
    [[nodiscard]] const message::Roster& roster() const { return roster_; }
    /// The pack of the present round, if the player lacks it.
    [[nodiscard]] const std::optional<PackOffer>& offer() const { return offer_; }
    /// Starts to download that. The game goes on meanwhile.
    void fetch_pack();
    /// From 0 to 1. Nothing unless a download is under way.
    [[nodiscard]] std::optional<float> fetched_share() const;
    /// The zip, once and when it is whole.
    [[nodiscard]] std::optional<std::string> take_pack();
    /// Why it is over, once it is.
    [[nodiscard]] std::optional<Disconnect> disconnected() const { return disconnected_; }
    /// The most that has come in any 60 ticks.
    [[nodiscard]] std::uint64_t peak_bytes_a_second() const { return peak_bytes_; }

private:
    void receive(const Socket::Event& event, const EffectSettings& settings);
    void begin_round(const message::Round& round, const EffectSettings& settings);
    void receive_part(const message::PackPart& part);
    void request_part();

    JoinOptions options_;
    const Catalog* catalog_;
    Socket socket_;
    std::shared_ptr<ClientGame> round_game_;
    PackFinder find_pack_;
    std::optional<PackOffer> offer_;
    std::string fetched_;
    bool fetching_ = false;
    message::Roster roster_;
    std::optional<Disconnect> disconnected_;
    bool connected_ = false;
    bool seated_ = false; ///< snapshots come, though the level may still be on its way
    int silent_ticks_ = 0;
    std::deque<std::uint64_t> received_;
    std::uint64_t peak_bytes_ = 0;
};

} // namespace kladfall
