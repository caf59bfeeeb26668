#pragma once

#include "render/images.hpp"

namespace kladfall {

/// A renderer that draws into memory, and needs no display.
class Offscreen {
public:
    explicit Offscreen(Vec2 size);

    [[nodiscard]] SDL_Renderer& renderer() const { return *renderer_; }
    /// What has been drawn so far.
    [[nodiscard]] Raster picture() const;

private:
    SurfaceHandle surface_;
    RendererHandle renderer_;
};

} // namespace kladfall
