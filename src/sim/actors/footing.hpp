#pragma once

#include "sim/actors/obstacles.hpp"
#include "sim/actors/walker.hpp"

namespace kladfall {

struct Floor {
    float drop = 0; ///< px below the feet; negative for a bridge a step above them
    Vec2 normal{0, -1};
    std::optional<BodyId> block;

    /// Past about 53 degrees a walker slides off.
    [[nodiscard]] bool steep() const { return normal.y > -0.6F; }
};

/// Which of the floors that are not solid count. Bridges do unless the walker is falling.
enum class LadderTops : std::uint8_t { carry, ignored };

/// The nearest floor within `reach` px below the walker.
[[nodiscard]] std::optional<Floor> floor_below(const Walker& walker, float reach, LadderTops tops,
                                               const Obstacles& obstacles);

[[nodiscard]] bool touches_ladder(Rect box, const Arena& arena);

} // namespace kladfall
