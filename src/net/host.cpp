#include "net/host.hpp"

#include "base/text.hpp"
#include "net/discovery.hpp"
#include <algorithm>
#include <fmt/format.h>
#include <random>

namespace kladfall {
namespace {

constexpr std::size_t longest_client_packet = 400; // bytes
constexpr int packets_a_frame = 4;                 // a client sends one
constexpr int packet_burst = 10 * ticks_per_second;
constexpr std::uint32_t timeout_frames = 6 * ticks_per_second;
constexpr int guesses = 5; // at the code; one more is allowed every ten seconds

} // namespace

Host::Host(HostOptions options, const Catalog& catalog)
    : options_(std::move(options)), version_(version_of(catalog)),
      socket_(Socket::listen(options_.address)), id_(std::random_device{}()) {
    names_[0] = options_.own_name ? tidy_name(*options_.own_name) : "";
}

void Host::begin_round(const Scenario& scenario, const World& world,
                       std::optional<OfferedPack> offered) {
    const bool same_pack = offered && round_.offer && offered->offer.digest == round_.offer->digest;
    round_ = {round_.round + 1, 0, static_cast<std::uint32_t>(scenario.seed), scenario.source.text};
    for (const auto& [which, source] : scenario.catalog->pack_data) {
        round_.pack_data[which] = source.text;
    }
    round_.offer = offered ? std::optional(offered->offer) : std::nullopt;
    pack_zip_ = offered ? std::move(offered->zip) : "";
    title_ = tidy_name(scenario.level.title.empty() ? "Untitled" : scenario.level.title, 24);
    table_.emplace(world);
    seated_.reset();
    for (auto& [id, peer] : peers_) {
        if (peer.seat) {
            peer = {peer.seat, peer.last_packet, peer.packets_allowed,
                    same_pack ? peer.pack_sent : 0};
            send_round(id);
        }
    }
}

void Host::send(std::size_t id, Message message, bool reliable) {
    const std::string bytes = pack(std::move(message));
    peers_[id].builder.spend(bytes.size());
    if (!socket_.send(id, bytes, reliable) && reliable) {
        peers_[id].send_failed = true; // it would wait for that message for ever
    }
}

void Host::send_round(std::size_t id) {
    message::Round round = round_;
    round.seat = peers_[id].seat.value_or(0);
    send(id, std::move(round), true);
}

void Host::send_pack_part(std::size_t id, const message::PackRequest& request) {
    Peer& peer = peers_[id];
    if (round_.offer && round_.offer->digest == request.digest &&
        peer.pack_sent < pack_zip_.size()) {
        message::PackPart part{pack_zip_.substr(peer.pack_sent, message::PackPart::most_bytes)};
        peer.pack_sent += part.bytes.size();
        // Outside the game's own share of the line, which it would use up for minutes.
        peer.send_failed = !socket_.send(id, pack(std::move(part)), true) || peer.send_failed;
    }
}

void Host::disconnect(std::size_t id, Disconnect why) {
    constexpr std::array<std::string_view, 6> reasons{"lost the connection",
                                                      "left",
                                                      "was turned away: the game is full",
                                                      "was turned away: wrong code",
                                                      "was turned away: another version",
                                                      "was dropped for bad packets"};
    if (const auto peer = peers_.extract(id)) {
        const std::optional<std::uint32_t> seat = peer.mapped().seat;
        messages_.push_back(
            fmt::format("{} {}", seat ? names_.at(*seat) : "Someone", name_of(why, reasons)));
        socket_.drop(id, why);
    }
}

/// Their old seat if they have had one, else one that no one has had, else any that is free.
std::optional<std::uint32_t> Host::seat_for(const std::string& name) {
    for (const auto& [id, peer] : peers_) {
        // One who comes back need not wait until their old connection has timed out.
        if (peer.seat && names_.at(*peer.seat) == name &&
            frame_ - peer.last_packet > ticks_per_second) {
            disconnect(id, Disconnect::lost);
            break;
        }
    }
    for (const std::optional<std::string>& wanted :
         {std::optional(name), std::optional(std::string()), std::optional<std::string>()}) {
        for (std::uint32_t seat = 0; seat < max_runners; ++seat) {
            if ((present() >> seat & 1U) == 0 &&
                names_.at(seat) == wanted.value_or(names_.at(seat))) {
                return seat;
            }
        }
    }
    return std::nullopt;
}

void Host::admit(std::size_t id, const message::Hello& hello) {
    const std::uint32_t from = socket_.address_of(id).host;
    const bool locked_out = wrong_codes_.size() > 1000 ||
                            (wrong_codes_.contains(from) && wrong_codes_[from] >= guesses);
    if (hello.version != version_) {
        disconnect(id, Disconnect::other_version);
        return;
    }
    if (!options_.code.empty() &&
        (locked_out || lower_case(hello.code) != lower_case(options_.code))) {
        if (!locked_out) {
            ++wrong_codes_[from];
        }
        disconnect(id, Disconnect::wrong_code);
        return;
    }
    const std::string name = tidy_name(hello.name);
    const std::optional<std::uint32_t> seat = seat_for(name);
    if (!seat) {
        disconnect(id, Disconnect::full);
        return;
    }
    peers_[id].seat = seat;
    names_.at(*seat) = name;
    messages_.push_back(fmt::format("{} joined", name));
    send_round(id);
}

void Host::take_moves(Peer& peer, const message::Moves& moves) const {
    if (moves.round != round_.round) {
        return;
    }
    peer.builder.acknowledge(moves.newest_frame, moves.earlier_frames);
    if (moves.first > peer.moves_received) {
        throw Malformed();
    }
    for (std::size_t i = peer.moves_received - moves.first;
         i < moves.moves.size() && peer.moves.size() < message::Moves::most; ++i) {
        peer.moves.push_back(moves.moves[i]);
        ++peer.moves_received;
    }
}

void Host::receive(std::size_t id, const std::string& bytes) {
    Peer& peer = peers_[id];
    peer.last_packet = frame_;
    try {
        if (bytes.size() > longest_client_packet || --peer.packets_allowed < 0) {
            throw Malformed();
        }
        const Message message = unpack_message(bytes);
        if (const auto* hello = std::get_if<message::Hello>(&message);
            hello != nullptr && !peer.seat) {
            admit(id, *hello);
        } else if (const auto* moves = std::get_if<message::Moves>(&message);
                   moves != nullptr && peer.seat) {
            take_moves(peer, *moves);
        } else if (const auto* request = std::get_if<message::PackRequest>(&message);
                   request != nullptr && peer.seat) {
            send_pack_part(id, *request);
        } else {
            throw Malformed();
        }
    } catch (const Malformed&) {
        disconnect(id, Disconnect::misbehaved);
    }
}

void Host::listen() {
    constexpr int most_events = 2000; // so that no flood can hold up a tick
    ++frame_;
    for (int count = 0; count < most_events; ++count) {
        const std::optional<Socket::Event> event = socket_.poll();
        if (!event) {
            break;
        }
        if (event->kind == Socket::Event::connected) {
            peers_[event->peer] = {.last_packet = frame_, .packets_allowed = packet_burst};
        } else if (event->kind == Socket::Event::disconnected) {
            disconnect(event->peer,
                       event->why == Disconnect::closed ? Disconnect::closed : Disconnect::lost);
        } else if (peers_.contains(event->peer)) {
            receive(event->peer, event->bytes);
        }
    }
    for (auto next = peers_.begin(); next != peers_.end();) {
        auto& [id, peer] = *next++;
        peer.packets_allowed = std::min(peer.packets_allowed + packets_a_frame, packet_burst);
        if (peer.send_failed || frame_ - peer.last_packet > timeout_frames) {
            disconnect(id, Disconnect::lost);
        }
    }
    if (frame_ % (10 * ticks_per_second) == 0) {
        for (auto& [address, count] : wrong_codes_) {
            --count;
        }
        std::erase_if(wrong_codes_, [](const auto& entry) { return entry.second <= 0; });
    }
}

/// Each move is made once, so no tap is lost. When moves bunch up, one that repeats the next is
/// merged into it. When they are late, the last buttons stay held for a few ticks.
Move Host::next_move(Peer& peer) {
    constexpr std::size_t jitter_buffer = 4;
    constexpr int hold_ticks = 8;
    if (peer.moves.empty()) {
        return {++peer.starved <= hold_ticks ? peer.held : Buttons{}};
    }
    Move move = peer.moves.front();
    peer.moves.pop_front();
    if (peer.moves.size() > jitter_buffer && peer.moves.front().buttons == move.buttons &&
        (move.buttons == Buttons{} || peer.moves.size() > 3 * jitter_buffer)) {
        move.gbot = {move.gbot.x + peer.moves.front().gbot.x,
                     move.gbot.y + peer.moves.front().gbot.y};
        peer.moves.pop_front();
    }
    peer.held = move.buttons;
    peer.starved = 0;
    return move;
}

unsigned Host::present() const {
    unsigned bits = options_.own_name ? 1 : 0;
    for (const auto& [id, peer] : peers_) {
        bits |= peer.seat ? 1U << *peer.seat : 0;
    }
    return bits;
}

void Host::add_moves(Inputs& inputs) {
    if (std::exchange(seated_, present()) != present()) {
        inputs.present = present();
    }
    for (auto& [id, peer] : peers_) {
        if (const std::optional<std::uint32_t> seat = peer.seat) {
            const Move move = next_move(peer);
            inputs.runners.at(*seat) = move.buttons;
            inputs.gbots.at(*seat) = move.gbot;
        }
    }
}

message::Roster Host::roster() const {
    message::Roster roster;
    if (options_.own_name) {
        roster.players.push_back({0, names_[0]});
    }
    for (const auto& [id, peer] : peers_) {
        if (peer.seat) {
            roster.players.push_back(
                {*peer.seat, names_.at(*peer.seat), socket_.round_trip_ms(id)});
        }
    }
    std::ranges::sort(roster.players, {}, &message::Roster::Player::seat);
    return roster;
}

void Host::send_state(const World& world, bool stepped) {
    if (!table_) {
        return;
    }
    StateTable& table = *table_;
    table.update(world, stepped, frame_);
    socket_.advertise(
        pack_server_info({id_, tidy_name(options_.own_name.value_or(options_.server_name)), title_,
                          std::popcount(present()), !options_.code.empty()}));
    for (auto& [id, peer] : peers_) {
        if (!peer.seat) {
            continue;
        }
        message::Snapshot snapshot = peer.builder.snapshot(
            table, *peer.seat, frame_, socket_.round_trip_ms(id) * ticks_per_second / 1000);
        snapshot.round = round_.round;
        snapshot.tick = world.tick;
        snapshot.moves_made = peer.moves_received - static_cast<std::uint32_t>(peer.moves.size());
        send(id, std::move(snapshot), false);
        if (std::vector<BlockChange> news = peer.builder.block_changes(table); !news.empty()) {
            send(id, message::BlockLog{frame_, std::move(news)}, true);
        }
        if (frame_ % (ticks_per_second / 2) == 0) {
            send(id, roster(), true);
        }
    }
    socket_.flush();
}

} // namespace kladfall
