#pragma once

#include "net/messages.hpp"
#include <memory>

namespace kladfall {

/// A host's name or number with a port, as people write it: "10.0.0.2", "castle:5000".
struct Address {
    std::uint32_t host = 0; ///< in network order
    std::uint16_t port = default_port;

    auto operator<=>(const Address&) const = default;

    /// Nothing if the name is unknown or the port is no number.
    static std::optional<Address> parse(const std::string& text,
                                        std::uint16_t usual_port = default_port);
    [[nodiscard]] std::string text() const;
};

/// ENet, which stays in socket.cpp and discovery.cpp. Peers are numbered from 0.
class Socket {
public:
    static constexpr std::size_t most_peers = 16;

    struct Event {
        enum Kind : std::uint8_t { connected, received, disconnected };

        Kind kind = received;
        std::size_t peer = 0;
        std::string bytes;
        Disconnect why = Disconnect::lost;
    };

    /// These throw if no socket can be opened. A client's socket accepts no connections.
    static Socket listen(Address address);
    static Socket connect(Address address);

    Socket(Socket&&) noexcept;
    Socket& operator=(Socket&&) noexcept;
    Socket(const Socket&) = delete;
    Socket& operator=(const Socket&) = delete;
    /// Disconnects its peers, with `Disconnect::closed`.
    ~Socket();

    /// Never waits.
    [[nodiscard]] std::optional<Event> poll();
    /// False if it cannot be queued: the peer has gone, or the packet is too large.
    bool send(std::size_t peer, std::string_view bytes, bool reliable);
    void flush();
    /// Nothing more comes from that peer.
    void drop(std::size_t peer, Disconnect why);

    /// What a search of the LAN is answered with.
    void advertise(std::string answer);

    [[nodiscard]] int round_trip_ms(std::size_t peer) const;
    [[nodiscard]] Address address_of(std::size_t peer) const;
    [[nodiscard]] std::uint16_t port() const;
    /// With the headers of UDP and IP.
    [[nodiscard]] std::uint64_t bytes_received() const;

private:
    struct State;
    explicit Socket(std::unique_ptr<State> state);

    std::unique_ptr<State> state_;
};

/// A search is padded to this size and an answer is no longer, so a forged search gains no traffic.
inline constexpr std::size_t search_bytes = 160;
inline constexpr std::string_view search_mark = "\xff\xffKladfall?";
inline constexpr std::string_view answer_mark = "\xff\xffKladfall!";

} // namespace kladfall
