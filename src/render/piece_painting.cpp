#include "render/piece_painting.hpp"

#include "render/chunk_layer.hpp"

namespace kladfall {
namespace {

/// The layout of a material's sheet; tools/art/README.md shows it.
constexpr int sheet_width = 512;
constexpr int sheet_height = 384;

Box face_in_sheet(int side) {
    switch (side) {
    case 256: return {256, 0, 256, 256};
    case 128: return {0, 256, 128, 128};
    case 64: return {128, 256, 64, 64};
    case 32: return {192, 256, 32, 32};
    default: return {0, 0, 256, 256};
    }
}

/// Rubble is dimmer than what bears, and each piece differs, so that a heap reads as pieces.
float brightness(const PieceView& piece) {
    if (piece.fragment->bears()) {
        return 1;
    }
    const Lineage& lineage = piece.fragment->lineage;
    Random own(mixed(lineage.path, static_cast<std::uint64_t>(lineage.root) << 8U | lineage.bits));
    return 1 - piece.settled * own.between(0.12F, 0.4F);
}

bool anchored_at(const Space& blocks, Vec2 point) {
    return std::ranges::any_of(blocks.near({point, point}), [&](const Body* body) {
        return body->mobility == Mobility::fixed && contains(body->world_outline, point);
    });
}

/// Light comes from the top left.
Colour edge_colour(Vec2 normal) {
    const float light = dot(normal, normalised({-0.45F, -1}));
    return light > 0.2F ? Colour{255, 244, 220}.faded(0.4F * light)
                        : Colour{18, 10, 24}.faded(0.6F);
}

} // namespace

void PiecePainter::paint(const PieceView& piece) const {
    const Fragment& fragment = *piece.fragment;
    const Polygon shape = transformed(fragment.outline, piece.pose);
    const Material& material = game.catalog->materials[fragment.material];
    paint_polygon(target, corner, shape,
                  {.picture = &images.sheet(material.texture, sheet_width, sheet_height),
                   .source = face_in_sheet(fragment.face),
                   .pose = piece.pose,
                   .origin = fragment.picture_centre,
                   .repeats = fragment.face == 0,
                   .tint = Colour{}.dimmed(brightness(piece)).faded(piece.opacity)});

    const Pose picture{piece.pose.to_world(-fragment.picture_centre), piece.pose.angle};
    for (const Decal& decal : game.effects.decals.active()) {
        if (const Polygon patch = patch_on(decal, fragment); !patch.empty()) {
            paint_patch(decal, transformed(patch, picture),
                        {picture.to_world(decal.pose.position), picture.angle + decal.pose.angle},
                        piece.opacity);
        }
    }
    if (!fragment.smaller_than(8)) {
        paint_edges(piece, shape);
    }
}

void PiecePainter::paint_edges(const PieceView& piece, PolygonView shape) const {
    for (std::size_t i = 0; i < shape.size(); ++i) {
        const bool fresh = i < 32 && (piece.fragment->fresh_edges >> i & 1U) != 0;
        const Vec2 normal = outward_normal(shape, i);
        const Colour colour =
            edge_colour(normal).faded(piece.opacity * (fresh ? piece.settled : 1));
        // An anchored block is part of a hill: only the stretches that face the air are edged.
        const Vec2 edge = next_corner(shape, i) - shape[i];
        const int stretches =
            piece.anchored ? std::max(static_cast<int>(length(edge) / tile_size), 1) : 1;
        const Vec2 stretch = edge / static_cast<float>(stretches);
        const Vec2 depth = normal * (piece.anchored ? -2.0F : -1.0F);
        for (int n = 0; n < stretches; ++n) {
            const Vec2 from = shape[i] + stretch * static_cast<float>(n);
            if (!piece.anchored ||
                !anchored_at(game.world.blocks.space(), from + stretch / 2 + normal)) {
                const std::array band{from, from + stretch, from + stretch + depth, from + depth};
                paint_polygon(target, corner, intersection(shape, band), {.tint = colour});
            }
        }
    }
}

void PiecePainter::paint(const Decal& decal) const {
    for (const Polygon& patch : patches_in_arena(decal, game.world.arena)) {
        paint_patch(decal, patch, decal.pose, 1);
    }
}

void PiecePainter::paint_patch(const Decal& decal, PolygonView patch, Pose pose,
                               float opacity) const {
    const DecalMaterial& material = game.catalog->decals.materials[decal.material];
    const float width = 2 * decal.half_width;
    const float shrink = static_cast<float>(images.raster(material.texture).width) / width;
    const Raster& picture =
        images.raster(material.texture, static_cast<int>(std::log2(std::max(shrink, 1.0F))));
    const Vec2 size{static_cast<float>(picture.width), static_cast<float>(picture.height)};
    paint_polygon(
        target, corner, patch,
        {.picture = &picture,
         .source = {0, 0, picture.width, picture.height},
         .pose = pose,
         .origin = size / 2,
         .density = size.x / width,
         .tint = Colour{}.faded(opacity * material.opacity * game.effects.decals.opacity(decal))});
}

} // namespace kladfall
