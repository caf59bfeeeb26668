#pragma once

// For this folder only: no other layer sees a Box2D type, or a metre.

#include "base/units.hpp"
#include "base/vec2.hpp"

#include <box2d/box2d.h>

namespace kladfall {

inline b2Vec2 to_metres(Vec2 px) {
    return {px.x / tile_size, px.y / tile_size};
}

inline Vec2 to_px(b2Vec2 metres) {
    return {metres.x * tile_size, metres.y * tile_size};
}

} // namespace kladfall
