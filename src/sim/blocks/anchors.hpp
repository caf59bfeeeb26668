#pragma once

#include "physics/space.hpp"

#include <span>

namespace kladfall {

/// Frees each clump of anchored blocks beside the `disturbed` areas that no longer holds on to
/// the terrain anywhere. A tunnel's roof stays up; a lump cut loose all round falls.
void release_loose_anchors(Space& space, std::span<const Rect> disturbed);

} // namespace kladfall
