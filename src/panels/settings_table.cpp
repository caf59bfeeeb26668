#include "panels/settings_table.hpp"

#include <fmt/format.h>

namespace kladfall {

std::vector<Setting> settings_table(EffectSettings& settings) {
    using enum Setting::Group;
    SizeLimits& limits = settings.size;
    return {
        {"block_budget",
         size,
         &limits.block_budget,
         {0, 200'000},
         "from this many blocks on, the minimum size doubles"},
        {"fast_fps", size, &limits.fast_fps, {1, 240}, "above this frame rate it halves"},
        {"slow_fps", size, &limits.slow_fps, {1, 240}, "below this one it doubles"},
        {"critical_fps",
         size,
         &limits.critical_fps,
         {1, 240},
         "at this one or less it may reach 32 px"},
        {"size_floor", size, &limits.floor, {4, 32}, "it is never under this many px"},
        {"extra_load",
         size,
         &settings.extra_load,
         {0, 100},
         "ms wasted in each frame, to try the governor"},
        {"debris_cap",
         debris,
         &settings.debris.capacity,
         {0, 10'000},
         "the most pieces of debris that live"},
        {"debris_lifetime",
         debris,
         &settings.debris.lifetime_multiplier,
         {0, 100},
         "scales how long they last"},
        {"decal_cap",
         decals,
         &settings.decals.capacity,
         {0, 8192},
         "the size of the pool of decals"},
        {"decal_hold", decals, &settings.decals.hold_seconds, {0, 3600}, "seconds at full opacity"},
        {"decal_fade",
         decals,
         &settings.decals.fade_seconds,
         {0, 3600},
         "seconds that the fade then takes"},
        {"blood", decals, &settings.blood, {0, 1}, "whether wounds leave blood"},
    };
}

std::string value_text(const Setting& setting) {
    if (const auto* flag = std::get_if<bool*>(&setting.value)) {
        return **flag ? "on" : "off";
    }
    return std::visit([](const auto* value) { return fmt::to_string(*value); }, setting.value);
}

} // namespace kladfall
