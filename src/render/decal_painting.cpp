#include "render/decal_painting.hpp"

#include "base/hasher.hpp"

namespace kladfall {

void paint_decal(Raster& target, Vec2 corner, PolygonView patch, const DecalView& decal,
                 Images& images) {
    const DecalMaterial& material = decal.material;
    const auto layer = [&](const std::string& image, bool relief) {
        const float width = 2 * decal.half_width;
        const float shrink = static_cast<float>(images.raster(image).width) /
                             static_cast<float>(material.variants) / width;
        const Raster& picture =
            images.raster(image, static_cast<int>(std::log2(std::max(shrink, 1.0F))));
        const int side = std::max(picture.width / material.variants, 1);
        const int left = std::min(decal.variant % material.variants * side, picture.width - side);
        const Vec2 size{static_cast<float>(side), static_cast<float>(picture.height)};
        paint_polygon(target, corner, patch,
                      {.picture = &picture,
                       .source = {left, 0, side, picture.height},
                       .pose = decal.pose,
                       .origin = size / 2,
                       .density = size.x / width,
                       .tint = Colour{}.faded(decal.opacity * material.opacity),
                       .relief = relief,
                       .turned = decal.turned,
                       .coats = decal.coats});
    };
    layer(material.texture, false);
    if (material.show_relief && !material.relief.empty()) {
        layer(material.relief, true);
    }
    if (material.show_gloss && !material.gloss.empty()) {
        layer(material.gloss, false);
    }
}

std::uint64_t signature_of(const DecalMaterial& material) {
    const std::hash<std::string> text;
    const std::uint64_t overlays = mixed(material.show_relief ? text(material.relief) : 0,
                                         material.show_gloss ? text(material.gloss) : 0);
    return mixed(mixed(text(material.texture), overlays),
                 {material.opacity, static_cast<float>(material.variants)});
}

} // namespace kladfall
