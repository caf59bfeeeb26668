#pragma once

#include "render/viewport.hpp"
#include "solver/route.hpp"
#include "ui/page.hpp"

namespace kladfall {

/// The runner's way in dots, from cool to gold, with its shots and pushes; and GBot's as a green
/// line, with a cross at each cut.
void draw_route(const Page& page, const Viewport& view, const RouteTrace& route);

/// What those signs mean, for the ones that this route has.
[[nodiscard]] std::string legend_of(const RouteTrace& route);

} // namespace kladfall
