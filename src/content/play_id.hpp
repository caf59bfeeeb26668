#pragma once

#include "content/catalog.hpp"
#include "content/level.hpp"

namespace kladfall {

/// A hash of all that affects how a level plays: its map and its things, and the figures of the
/// materials, actors and weapons that it uses. Texts and looks are left out. Players' records are
/// kept under it, so it must never change for a level that a release could read: a new key may
/// enter it only where a level uses that key.
[[nodiscard]] std::string play_id(const Level& level, const Catalog& catalog);

/// A short digest of where a level's things are, by which a changed level can still be known.
[[nodiscard]] std::string layout_sketch(const Level& level);
/// Whether about half of the things in two sketches, or more, are in the same places.
[[nodiscard]] bool are_alike(std::string_view sketch, std::string_view other);

} // namespace kladfall
