#pragma once

#include "audio/effect_bus.hpp"
#include "base/random.hpp"
#include "base/rect.hpp"
#include "base/units.hpp"
#include "effects/cue.hpp"
#include <algorithm>

namespace kladfall {

/// How a cue sounds to one who sees `view` of the arena: panned, fainter out of view, and a little
/// off its pitch, so that no two hits are the same. It has no samples yet.
[[nodiscard]] inline EffectBus::Voice voice_for(const Cue& cue, Rect view, Random& random) {
    constexpr float earshot = 12 * tile_size;
    const Vec2 at = cue.position.value_or(view.centre());
    const float pan = std::clamp((at.x - view.centre().x) / view.size().x, -0.5F, 0.5F) * 1.3F;
    const float level = cue.volume * std::max(1 - length(at - view.nearest_to(at)) / earshot, 0.0F);
    return {.pitch = cue.position ? random.between(0.93F, 1.07F) : 1,
            .left = level * std::min(1 - pan, 1.0F),
            .right = level * std::min(1 + pan, 1.0F)};
}

} // namespace kladfall
