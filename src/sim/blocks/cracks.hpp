#pragma once

#include "physics/space.hpp"

#include <optional>
#include <span>
#include <vector>

namespace kladfall {

/// The tip of a crack that runs through a structure, one tile a tick, until its energy is spent.
struct Crack {
    BodyId member{}; ///< the next to break
    Vec2 point;      ///< these two are in that member's frame
    Vec2 direction;
    float energy = 0; ///< J
};

/// A structure that lands flat is struck on many members at once, each with the energy of the
/// whole. This keeps a few of those impacts, well apart, and shares the energy among them. It
/// leaves the impacts on lone blocks as they are.
[[nodiscard]] std::vector<Impact> thin_out_impacts(const Space& space, std::vector<Impact> impacts);

/// The crack that an impact on a member starts. It leans to one side of the blow.
[[nodiscard]] Crack crack_from(const Space& space, const Impact& impact);

/// The crack as it enters the next member of a structure, from `point` of one that has just gone.
/// Absent where it runs out into the open.
[[nodiscard]] std::optional<Crack> crack_beyond(const Space& space, StructureId structure,
                                                Vec2 point, Vec2 direction, float energy);

} // namespace kladfall
