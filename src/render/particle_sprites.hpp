#pragma once

#include "effects/particles.hpp"
#include "render/painter.hpp"

namespace kladfall {

void draw_particles(const Painter& painter, const Particles& particles, float blend, bool flashes);

} // namespace kladfall
