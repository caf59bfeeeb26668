#include "net/socket.hpp"

#include "base/files.hpp"

#include "net/enet_support.hpp"
#include <bit>
#include <charconv>
#include <cstring>
#include <fmt/format.h>
#include <utility>

namespace kladfall {

std::optional<Address> Address::parse(const std::string& text, std::uint16_t usual_port) {
    start_sockets();
    const std::size_t colon = text.find(':');
    ENetAddress found{0, usual_port};
    if (colon != std::string::npos) {
        const char* end = text.data() + text.size();
        if (const auto read = std::from_chars(text.data() + colon + 1, end, found.port);
            read.ec != std::errc{} || read.ptr != end) {
            return std::nullopt;
        }
    }
    const std::string host = text.substr(0, colon);
    if (host.empty() || (enet_address_set_host_ip(&found, host.c_str()) != 0 &&
                         enet_address_set_host(&found, host.c_str()) != 0)) {
        return std::nullopt;
    }
    return Address{found.host, found.port};
}

std::string Address::text() const {
    const auto parts = std::bit_cast<std::array<std::uint8_t, 4>>(host);
    return fmt::format("{}.{}.{}.{}:{}", parts[0], parts[1], parts[2], parts[3], port);
}

struct Socket::State {
    std::unique_ptr<ENetHost, void (*)(ENetHost*)> host{nullptr, enet_host_destroy};
    std::string answer;
    std::optional<enet_uint32> answering_address; ///< of a client's host

    [[nodiscard]] ENetPeer& peer(std::size_t index) const { return host->peers[index]; }

    /// A host that listens everywhere may answer from another of its addresses than the one that
    /// was called, and ENet would ignore that. So the first to answer counts as the one called.
    static int accept_other_address(ENetHost* host, ENetEvent* /*event*/) {
        const ENetPeer& server = host->peers[0];
        std::optional<enet_uint32>& answering = static_cast<State*>(server.data)->answering_address;
        ENetAddress& from = host->receivedAddress;
        if (from.port == server.address.port) {
            answering = server.state == ENET_PEER_STATE_CONNECTING ? from.host : answering;
            from.host = from.host == answering ? server.address.host : from.host;
        }
        return 0;
    }

    static int answer_search(ENetHost* host, ENetEvent* /*event*/) {
        const std::string_view got(reinterpret_cast<const char*>(host->receivedData),
                                   host->receivedDataLength);
        if (!got.starts_with(search_mark)) {
            return 0;
        }
        std::string& answer = static_cast<State*>(host->peers[0].data)->answer;
        if (const ENetBuffer buffer = buffer_over(answer); got.size() >= search_bytes) {
            enet_socket_send(host->socket, &host->receivedAddress, &buffer, 1);
        }
        return 1;
    }
};

namespace {

constexpr std::size_t channels = 2;
constexpr std::size_t largest_packet = max_level_text_bytes + 2048; // a level, and its message

void set_timeouts(ENetPeer& peer) {
    enet_peer_timeout(&peer, 0, 4000, 6000);
    // Else ENet drops snapshots of its own accord when the round trip wavers.
    enet_peer_throttle_configure(&peer, ENET_PEER_PACKET_THROTTLE_INTERVAL,
                                 ENET_PEER_PACKET_THROTTLE_SCALE, 0);
}

} // namespace

Socket::Socket(std::unique_ptr<State> state) : state_(std::move(state)) {}
Socket::Socket(Socket&&) noexcept = default;
Socket& Socket::operator=(Socket&&) noexcept = default;

Socket::~Socket() {
    for (std::size_t i = 0; state_ && i < state_->host->peerCount; ++i) {
        enet_peer_disconnect_now(&state_->peer(i), static_cast<enet_uint32>(Disconnect::closed));
    }
}

Socket Socket::listen(Address address) {
    start_sockets();
    auto state = std::make_unique<State>();
    const ENetAddress own{address.host, address.port};
    state->host.reset(enet_host_create(&own, most_peers, channels, 0, 0));
    if (!state->host) {
        throw std::runtime_error(fmt::format(
            "cannot listen on {}: the port is in use, or that is not an address of this machine",
            address.text()));
    }
    // ENet sets memory aside as soon as a packet's first fragment claims a size.
    state->host->maximumPacketSize = std::size_t{1} << 16U;
    state->host->maximumWaitingData = std::size_t{1} << 18U;
    state->host->intercept = State::answer_search;
    state->peer(0).data = state.get(); // a host has no such field of its own
    return Socket(std::move(state));
}

Socket Socket::connect(Address address) {
    start_sockets();
    auto state = std::make_unique<State>();
    const ENetAddress theirs{address.host, address.port};
    state->host.reset(enet_host_create(nullptr, 1, channels, 0, 0));
    if (!state->host || enet_host_connect(state->host.get(), &theirs, channels, 0) == nullptr) {
        throw std::runtime_error("cannot open a network socket");
    }
    state->host->maximumPacketSize = largest_packet;
    state->host->intercept = State::accept_other_address;
    state->peer(0).data = state.get();
    return Socket(std::move(state));
}

std::optional<Socket::Event> Socket::poll() {
    ENetEvent raw{};
    if (enet_host_service(state_->host.get(), &raw, 0) <= 0) {
        return std::nullopt;
    }
    Event event{.peer = raw.peer->incomingPeerID};
    if (raw.type == ENET_EVENT_TYPE_CONNECT) {
        event.kind = Event::connected;
        set_timeouts(*raw.peer);
    } else if (raw.type == ENET_EVENT_TYPE_DISCONNECT) {
        event.kind = Event::disconnected;
        event.why = raw.data <= static_cast<enet_uint32>(Disconnect::misbehaved)
                        ? static_cast<Disconnect>(raw.data)
                        : Disconnect::lost;
    } else {
        event.bytes.assign(raw.packet->data, raw.packet->data + raw.packet->dataLength);
        enet_packet_destroy(raw.packet);
    }
    return event;
}

bool Socket::send(std::size_t peer, std::string_view bytes, bool reliable) {
    ENetPacket* packet =
        enet_packet_create(bytes.data(), bytes.size(),
                           reliable ? ENET_PACKET_FLAG_RELIABLE : ENET_PACKET_FLAG_UNSEQUENCED);
    // ENet has one limit for both directions, and a host sends far more than it accepts.
    std::size_t& limit = state_->host->maximumPacketSize;
    const std::size_t accepted = std::exchange(limit, largest_packet);
    const bool queued =
        packet != nullptr && enet_peer_send(&state_->peer(peer), reliable ? 0 : 1, packet) == 0;
    limit = accepted;
    if (!queued) {
        enet_packet_destroy(packet);
    }
    return queued;
}

void Socket::flush() {
    enet_host_flush(state_->host.get());
}

void Socket::drop(std::size_t peer, Disconnect why) {
    enet_peer_disconnect(&state_->peer(peer), static_cast<enet_uint32>(why));
}

void Socket::advertise(std::string answer) {
    state_->answer = std::move(answer);
}

int Socket::round_trip_ms(std::size_t peer) const {
    return static_cast<int>(std::min<enet_uint32>(state_->peer(peer).roundTripTime, 9999));
}

Address Socket::address_of(std::size_t peer) const {
    return {state_->peer(peer).address.host, state_->peer(peer).address.port};
}

std::uint16_t Socket::port() const {
    return state_->host->address.port;
}

std::uint64_t Socket::bytes_received() const {
    return state_->host->totalReceivedData + std::uint64_t{28} * state_->host->totalReceivedPackets;
}

} // namespace kladfall
