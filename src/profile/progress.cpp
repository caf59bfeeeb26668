#include "profile/progress.hpp"

#include "base/hasher.hpp"
#include "base/text.hpp"
#include "content/play_id.hpp"
#include "content/toml_editor.hpp"
#include "content/toml_reader.hpp"
#include <fmt/format.h>

namespace kladfall {

bool LevelProgress::improve(const LevelProgress& later) {
    medals = {medals.finished || later.medals.finished, medals.all_gold || later.medals.all_gold,
              medals.under_par || later.medals.under_par};
    skipped = (skipped || later.skipped) && !medals.finished;
    const bool faster = later.best && (!best || *later.best < *best);
    best = faster ? later.best : best;
    return faster;
}

LevelIdentity LevelIdentity::of(const Scenario& scenario, std::string_view key) {
    return {scenario.play, valid_utf8(key), scenario.level.title, layout_sketch(scenario.level)};
}

bool LevelIdentity::is_version_of(const LevelIdentity& other) const {
    const std::array shared{key == other.key, !title.empty() && title == other.title,
                            are_alike(sketch, other.sketch)};
    return play != other.play && std::ranges::count(shared, true) >= 2;
}

bool PlayRecord::improve(const PlayRecord& later) {
    level = later.level;
    const bool faster = progress.improve(later.progress);
    if (faster) {
        replay = later.replay;
        edition = later.edition;
    }
    return faster;
}

std::string edition_of(std::string_view level_text) {
    return fmt::format("{:016x}",
                       hash_of_text(level_text.substr(0, level_text.find_last_not_of('\n') + 1)));
}

LevelProgress progress_of(const Level& level, const World& world, bool assisted) {
    if (world.outcome != Outcome::won || world.tampered) {
        return {};
    }
    if (assisted) {
        return {.skipped = true};
    }
    return {{true, world.gold() == world.gold_total(),
             !world.rewound && level.par && world.tick <= *level.par},
            world.rewound ? std::nullopt : std::optional(world.tick)};
}

std::vector<Diagnostic> read_progress(std::string_view bytes, std::string file,
                                      Progress& progress) {
    const auto read = [&](TableReader& top, std::string_view /*text*/) {
        top.require({"format"});
        for (TableReader& entry : top.tables("level")) {
            entry.require({"key"});
            const auto text = [&](std::string_view key) { return entry.text(key).value_or(""); };
            const auto flag = [&](std::string_view key) { return entry.flag(key).value_or(false); };
            const PlayRecord record{{text("play"), text("key"), text("title"), text("sketch")},
                                    {{flag("finished"), flag("all_gold"), flag("under_par")},
                                     entry.integer("best_ticks", {1, 1'000'000'000}),
                                     flag("skipped")},
                                    std::filesystem::path(text("replay")).filename().string(),
                                    text("edition")};
            if (const LevelIdentity& level = record.level; !level.key.empty()) {
                progress[level.play.empty() ? level.key : level.play].improve(record);
            }
            entry.reject_unknown_keys();
        }
        return true;
    };
    return read_toml<bool>(bytes, std::move(file), progress_format, read).diagnostics;
}

std::string progress_text(const Progress& progress) {
    std::string text = fmt::format("format = {}\n", progress_format);
    const auto add = [&](std::string_view key, const std::string& value) {
        text +=
            value.empty() ? "" : fmt::format("{} = {}\n", key, string_literal(valid_utf8(value)));
    };
    for (const auto& [id, record] : progress) {
        const LevelProgress& result = record.progress;
        const Medals& medals = result.medals;
        text += "\n[[level]]\n";
        add("key", record.level.key);
        add("play", record.level.play);
        text += fmt::format("finished = {}\nall_gold = {}\nunder_par = {}\n", medals.finished,
                            medals.all_gold, medals.under_par);
        text += result.skipped ? "skipped = true\n" : "";
        text += result.best ? fmt::format("best_ticks = {}\n", *result.best) : "";
        add("replay", record.replay);
        add("edition", record.edition);
        add("title", record.level.title);
        add("sketch", record.level.sketch);
    }
    return text;
}

} // namespace kladfall
