#include "net/client.hpp"

#include "base/text.hpp"

namespace kladfall {

Client::Client(JoinOptions options, const Catalog& catalog, PackFinder find_pack)
    : options_(std::move(options)), catalog_(&catalog), socket_(Socket::connect(options_.address)),
      find_pack_(std::move(find_pack)) {}

void Client::begin_round(const message::Round& round, const EffectSettings& settings) {
    std::optional<PackOffer> offer = round.offer;
    if (offer) {
        offer->name = on_one_line(offer->name);
        offer->author = on_one_line(offer->author);
    }
    const std::filesystem::path folder = offer && find_pack_ ? find_pack_(*offer) : "";
    round_game_ = std::make_shared<ClientGame>(round, *catalog_, settings, folder);
    if (!offer || !offer_ || offer->digest != offer_->digest) {
        fetched_.clear();
        fetching_ = false;
    }
    offer_ = folder.empty() ? offer : std::nullopt;
}

void Client::request_part() {
    socket_.send(0, pack(message::PackRequest{offer_.value_or(PackOffer{}).digest}), true);
}

void Client::fetch_pack() {
    constexpr int parts_on_the_way = 3;
    if (offer_ && !std::exchange(fetching_, true)) {
        for (int part = 0; part < parts_on_the_way; ++part) {
            request_part();
        }
    }
}

void Client::receive_part(const message::PackPart& part) {
    if (!offer_ || fetched_.size() + part.bytes.size() > offer_->size) {
        throw Malformed();
    }
    fetched_ += part.bytes;
    if (fetching_) {
        request_part();
    }
}

std::optional<float> Client::fetched_share() const {
    return fetching_ && offer_ ? std::optional(static_cast<float>(fetched_.size()) /
                                               static_cast<float>(offer_->size))
                               : std::nullopt;
}

std::optional<std::string> Client::take_pack() {
    if (!fetching_ || !offer_ || fetched_.size() < offer_->size) {
        return std::nullopt;
    }
    fetching_ = false;
    return fetched_;
}

void Client::receive(const Socket::Event& event, const EffectSettings& settings) {
    silent_ticks_ = 0;
    if (event.kind == Socket::Event::connected) {
        connected_ = true;
        socket_.send(
            0, pack(message::Hello{version_of(*catalog_), options_.code, tidy_name(options_.name)}),
            true);
        return;
    }
    if (event.kind == Socket::Event::disconnected) {
        disconnected_ = connected_ ? event.why : Disconnect::unanswered;
        return;
    }
    Message message = unpack_message(event.bytes);
    if (const auto* round = std::get_if<message::Round>(&message)) {
        begin_round(*round, settings);
    } else if (const auto* part = std::get_if<message::PackPart>(&message)) {
        receive_part(*part);
    } else if (auto* roster = std::get_if<message::Roster>(&message)) {
        roster_ = std::move(*roster);
        for (message::Roster::Player& player : roster_.players) {
            player.name = tidy_name(player.name);
        }
    } else if (const auto* snapshot = std::get_if<message::Snapshot>(&message)) {
        seated_ = true;
        if (round_game_) { // a snapshot can arrive before its level
            round_game_->receive(*snapshot);
        }
    } else if (auto* log = std::get_if<message::BlockLog>(&message);
               log != nullptr && round_game_) {
        round_game_->receive(std::move(*log));
    } else {
        throw Malformed();
    }
}

void Client::step(Move move, const EffectSettings& settings) {
    constexpr int timeout = 6 * ticks_per_second;
    constexpr int most_events = 2000;
    try {
        for (int count = 0; !disconnected_ && count < most_events; ++count) {
            const std::optional<Socket::Event> event = socket_.poll();
            if (!event) {
                break;
            }
            receive(*event, settings);
        }
        if (round_game_ && !disconnected_) {
            round_game_->game().settings = settings;
            socket_.send(0, pack(round_game_->step(move)), false);
            socket_.flush();
        } else if (seated_ && !disconnected_) {
            socket_.send(0, pack(message::Moves{}), false); // or a long download looks like silence
        }
    } catch (const Malformed&) {
        disconnected_ = Disconnect::bad_host;
        round_game_.reset();
    }
    if (!disconnected_ && ++silent_ticks_ > timeout) {
        disconnected_ = connected_ ? Disconnect::lost : Disconnect::unanswered;
    }
    received_.push_back(socket_.bytes_received());
    if (received_.size() > ticks_per_second) {
        peak_bytes_ = std::max(peak_bytes_, received_.back() - received_.front());
        received_.pop_front();
    }
}

} // namespace kladfall
