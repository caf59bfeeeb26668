#pragma once

#include "game/scenario.hpp"
#include "net/socket.hpp"
#include "net/state_table.hpp"

namespace kladfall {

struct HostOptions {
    Address address;
    std::string code;                    ///< with none, anyone who can reach the address may join
    std::optional<std::string> own_name; ///< of the player at this machine, if there is one
    std::string server_name;             ///< what the LAN list shows if there is none
};

struct OfferedPack {
    PackOffer offer;
    std::string zip;
};

/// Seats the clients, receives their moves and sends them the world, which its owner steps. A
/// client is trusted with nothing but its own buttons.
class Host {
public:
    /// It listens from now on, or throws.
    Host(HostOptions options, const Catalog& catalog);

    /// Call it before the world's first tick. Only 32 bits of the seed are sent.
    void begin_round(const Scenario& scenario, const World& world,
                     std::optional<OfferedPack> offered = {});
    /// Once a frame: receives from the clients.
    void listen();
    /// Adds their moves, and who has come or gone, to the next tick's inputs.
    void add_moves(Inputs& inputs);
    /// Once a frame. `stepped` says whether the world has made a tick in it.
    void send_state(const World& world, bool stepped);

    [[nodiscard]] message::Roster roster() const;
    [[nodiscard]] const HostOptions& options() const { return options_; }
    [[nodiscard]] std::uint16_t port() const { return socket_.port(); }
    /// Who has joined, left or been turned away since the last call.
    [[nodiscard]] std::vector<std::string> take_messages() { return std::exchange(messages_, {}); }

private:
    struct Peer {
        std::optional<std::uint32_t> seat;
        std::uint32_t last_packet = 0; ///< the frame
        int packets_allowed = 0;
        std::size_t pack_sent = 0; ///< bytes; none is sent twice, whatever a client asks
        SnapshotBuilder builder;
        std::deque<Move> moves;
        std::uint32_t moves_received = 0;
        bool send_failed = false;
        Buttons held;
        int starved = 0; ///< ticks without a move
    };

    void receive(std::size_t id, const std::string& bytes);
    void admit(std::size_t id, const message::Hello& hello);
    void take_moves(Peer& peer, const message::Moves& moves) const;
    static Move next_move(Peer& peer);
    [[nodiscard]] std::optional<std::uint32_t> seat_for(const std::string& name);
    void send_pack_part(std::size_t id, const message::PackRequest& request);
    void send_round(std::size_t id);
    void send(std::size_t id, Message message, bool reliable);
    void disconnect(std::size_t id, Disconnect why);
    [[nodiscard]] unsigned present() const;

    HostOptions options_;
    std::string version_;
    Socket socket_;
    std::uint32_t id_;
    std::map<std::size_t, Peer> peers_;
    std::array<std::string, max_runners> names_; ///< kept for those who have left
    std::map<std::uint32_t, int> wrong_codes_;   ///< lately, by address
    message::Round round_;
    std::string pack_zip_;
    std::string title_;
    std::optional<StateTable> table_;
    std::optional<unsigned> seated_;
    std::uint32_t frame_ = 0;
    std::vector<std::string> messages_;
};

} // namespace kladfall
