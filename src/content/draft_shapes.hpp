#pragma once

#include "content/catalog.hpp"
#include "content/draft.hpp"
#include "content/level.hpp"

namespace kladfall {

/// Where a `[[block]]` of a draft is and what it looks like, as far as its keys can be made out.
[[nodiscard]] BlockSpec shape_of(const Draft::Entry& block, const Catalog& catalog);

/// A `[[window]]`'s rectangle, in px.
[[nodiscard]] inline Rect window_rect(const Draft::Entry& window) {
    return Rect::sized(to_vec(window.get<Draft::Pair>("at")) * tile_size,
                       to_vec(window.get<Draft::Pair>("size")) * tile_size);
}

/// One number for a square that has a picture of its own, else the pair.
[[nodiscard]] Draft::Value size_value(Vec2 size);

} // namespace kladfall
