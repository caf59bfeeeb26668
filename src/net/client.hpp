#pragma once

#include "net/guest.hpp"
#include "net/socket.hpp"

namespace kladfall {

struct JoinOptions {
    Address address;
    std::string code;
    std::string name;
};

/// A connection to a host, and the round that is being played over it.
class Client {
public:
    /// `catalog` must outlive it.
    Client(JoinOptions options, const Catalog& catalog);

    /// Once a tick.
    void step(Move move, const EffectSettings& settings);

    /// Null until the host has sent its level. Each round has a new one.
    [[nodiscard]] const std::shared_ptr<Guest>& guest() const { return guest_; }
    [[nodiscard]] const message::Roster& roster() const { return roster_; }
    /// Why it is over, once it is.
    [[nodiscard]] std::optional<Parting> parting() const { return parting_; }
    /// The most that has come in any 60 ticks.
    [[nodiscard]] std::uint64_t peak_bytes_a_second() const { return peak_bytes_; }

private:
    void hear(const Socket::Happening& happening, const EffectSettings& settings);

    JoinOptions options_;
    const Catalog* catalog_;
    Socket socket_;
    std::shared_ptr<Guest> guest_;
    message::Roster roster_;
    std::optional<Parting> parting_;
    bool connected_ = false;
    int silent_ticks_ = 0;
    std::deque<std::uint64_t> received_;
    std::uint64_t peak_bytes_ = 0;
};

} // namespace kladfall
