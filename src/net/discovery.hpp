#pragma once

#include "net/socket.hpp"

namespace kladfall {

/// A host's answer to a search of the LAN.
struct ServerInfo {
    std::uint32_t id = 0; ///< the same on each of its interfaces
    std::string host;
    std::string level;
    int players = 0;
    bool needs_code = false;
    Address address; ///< where the answer came from
};

[[nodiscard]] std::string pack_server_info(ServerInfo info);

/// The broadcast address of each interface that is up, and the loopback. One broadcast to all
/// would leave by only one of them.
[[nodiscard]] std::vector<Address> lan_addresses();

/// Asks for games every second, for as long as it lives.
class LanBrowser {
public:
    explicit LanBrowser(std::vector<Address> targets);
    LanBrowser(const LanBrowser&) = delete;
    LanBrowser(LanBrowser&&) = delete;
    LanBrowser& operator=(const LanBrowser&) = delete;
    LanBrowser& operator=(LanBrowser&&) = delete;
    ~LanBrowser();

    void tick();
    /// Those that have answered in the last three seconds.
    [[nodiscard]] std::vector<ServerInfo> games() const;

private:
    struct Channel;

    std::vector<Address> targets_;
    std::unique_ptr<Channel> channel_;
    Tick now_ = 0;
    std::map<std::uint32_t, std::pair<ServerInfo, Tick>> found_;
};

} // namespace kladfall
