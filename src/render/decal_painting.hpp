#pragma once

#include "content/decal_styles.hpp"
#include "render/images.hpp"

namespace kladfall {

/// One decal as a frame shows it.
struct DecalView {
    const DecalMaterial& material;
    Pose pose;            ///< in the arena
    float half_width = 0; ///< px
    float opacity = 1;    ///< before the material's own
    bool coats = false;   ///< shows only over what has been painted already
    int variant = 0;
    float turned = 0; ///< as in `Paint`
};

/// Paints the part of it that lies in `patch`, with its relief and gloss.
void paint_decal(Raster& target, Vec2 corner, PolygonView patch, const DecalView& decal,
                 Images& images);

/// Changes whenever the material's look does.
[[nodiscard]] std::uint64_t signature_of(const DecalMaterial& material);

} // namespace kladfall
