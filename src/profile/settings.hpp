#pragma once

#include "base/diagnostic.hpp"
#include "base/random.hpp"
#include "effects/size_rule.hpp"
#include "input/controls.hpp"
#include <functional>

namespace kladfall {

inline constexpr int settings_format = 1;

/// What a player has chosen. Numbers are in percent.
struct Settings {
    bool full_screen = false;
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

/// One setting, for the file and the menu alike: a switch, a percentage or one of `names`.
struct Option {
    std::string_view key;
    std::string_view label;
    std::string_view help;
    std::function<int()> get;
    std::function<void(int)> set;
    Range<int> limits{0, 1};
    int step = 1;
    std::span<const std::string_view> names;

    [[nodiscard]] bool is_percentage() const { return step > 1; }
};

/// They refer to `settings`.
[[nodiscard]] std::vector<Option> options_of(Settings& settings);

/// Takes each value that is good, whatever else is wrong. Gives the faults.
[[nodiscard]] std::vector<Diagnostic> read_settings(std::string_view bytes, std::string file,
                                                    Settings& settings);
[[nodiscard]] std::string settings_text(Settings settings);

} // namespace kladfall
