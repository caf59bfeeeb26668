#pragma once

#include "net/socket.hpp"

namespace kladfall {

/// What a host says of itself to a search.
struct Advert {
    std::uint32_t id = 0; ///< the same on each of its interfaces
    std::string host;
    std::string level;
    int players = 0;
    bool needs_code = false;
    Address address; ///< where the answer came from
};

[[nodiscard]] std::string pack_advert(Advert advert);

/// The broadcast address of each interface that is up, and the loopback. One broadcast to all
/// would leave by only one of them.
[[nodiscard]] std::vector<Address> lan_addresses();

/// Asks for games every second, for as long as it lives.
class Finder {
public:
    explicit Finder(std::vector<Address> targets);
    Finder(const Finder&) = delete;
    Finder(Finder&&) = delete;
    Finder& operator=(const Finder&) = delete;
    Finder& operator=(Finder&&) = delete;
    ~Finder();

    void tick();
    /// Those that have answered in the last three seconds.
    [[nodiscard]] std::vector<Advert> games() const;

private:
    std::vector<Address> targets_;
    int socket_;
    Tick now_ = 0;
    std::map<std::uint32_t, std::pair<Advert, Tick>> heard_;
};

} // namespace kladfall
