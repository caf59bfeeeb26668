#include "profile/progress.hpp"

#include "base/hasher.hpp"
#include "content/toml_editor.hpp"
#include "content/toml_reader.hpp"
#include <fmt/format.h>

namespace kladfall {

bool LevelProgress::improve(const LevelProgress& later) {
    medals = {medals.finished || later.medals.finished, medals.all_gold || later.medals.all_gold,
              medals.under_par || later.medals.under_par};
    skipped = (skipped || later.skipped) && !medals.finished;
    const bool faster = later.best && (!best || later.edition != edition || *later.best < *best);
    if (faster) {
        best = later.best;
        edition = later.edition;
    }
    return faster;
}

std::string edition_of(std::string_view level_text) {
    std::string text(level_text.substr(0, level_text.find_last_not_of('\n') + 1));
    if (const std::size_t nudge = text.find("\nnudge = "); nudge != std::string::npos) {
        text.erase(nudge, text.find('\n', nudge + 1) - nudge);
    }
    return fmt::format("{:016x}", hash_of_text(text));
}

LevelProgress progress_of(const Level& level, std::string_view level_text, const World& world,
                          bool assisted) {
    if (world.outcome != Outcome::won || world.tampered) {
        return {};
    }
    if (assisted) {
        return {.skipped = true};
    }
    return {{true, world.gold() == world.gold_total(),
             !world.rewound && level.par && world.tick <= *level.par},
            world.rewound ? std::nullopt : std::optional(world.tick),
            edition_of(level_text)};
}

std::vector<Diagnostic> read_progress(std::string_view bytes, std::string file,
                                      Progress& progress) {
    const auto read = [&](TableReader& top, std::string_view /*text*/) {
        top.require({"format"});
        for (TableReader& entry : top.tables("level")) {
            entry.require({"key"});
            const LevelProgress result{{entry.flag("finished").value_or(false),
                                        entry.flag("all_gold").value_or(false),
                                        entry.flag("under_par").value_or(false)},
                                       entry.integer("best_ticks", {1, 1'000'000'000}),
                                       entry.text("edition").value_or(""),
                                       entry.flag("skipped").value_or(false)};
            if (const std::optional<std::string> key = entry.text("key")) {
                progress[*key].improve(result);
            }
            entry.reject_unknown_keys();
        }
        return true;
    };
    return read_toml<bool>(bytes, std::move(file), progress_format, read).diagnostics;
}

std::string progress_text(const Progress& progress) {
    std::string text = fmt::format("format = {}\n", progress_format);
    for (const auto& [key, result] : progress) {
        const Medals& medals = result.medals;
        text +=
            fmt::format("\n[[level]]\nkey = {}\nfinished = {}\nall_gold = {}\nunder_par = {}\n",
                        string_literal(key), medals.finished, medals.all_gold, medals.under_par);
        text += result.skipped ? "skipped = true\n" : "";
        if (result.best) {
            text += fmt::format("best_ticks = {}\nedition = {}\n", *result.best,
                                string_literal(result.edition));
        }
    }
    return text;
}

} // namespace kladfall
