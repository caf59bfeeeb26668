#include "net/discovery.hpp"
#include "net/enet_support.hpp"
#include "system/process.hpp"

namespace kladfall {
namespace {

template <typename Io>
void serialize(Io& io, ServerInfo& info) {
    serialize_int(io, info.id);
    io.text(info.host, longest_name);
    io.text(info.level, longest_name);
    serialize_int(io, info.players, max_runners);
    serialize_flags(io, info.needs_code);
}

std::optional<ServerInfo> unpack_server_info(std::string_view bytes) {
    try {
        ServerInfo info;
        Unpacker in(bytes.starts_with(answer_mark) ? bytes.substr(answer_mark.size()) : "");
        serialize(in, info);
        info.host = tidy_name(info.host);
        info.level = tidy_name(info.level, 24);
        return info;
    } catch (const Malformed&) {
        return std::nullopt;
    }
}

} // namespace

std::string pack_server_info(ServerInfo info) {
    Packer out{std::string(answer_mark)};
    serialize(out, info);
    return out.bytes;
}

std::vector<Address> lan_addresses() {
    start_sockets();
    std::vector<Address> addresses{{htonl(INADDR_LOOPBACK)}};
    for (const std::uint32_t host : broadcast_addresses()) {
        addresses.push_back({host});
    }
    return addresses;
}

struct LanBrowser::Channel {
    ENetSocket socket;
};

LanBrowser::LanBrowser(std::vector<Address> targets) : targets_(std::move(targets)) {
    start_sockets();
    channel_ = std::make_unique<Channel>(Channel{enet_socket_create(ENET_SOCKET_TYPE_DATAGRAM)});
    enet_socket_set_option(channel_->socket, ENET_SOCKOPT_NONBLOCK, 1);
    enet_socket_set_option(channel_->socket, ENET_SOCKOPT_BROADCAST, 1);
}

LanBrowser::~LanBrowser() {
    enet_socket_destroy(channel_->socket);
}

void LanBrowser::tick() {
    constexpr std::size_t most_games = 32;
    std::string bytes(search_mark);
    bytes.resize(search_bytes);
    ENetBuffer buffer = buffer_over(bytes);
    for (const Address target :
         now_++ % ticks_per_second == 0 ? targets_ : std::vector<Address>{}) {
        const ENetAddress to{target.host, target.port};
        enet_socket_send(channel_->socket, &to, &buffer, 1);
    }
    ENetAddress from{};
    for (std::size_t count = 0; count < most_games; ++count) {
        const int size = enet_socket_receive(channel_->socket, &from, &buffer, 1);
        std::optional<ServerInfo> info =
            size > 0 ? unpack_server_info({bytes.data(), static_cast<std::size_t>(size)})
                     : std::nullopt;
        if (info && (found_.size() < most_games || found_.contains(info->id))) {
            info->address = {from.host, from.port};
            found_[info->id] = {*info, now_};
        }
    }
    std::erase_if(found_, [&](const auto& game) {
        return now_ - game.second.second > 3 * Tick{ticks_per_second};
    });
}

std::vector<ServerInfo> LanBrowser::games() const {
    std::vector<ServerInfo> games;
    games.reserve(found_.size());
    for (const auto& [id, found] : found_) {
        games.push_back(found.first);
    }
    return games;
}

} // namespace kladfall
