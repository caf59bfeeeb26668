#include "net/discovery.hpp"

#include <enet/enet.h>
#include <ifaddrs.h>
#include <net/if.h>

namespace kladfall {
namespace {

template <typename Io>
void carry_advert(Io& io, Advert& advert) {
    carry_whole(io, advert.id);
    io.text(advert.host, longest_name);
    io.text(advert.level, longest_name);
    carry_whole(io, advert.players, max_runners);
    carry_flags(io, advert.needs_code);
}

std::optional<Advert> unpack_advert(std::string_view bytes) {
    try {
        Advert advert;
        Unpacker in(bytes.starts_with(answer_mark) ? bytes.substr(answer_mark.size()) : "");
        carry_advert(in, advert);
        advert.host = tidy_name(advert.host);
        advert.level = tidy_name(advert.level, 24);
        return advert;
    } catch (const Malformed&) {
        return std::nullopt;
    }
}

} // namespace

std::string pack_advert(Advert advert) {
    Packer out{std::string(answer_mark)};
    carry_advert(out, advert);
    return out.bytes;
}

std::vector<Address> lan_addresses() {
    std::vector<Address> addresses{{htonl(INADDR_LOOPBACK)}};
    ifaddrs* first = nullptr;
    if (getifaddrs(&first) != 0) {
        return addresses;
    }
    const auto number_of = [](const sockaddr* address) {
        return reinterpret_cast<const sockaddr_in*>(address)->sin_addr.s_addr;
    };
    for (const ifaddrs* each = first; each != nullptr; each = each->ifa_next) {
        if (each->ifa_addr != nullptr && each->ifa_addr->sa_family == AF_INET &&
            (each->ifa_flags & IFF_UP) != 0 && (each->ifa_flags & IFF_BROADCAST) != 0) {
            addresses.push_back({number_of(each->ifa_addr) | ~number_of(each->ifa_netmask)});
        }
    }
    freeifaddrs(first);
    return addresses;
}

Finder::Finder(std::vector<Address> targets)
    : targets_(std::move(targets)), socket_(enet_socket_create(ENET_SOCKET_TYPE_DATAGRAM)) {
    enet_socket_set_option(socket_, ENET_SOCKOPT_NONBLOCK, 1);
    enet_socket_set_option(socket_, ENET_SOCKOPT_BROADCAST, 1);
}

Finder::~Finder() {
    enet_socket_destroy(socket_);
}

void Finder::tick() {
    constexpr std::size_t most_games = 32;
    std::string bytes(search_mark);
    bytes.resize(search_bytes);
    ENetBuffer buffer{bytes.data(), bytes.size()};
    for (const Address target :
         now_++ % ticks_per_second == 0 ? targets_ : std::vector<Address>{}) {
        const ENetAddress to{target.host, target.port};
        enet_socket_send(socket_, &to, &buffer, 1);
    }
    ENetAddress from{};
    for (std::size_t count = 0; count < most_games; ++count) {
        const int size = enet_socket_receive(socket_, &from, &buffer, 1);
        std::optional<Advert> advert =
            size > 0 ? unpack_advert({bytes.data(), static_cast<std::size_t>(size)}) : std::nullopt;
        if (advert && (heard_.size() < most_games || heard_.contains(advert->id))) {
            advert->address = {from.host, from.port};
            heard_[advert->id] = {*advert, now_};
        }
    }
    std::erase_if(heard_, [&](const auto& game) {
        return now_ - game.second.second > 3 * Tick{ticks_per_second};
    });
}

std::vector<Advert> Finder::games() const {
    std::vector<Advert> games;
    games.reserve(heard_.size());
    for (const auto& [id, heard] : heard_) {
        games.push_back(heard.first);
    }
    return games;
}

} // namespace kladfall
