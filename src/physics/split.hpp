#pragma once

#include "physics/piece.hpp"

namespace kladfall {

/// The split rule of both worlds. The children tile their parent exactly, share its mass and its
/// picture by area, and move as their point on it moved, so nothing jumps and momentum is kept.
/// A concave block first comes apart at its inner corners, whatever its style. A prop has no
/// children.
[[nodiscard]] std::vector<Piece> split(const Piece& parent, Vec2 hit);

} // namespace kladfall
