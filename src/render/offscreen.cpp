#include "render/offscreen.hpp"

namespace kladfall {

Offscreen::Offscreen(Vec2 size)
    : surface_(or_throw(SDL_CreateRGBSurfaceWithFormat(0, static_cast<int>(size.x),
                                                       static_cast<int>(size.y), 32,
                                                       SDL_PIXELFORMAT_RGB888),
                        "create a picture")),
      renderer_(or_throw(SDL_CreateSoftwareRenderer(surface_.get()), "create a renderer")) {}

Raster Offscreen::picture() const {
    Raster raster(surface_->w, surface_->h);
    SDL_RenderReadPixels(renderer_.get(), nullptr, SDL_PIXELFORMAT_RGBA32, raster.pixels.data(),
                         raster.width * static_cast<int>(sizeof(Colour)));
    return raster;
}

} // namespace kladfall
