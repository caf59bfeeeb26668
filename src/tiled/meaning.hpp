#pragma once

#include "tiled/contents.hpp"
#include "tiled/drawn_tile.hpp"

namespace kladfall {

// For this folder only: what the things that Tiled draws are in the game.

/// A class and properties, with those that are inherited.
struct TiledTraits {
    std::string class_name;
    Draft::Entry properties;
};

/// A tile of a block's letter gives a `block`, and any other a letter in the cell under its middle.
/// The letter is '.' if it has been refused.
[[nodiscard]] TiledBrush brush_of(TiledTraits traits, const DrawnTile& drawn,
                                  const TiledSubject& subject, const Catalog& catalog);

enum class TiledOutline : std::uint8_t { rectangle, ellipse, polygon, polyline, point };

/// Nothing if it has been refused.
[[nodiscard]] std::optional<TiledFigure> figure_of(TiledTraits traits, TiledOutline outline,
                                                   TiledShape shape, const TiledSubject& subject,
                                                   const Catalog& catalog);

} // namespace kladfall
