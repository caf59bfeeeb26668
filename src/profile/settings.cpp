#include "profile/settings.hpp"

#include "base/text.hpp"
#include "content/toml_editor.hpp"
#include "content/toml_reader.hpp"
#include <fmt/format.h>
#include <fmt/ranges.h>

namespace kladfall {
namespace {

template <typename Value>
Option option(std::string_view key, std::string_view label, Value& value, std::string_view help,
              Range<int> limits = {0, 1}, int step = 1) {
    return {key,
            label,
            help,
            [&value] { return static_cast<int>(value); },
            [&value](int given) { value = static_cast<Value>(given); },
            limits,
            step};
}

Option among(std::span<const std::string_view> names, Option plain) {
    plain.names = names;
    plain.limits.high = static_cast<int>(names.size()) - 1;
    return plain;
}

std::optional<int> read_option(TableReader& top, const Option& option) {
    if (!option.names.empty()) {
        return top.choice<int>(option.key, option.names);
    }
    if (option.is_number()) {
        return top.integer(option.key, option.limits);
    }
    return top.flag(option.key);
}

/// For an action that is newer than the file: it gets no control that the player has a use for.
void yield_to_the_others(Action newer, Bindings& bindings) {
    std::vector<Control> free = bindings.of(newer);
    std::erase_if(free, [&](Control control) {
        return Bindings(bindings).claim(newer, control).has_value();
    });
    bindings.set(newer, std::move(free));
}

void read_binding(TableReader& keys, Action action, Bindings& bindings) {
    const std::string_view key = info_of(action).key;
    const toml::node* node = keys.find(key);
    if (node == nullptr) {
        return;
    }
    if (!node->is_array()) {
        keys.error(key, fmt::format(R"('{}' must be a list such as ["W", "pad a"])", key));
        return;
    }
    std::vector<Control> controls;
    for (const toml::node& entry : *node->as_array()) {
        const std::string name = entry.value_or(std::string());
        const std::optional<Control> control = parse_control(name);
        if (!control) {
            keys.error(
                key,
                fmt::format(
                    R"({} is no key or button; they look like "Left Shift", "mouse 1", "pad a" and "pad -leftx")",
                    in_quotes(name)));
            return;
        }
        controls.push_back(*control);
    }
    bindings.set(action, std::move(controls));
}

} // namespace

std::vector<Option> options_of(Settings& s) {
    return {
        option("music_volume", "Music", s.music_volume, "", {0, 100}, 10),
        option("effects_volume", "Effects", s.effects_volume, "", {0, 100}, 10),
        option("full_screen", "Full screen", s.full_screen, ""),
        option("window_width", "", s.window_width, "", window_sides),
        option("window_height", "", s.window_height, "", window_sides),
        option("vsync", "Vsync", s.vsync,
               "Waits for the display, so that the picture does not tear"),
        among(detail_names, option("detail", "Detail", s.detail,
                                   "How much rubble may lie about. It never changes who wins.")),
        option("shake", "Screen shake", s.shake, ""),
        option("flashes", "Flashes", s.flashes,
               "Off, warnings glow steadily and hits do not flash"),
        option("blood", "Blood", s.blood, ""),
        option("high_contrast", "High contrast", s.high_contrast,
               "A plain dark wall, and outlines round all that moves"),
        option("game_speed", "Game speed", s.game_speed, "Everything slows alike, the clock too",
               {50, 100}, 10),
        option("ghost", "Ghost", s.ghost, "Your best run, running beside you"),
        option("rumble", "Rumble", s.rumble, ""),
        option("dead_zone", "Stick dead zone", s.dead_zone, "Raise it if a stick drifts", {5, 60},
               5),
        among(seating_names, option("players", "Players", s.players,
                                    "The second player has the arrow keys and the first gamepad")),
    };
}

void copy_changes(Settings before, Settings after, Settings& target) {
    const std::vector<Option> old = options_of(before);
    const std::vector<Option> changed = options_of(after);
    const std::vector<Option> targets = options_of(target);
    for (std::size_t i = 0; i < old.size(); ++i) {
        if (changed[i].get() != old[i].get()) {
            targets[i].set(changed[i].get());
        }
    }
    for (std::size_t i = 0; i < action_count; ++i) {
        if (const auto action = static_cast<Action>(i);
            after.bindings.of(action) != before.bindings.of(action)) {
            target.bindings.set(action, after.bindings.of(action));
        }
    }
}

std::vector<Diagnostic> read_settings(std::string_view bytes, std::string file,
                                      Settings& settings) {
    const auto read = [&](TableReader& top, std::string_view /*text*/) {
        top.require({"format"});
        for (const Option& option : options_of(settings)) {
            option.set(read_option(top, option).value_or(option.get()));
        }
        if (const toml::node* node = top.find("keys"); node != nullptr && node->is_table()) {
            TableReader keys(*node->as_table(), top.report());
            for (std::size_t i = 0; i < action_count; ++i) {
                read_binding(keys, static_cast<Action>(i), settings.bindings);
            }
            if (keys.find(info_of(Action::fast_forward).key) == nullptr) {
                yield_to_the_others(Action::fast_forward, settings.bindings);
            }
            keys.reject_unknown_keys();
        } else if (node != nullptr) {
            top.error("keys", "'keys' is a table; start it with [keys]");
        }
        return true;
    };
    return read_toml<bool>(bytes, std::move(file), settings_format, read).diagnostics;
}

std::string settings_text(Settings settings) {
    std::string text = fmt::format("format = {}\n", settings_format);
    for (const Option& option : options_of(settings)) {
        const int value = option.get();
        std::string literal =
            option.is_number() ? std::to_string(value) : fmt::to_string(value != 0);
        if (!option.names.empty()) {
            literal = string_literal(option.names[value]);
        }
        text += fmt::format("{} = {}\n", option.key, literal);
    }
    text += "\n[keys]\n";
    for (std::size_t i = 0; i < action_count; ++i) {
        std::vector<std::string> names;
        for (const Control control : settings.bindings.of(static_cast<Action>(i))) {
            names.push_back(string_literal(to_string(control)));
        }
        text +=
            fmt::format("{} = [{}]\n", info_of(static_cast<Action>(i)).key, fmt::join(names, ", "));
    }
    return text;
}

} // namespace kladfall
