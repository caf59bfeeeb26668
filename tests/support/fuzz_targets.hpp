#pragma once

#include "archive/zip.hpp"
#include "base/encoding.hpp"
#include "content/level_reader.hpp"
#include "net/client_game.hpp"
#include "net/state_table.hpp"
#include "run/installation.hpp"
#include "run/playback.hpp"
#include "tiled/tiled.hpp"
#include <map>
#include <stdexcept>

namespace kladfall {

/// Each takes any bytes. It throws if a reader breaks its word: a value, or a reason why not.
/// tools/fuzz runs them under libFuzzer, and the tests on seeded mutations.
struct FuzzTargets {
    const Installation& files;

    template <typename T>
    static void hold_to_word(const Parsed<T>& read) {
        if (!read.value && read.diagnostics.empty()) {
            throw std::logic_error("refused without a reason");
        }
    }

    /// Large worlds are legal, and only slow.
    static bool is_small(const Level& level) {
        return level.tiles.width() * level.tiles.height() < 4000 && level.blocks.size() < 60;
    }

    static void play_briefly(const Level& level, const Catalog& catalog) {
        for (World world(is_small(level) ? level : Level{.tiles = {1, 1}}, catalog, 0);
             world.tick < 5 && world.outcome == Outcome::playing;) {
            step(world, {.runners = {Buttons{.right = true, .fire = true}}});
        }
    }

    void level(std::string_view bytes) const {
        const Parsed<Level> read = parse_level(bytes, "level", files.catalog);
        hold_to_word(read);
        if (!read.value) {
            return;
        }
        play_briefly(*read.value, files.catalog);
        Report report("");
        const std::string text = decode_text(bytes, report).value_or("");
        Draft draft = read_draft(text, "").value.value_or(Draft{});
        draft.map[{0, 0}] = 'H';
        draft.top.set("hint", "new");
        if (read_draft(write_draft(draft, text), "").value != draft) {
            throw std::logic_error("an edit does not read back");
        }
    }

    void script(std::string_view bytes) const {
        const Parsed<Script> read = parse_script(bytes, "script");
        hold_to_word(read);
        World world(parse_level("map = '''\nRP.B!.H\n#O#####\n.....PE'''", "", files.catalog)
                        .value.value_or(Level{}),
                    files.catalog, 0);
        ScriptPlayer player(read.value.value_or(Script{}));
        for (std::optional<Inputs> inputs; world.tick < 40 && (inputs = player.next(world));) {
            step(world, *inputs);
        }
    }

    void replay(std::string_view bytes) const {
        const Parsed<Replay> read =
            read_replay(parse_script(bytes, "replay").value.value_or(Script{}), files.catalog);
        hold_to_word(read);
        if (read.value && is_small(read.value->scenario.level)) {
            Attempt attempt(read.value->scenario, {}, read.value->script);
            for (int tick = 0; tick < 70; ++tick) {
                attempt.step(attempt.player.next(attempt.game.world).value_or(Inputs{}));
            }
        }
    }

    void tiled(std::string_view bytes) const {
        Report report("");
        const auto read =
            read_level_file({"map.tmx", decode_text(bytes, report).value_or("")}, files.catalog,
                            [](const std::string&) { return Parsed<std::string>{}; });
        hold_to_word(read);
        if (read.value) {
            play_briefly(read.value->level, files.catalog);
        }
    }

    static constexpr std::string_view net_level =
        "map = '''\nRP.O!B_|L/\n#W#####H##\nX.D..>$.GE\n##########'''";

    /// What a host sends in a short brawl: packets, each behind a byte with its length.
    [[nodiscard]] std::string net_sample() const {
        World world(parse_level(net_level, "", files.catalog).value.value_or(Level{}),
                    files.catalog, 0);
        StateTable table(world);
        SnapshotBuilder builder;
        std::string stream;
        const auto add = [&](Message message) {
            const std::string bytes = kladfall::pack(std::move(message));
            stream += bytes.size() < 256 ? static_cast<char>(bytes.size()) + bytes : "";
        };
        for (std::uint32_t frame = 1; frame < 50; ++frame) {
            step(world, {.runners = {Buttons{.fire = true}}, .gbots = {Pixels{5, 0}}});
            table.update(world, true, frame);
            add(builder.snapshot(table, 1, frame, 0));
            add(message::BlockLog{frame, builder.block_changes(table)});
        }
        return stream;
    }

    /// The decoder, and all that a client then does with what it has decoded.
    void net(std::string_view bytes) const {
        ClientGame round_game({0, 1, 0, std::string(net_level)}, files.catalog, {});
        try {
            for (int packets = 0; !bytes.empty() && packets < 120; ++packets) {
                const std::string_view packet =
                    bytes.substr(1, static_cast<unsigned char>(bytes[0]));
                bytes.remove_prefix(1 + packet.size());
                const Message message = unpack_message(packet);
                if (const auto* snapshot = std::get_if<message::Snapshot>(&message)) {
                    round_game.receive(*snapshot);
                } else if (const auto* log = std::get_if<message::BlockLog>(&message)) {
                    round_game.receive(*log);
                }
                round_game.step({{.right = true, .fire = true}, {1, 1}});
            }
        } catch (const Malformed&) {
            return; // the connection would end here
        }
    }

    /// A zip, and the manifest and the data files in it. No name that it gives may lead anywhere.
    void zip(std::string_view bytes) const {
        const Parsed<PackFiles> read = read_zip(bytes, "zip");
        hold_to_word(read);
        if (!read.value) {
            return;
        }
        for (const auto& [name, content] : *read.value) {
            if (name.empty() || leads_outside(name) ||
                name.find_first_of("\\:") != std::string::npos) {
                throw std::logic_error("a name leads out of the pack");
            }
        }
        pack(read.value->at("pack.toml"));
    }

    /// The same text as each of a pack's own files.
    void pack(std::string_view bytes) const {
        const Parsed<Manifest> manifest = parse_manifest(bytes, "pack.toml");
        hold_to_word(manifest);
        if (manifest.value && !parse_manifest(write_manifest(*manifest.value, bytes), "").value) {
            throw std::logic_error("a manifest does not read back");
        }
        for (std::size_t i = 0; i < data_file_names.size(); ++i) {
            const Parsed<Catalog> read = with_pack(
                files.catalog, {{static_cast<DataFile>(i), {"data", std::string(bytes)}}}, "");
            hold_to_word(read);
            if (read.value) {
                play_briefly(
                    parse_level(net_level, "", *read.value).value.value_or(Level{.tiles = {1, 1}}),
                    *read.value);
            }
        }
    }

    void run(std::string_view name, std::string_view bytes) const {
        using Target = void (FuzzTargets::*)(std::string_view) const;
        const std::map<std::string_view, Target> all{
            {"level", &FuzzTargets::level},   {"script", &FuzzTargets::script},
            {"replay", &FuzzTargets::replay}, {"tiled", &FuzzTargets::tiled},
            {"zip", &FuzzTargets::zip},       {"pack", &FuzzTargets::pack},
            {"net", &FuzzTargets::net}};
        (this->*all.at(name))(bytes);
    }
};

} // namespace kladfall
