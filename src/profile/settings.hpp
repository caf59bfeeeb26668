#pragma once

#include "base/diagnostic.hpp"
#include "base/random.hpp"
#include "effects/size_rule.hpp"
#include "input/controls.hpp"
#include <functional>

namespace kladfall {

inline constexpr int settings_format = 2;

inline constexpr Range<int> window_sides{200, 16'384}; ///< points

/// What a player has chosen. Numbers are in percent, but for the window's size.
struct Settings {
    bool full_screen = false;
    int window_width = 1280;
    int window_height = 720;
    bool vsync = true;
    int music_volume = 80;
    int effects_volume = 100;
    Detail detail = default_detail;
    bool shake = true;
    bool flashes = true;
    bool blood = true;
    bool high_contrast = false;
    int game_speed = 100;
    bool ghost = true;
    bool rumble = true;
    int dead_zone = 20;
    Seating players = Seating::solo;
    Bindings bindings;

    bool operator==(const Settings&) const = default;
};

/// One setting, for the file and the menu alike: a switch, a number or one of `names`.
struct Option {
    std::string_view key;
    std::string_view label; ///< without one it is not in the menu
    std::string_view help;
    std::function<int()> get;
    std::function<void(int)> set;
    Range<int> limits{0, 1};
    int step = 1;
    std::span<const std::string_view> names;

    [[nodiscard]] bool is_number() const { return names.empty() && limits.high > 1; }
};

/// They refer to `settings`.
[[nodiscard]] std::vector<Option> options_of(Settings& settings);

/// Makes in `target` just the changes that led from `before` to `after`.
void copy_changes(Settings before, Settings after, Settings& target);

/// Takes each value that is good, whatever else is wrong. Gives the faults.
[[nodiscard]] std::vector<Diagnostic> read_settings(std::string_view bytes, std::string file,
                                                    Settings& settings);
[[nodiscard]] std::string settings_text(Settings settings);

} // namespace kladfall
