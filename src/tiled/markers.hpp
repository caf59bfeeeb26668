#pragma once

#include "tiled/meaning.hpp"

namespace kladfall {

// For this folder only: joints, finds, mounts, signs and decals as Tiled's objects. A hinge, a
// find, a mount and a sign are points, the other joints are lines, and a decal is a square.

/// The kind of entry that an object of this class and outline is, if it is one of those.
[[nodiscard]] std::optional<Draft::Kind> marker_kind(std::string_view class_name,
                                                     TiledOutline outline);

/// Nothing if it has been refused.
[[nodiscard]] std::optional<TiledFigure> marker_of(Draft::Kind kind, TiledTraits traits,
                                                   TiledOutline outline, TiledShape shape,
                                                   const TiledSubject& subject);

/// Gives a marker the keys that put it where its shape is.
void place_marker(TiledFigure& marker);

/// The other way. A point has neither a size nor points.
[[nodiscard]] TiledShape marker_shape(Draft::Kind kind, const Draft::Entry& entry);

inline constexpr std::array<std::string_view, 4> marker_geometry_keys{"at", "to", "half_width",
                                                                      "angle"};

} // namespace kladfall
