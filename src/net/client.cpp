#include "net/client.hpp"

namespace kladfall {

Client::Client(JoinOptions options, const Catalog& catalog)
    : options_(std::move(options)), catalog_(&catalog), socket_(Socket::connect(options_.address)) {
}

void Client::hear(const Socket::Happening& happening, const EffectSettings& settings) {
    silent_ticks_ = 0;
    if (happening.kind == Socket::Happening::connected) {
        connected_ = true;
        socket_.send(
            0, pack(message::Hello{version_of(*catalog_), options_.code, tidy_name(options_.name)}),
            true);
        return;
    }
    if (happening.kind == Socket::Happening::parted) {
        parting_ = connected_ ? happening.why : Parting::unanswered;
        return;
    }
    Message message = unpack_message(happening.bytes);
    if (const auto* round = std::get_if<message::Round>(&message)) {
        guest_ = std::make_shared<Guest>(*round, *catalog_, settings);
    } else if (auto* roster = std::get_if<message::Roster>(&message)) {
        roster_ = std::move(*roster);
        for (message::Roster::Player& player : roster_.players) {
            player.name = tidy_name(player.name);
        }
    } else if (const auto* snapshot = std::get_if<message::Snapshot>(&message)) {
        if (guest_) { // one may overtake its level
            guest_->receive(*snapshot);
        }
    } else if (auto* log = std::get_if<message::BlockLog>(&message); log != nullptr && guest_) {
        guest_->receive(std::move(*log));
    } else {
        throw Malformed();
    }
}

void Client::step(Move move, const EffectSettings& settings) {
    constexpr int patience = 6 * ticks_per_second;
    constexpr int most_happenings = 2000;
    try {
        for (int count = 0; !parting_ && count < most_happenings; ++count) {
            const std::optional<Socket::Happening> happening = socket_.poll();
            if (!happening) {
                break;
            }
            hear(*happening, settings);
        }
        if (guest_ && !parting_) {
            guest_->game().settings = settings;
            socket_.send(0, pack(guest_->step(move)), false);
            socket_.flush();
        }
    } catch (const Malformed&) {
        parting_ = Parting::bad_host;
        guest_.reset();
    }
    if (!parting_ && ++silent_ticks_ > patience) {
        parting_ = connected_ ? Parting::lost : Parting::unanswered;
    }
    received_.push_back(socket_.bytes_received());
    if (received_.size() > ticks_per_second) {
        peak_bytes_ = std::max(peak_bytes_, received_.back() - received_.front());
        received_.pop_front();
    }
}

} // namespace kladfall
