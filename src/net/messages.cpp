#include "net/messages.hpp"

#include "base/files.hpp"
#include "base/hasher.hpp"
#include "base/text.hpp"
#include <fmt/format.h>
#include <utf8cpp/utf8.h>

namespace kladfall {
namespace {

template <typename Io>
void serialize(Io& io, message::Hello& m) {
    io.text(m.version, 64);
    io.text(m.code, 64);
    io.text(m.name, longest_name);
}

template <typename Io>
void serialize(Io& io, message::Moves& m) {
    for (std::uint32_t* count : {&m.round, &m.newest_frame, &m.earlier_frames, &m.first}) {
        serialize_int(io, *count);
    }
    serialize_list(io, m.moves, message::Moves::most, [&](Move& move) {
        Buttons& b = move.buttons;
        serialize_flags(io, b.left, b.right, b.up, b.down, b.fire);
        serialize_int(io, move.gbot.x, longest_flick, -longest_flick);
        serialize_int(io, move.gbot.y, longest_flick, -longest_flick);
    });
}

template <typename Io>
void serialize_digest(Io& io, std::uint64_t& digest) {
    auto high = static_cast<std::uint32_t>(digest >> 32U);
    auto low = static_cast<std::uint32_t>(digest);
    serialize_int(io, high);
    serialize_int(io, low);
    digest = std::uint64_t{high} << 32U | low;
}

template <typename Io>
void serialize(Io& io, message::Round& m) {
    serialize_int(io, m.round);
    serialize_int(io, m.seat, max_runners - 1);
    serialize_int(io, m.seed);
    io.text(m.level, max_level_text_bytes);
    std::vector<std::pair<DataFile, std::string>> files(m.pack_data.begin(), m.pack_data.end());
    serialize_list(io, files, data_file_names.size(), [&](auto& file) {
        serialize_int(io, file.first, data_file_names.size() - 1);
        io.text(file.second, max_level_text_bytes);
    });
    m.pack_data = {files.begin(), files.end()};
    serialize_optional(io, m.offer, [&](PackOffer& offer) {
        for (std::string* text : {&offer.name, &offer.author, &offer.level}) {
            io.text(*text, 400);
        }
        serialize_digest(io, offer.digest);
        serialize_int(io, offer.size, PackOffer::most_bytes, 1);
    });
}

template <typename Io>
void serialize(Io& io, message::PackRequest& m) {
    serialize_digest(io, m.digest);
}

template <typename Io>
void serialize(Io& io, message::PackPart& m) {
    io.text(m.bytes, message::PackPart::most_bytes);
}

template <typename Io>
void serialize(Io& io, message::Roster& m) {
    serialize_list(io, m.players, max_runners, [&](message::Roster::Player& player) {
        serialize_int(io, player.seat, max_runners - 1);
        io.text(player.name, longest_name + 8);
        serialize_int(io, player.ping, 9999);
    });
}

template <typename Io>
void serialize_joint(Io& io, Joint& joint) {
    serialize_int(io, joint.kind, joint_kind_names.size() - 1);
    for (Attachment* end : {&joint.moving, &joint.base}) {
        serialize_optional(io, end->body, [&](BodyId& id) { serialize_int(io, id); });
        serialize_point(io, end->point);
    }
    serialize_amount(io, joint.length, 2 * farthest_px, 64);
}

template <typename Io>
void serialize_exactly(Io& io, Pose& pose) {
    for (float* value : {&pose.position.x, &pose.position.y, &pose.angle}) {
        serialize_float(io, *value, farthest_px);
    }
}

template <typename Io>
void serialize(Io& io, BlockChange& n) {
    serialize_int(io, n.kind, BlockChange::snapped);
    serialize_int(io, n.id);
    serialize_int(io, n.first_child);
    if (n.kind == BlockChange::broken) {
        serialize_int(io, n.bearing);
        serialize_exactly(io, n.motion.pose);
        serialize_float(io, n.blow.position.x, farthest_px);
        serialize_float(io, n.blow.position.y, farthest_px);
        serialize_point(io, n.motion.velocity, 4000, 0.25F);
        serialize_fixed(io, n.motion.spin, 100, 4);
        serialize_point(io, n.blow.direction, 1, 16);
        serialize_amount(io, n.blow.force, 100, 1);
        serialize_int(io, n.cause, static_cast<int>(BreakCause::forced));
    } else if (n.kind == BlockChange::gathered) {
        serialize_exactly(io, n.motion.pose);
    } else if (n.kind == BlockChange::joined) {
        serialize_joint(io, n.joint);
    } else if (n.kind == BlockChange::snapped) {
        serialize_amount(io, n.share, 1, 60);
    } else if (n.kind == BlockChange::placed) {
        io.text(n.place.material, 64);
        serialize_int(io, n.place.shape, shape_names.size() - 1);
        serialize_int(io, n.place.size, order::sizes.high, order::sizes.low);
        serialize_int(io, n.place.at.x, std::int64_t{max_map_side} * tile_px);
        serialize_int(io, n.place.at.y, std::int64_t{max_map_side} * tile_px);
        serialize_int(io, n.place.angle, 360, -360);
    }
}

template <typename Io>
void serialize(Io& io, message::BlockLog& m) {
    serialize_int(io, m.frame);
    serialize_list(io, m.changes, 100'000, [&](BlockChange& change) { serialize(io, change); });
}

template <typename Io>
void serialize(Io& io, message::Snapshot& m) {
    serialize_int(io, m.round);
    serialize_int(io, m.frame);
    serialize_int(io, m.tick);
    serialize_int(io, m.moves_made);
    serialize_int(io, m.opened);
    serialize_list(io, m.records, 1000, [&](auto& record) {
        serialize_int(io, record.first.kind, RecordKey::block);
        serialize_int(io, record.first.index);
        io.text(record.second, 400);
    });
    serialize_list(io, m.events, 100, [&](std::string& event) { io.text(event, 100); });
}

} // namespace

std::string pack(Message message) {
    Packer out;
    serialize_kind(out, message);
    std::visit([&](auto& one) { serialize(out, one); }, message);
    return std::move(out.bytes);
}

Message unpack_message(std::string_view bytes) {
    Unpacker in(bytes);
    Message message;
    serialize_kind(in, message);
    std::visit([&](auto& one) { serialize(in, one); }, message);
    if (!in.at_end()) {
        throw Malformed();
    }
    return message;
}

std::string_view describe(Disconnect why) {
    constexpr std::array<std::string_view, 8> words{
        "The connection to the host was lost.",
        "The host has closed the game.",
        "The game is full: it has four players.",
        "The join code is wrong.",
        "The host has another version of the game, or other data files.",
        "The host dropped this player for sending bad packets.",
        "No game answered at that address.",
        "The host sent something that makes no sense."};
    return words.at(static_cast<std::size_t>(why));
}

std::string version_of(const Catalog& catalog) {
    return fmt::format("{}/{}/{:x}", protocol_version, Rules::newest,
                       hash_of_text(catalog.materials_text + catalog.actors_text));
}

std::string tidy_name(std::string_view name, std::size_t most_letters) {
    const std::string text = valid_utf8(name);
    std::string tidy;
    for (const std::string_view letter : characters(text)) {
        const char32_t code = utf8::peek_next(letter.begin(), letter.end());
        const bool control = code < ' ' || (code >= 0x7f && code <= 0x9f);
        const bool fits = std::cmp_less(character_count(tidy), most_letters) &&
                          tidy.size() + letter.size() <= longest_name;
        tidy += !control && fits && (letter != " " || !tidy.empty()) ? letter : "";
    }
    return tidy.empty() ? "Runner" : tidy;
}

} // namespace kladfall
