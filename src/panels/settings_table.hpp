#pragma once

#include "effects/effects.hpp"

#include <variant>

namespace kladfall {

/// One figure that the console and the panels can change while playing.
struct Setting {
    enum class Group : std::uint8_t { size, debris, decals };

    std::string_view name;
    Group group = Group::size;
    std::variant<int*, float*, bool*> value;
    Range<float> limits;
    std::string_view help;
};

/// All of them, pointing into `settings`.
[[nodiscard]] std::vector<Setting> settings_table(EffectSettings& settings);
[[nodiscard]] std::string value_text(const Setting& setting);

} // namespace kladfall
