#include "render/piece_faces.hpp"

#include "base/hasher.hpp"
#include "render/decal_painting.hpp"
#include "render/sheets.hpp"

#include <algorithm>

namespace kladfall {
namespace {

/// Rubble is dimmer than what bears, and each piece differs, so that a heap reads as pieces.
float brightness(const PieceView& piece) {
    if (piece.fragment->bears()) {
        return 1;
    }
    const Lineage& lineage = piece.fragment->lineage;
    Random own(mixed(lineage.path, static_cast<std::uint64_t>(lineage.root) << 8U | lineage.bits));
    return 1 - piece.settled * own.between(0.12F, 0.4F);
}

/// Whether a point just outside a joined piece, in its frame, is in the same hill or structure.
bool is_seam(const Space& blocks, const Body& block, Vec2 outside) {
    const Vec2 point = block.motion.pose.to_world(outside);
    if (!block.member) {
        const Body* other = blocks.at(point);
        return other != nullptr && other->mobility == Mobility::fixed;
    }
    return std::ranges::any_of(block.neighbours(), [&](BodyId id) {
        return contains(blocks.find(id)->world_outline, point);
    });
}

/// Calls `visit(edge, from, to)` for each stretch of the outline that is no seam, in the piece's
/// frame.
template <typename Visit>
void for_each_open_stretch(const Space& blocks, const PieceView& piece, Visit visit) {
    const Polygon& outline = piece.fragment->outline;
    for (std::size_t i = 0; i < outline.size(); ++i) {
        const Vec2 edge = next_corner(outline, i) - outline[i];
        const int stretches =
            piece.is_joined() ? std::max(static_cast<int>(length(edge) / tile_size), 1) : 1;
        const Vec2 stretch = edge / static_cast<float>(stretches);
        for (int n = 0; n < stretches; ++n) {
            const Vec2 from = outline[i] + stretch * static_cast<float>(n);
            if (!piece.is_joined() ||
                !is_seam(blocks, *piece.block, from + stretch / 2 + outward_normal(outline, i))) {
                visit(i, from, from + stretch);
            }
        }
    }
}

/// The picture that a level has stretched over a block, as it lies on one of that block's pieces.
std::optional<Paint> own_picture(const Level& level, const Fragment& fragment, Pose pose,
                                 Images& images) {
    const auto root = static_cast<std::size_t>(fragment.lineage.root);
    const std::optional<std::size_t> index =
        root < level.blocks.size() ? level.blocks[root].picture : std::nullopt;
    if (!index || level.pictures[*index].file.empty()) {
        return std::nullopt;
    }
    const BlockSpec& block = level.blocks[root];
    const BlockPicture& picture = level.pictures[*index];
    const Pose start{block.corner + centroid(block.outline), block.angle};
    const Pixels size = Pixels::nearest(picture.size);
    const auto& [raster, opaque] =
        images.stretched(picture.file, std::max(size.x, 1), std::max(size.y, 1));
    return Paint{
        .picture = &raster,
        .source = {0, 0, raster.width, raster.height},
        .pose = {pose.position, pose.angle - block.angle + picture.pose.angle},
        .origin = picture.pose.to_local(start.to_world(fragment.picture_centre - start.position)),
        .opaque = opaque};
}

/// Light comes from the top left.
Colour edge_colour(Vec2 normal) {
    const float light = dot(normal, normalised({-0.45F, -1}));
    return light > 0.2F ? Colour{255, 244, 220}.faded(0.4F * light)
                        : Colour{18, 10, 24}.faded(0.6F);
}

/// Which of three pictures of damage shows a stage, from 1. 0 for none.
int wear_picture(int stage, int stages) {
    return (stage * 3 + stages - 1) / stages;
}

} // namespace

std::uint64_t seams_of(const Space& blocks, const PieceView& piece) {
    std::uint64_t signature = 1;
    for_each_open_stretch(blocks, piece, [&](std::size_t /*edge*/, Vec2 from, Vec2 /*to*/) {
        signature = mixed(signature, {from.x, from.y});
    });
    return signature;
}

void FacePainter::paint() const {
    if (piece.fragment->prop) {
        paint_prop();
        paint_marks();
        return;
    }
    paint_picture();
    paint_wear();
    paint_marks();
    if (!piece.fragment->smaller_than(8)) {
        paint_edges();
    }
}

/// Its sheet is a row of square frames, from whole to spent.
void FacePainter::paint_prop() const {
    const Fragment& fragment = *piece.fragment;
    const Raster& sheet = brush.images.raster(game.catalog->materials[fragment.material].texture);
    const int side = std::min(sheet.width, sheet.height);
    const int frame =
        std::min(wear_picture(fragment.destructible.stage(), fragment.destructible.stages),
                 sheet.width / side - 1);
    const auto half = static_cast<float>(side) / 2;
    paint_polygon(brush.target, brush.corner, area,
                  {.picture = &sheet,
                   .source = {frame * side, 0, side, side},
                   .pose = pose,
                   .origin = {half, half},
                   .opaque = true});
}

/// The material shows where the level gives the block no picture, or that is clear.
void FacePainter::paint_picture() const {
    const Fragment& fragment = *piece.fragment;
    const Colour tint = Colour{}.dimmed(brightness(piece));
    std::optional<Paint> own = own_picture(game.level, fragment, pose, brush.images);
    if (!own || !own->opaque) {
        const Raster& sheet = brush.images.sheet(game.catalog->materials[fragment.material].texture,
                                                 texture_sheet.x, texture_sheet.y);
        paint_polygon(brush.target, brush.corner, area,
                      {.picture = &sheet,
                       .source = sheet::block_face(fragment.face),
                       .pose = pose,
                       .origin = fragment.picture_centre,
                       .repeats = fragment.face == 0,
                       .tint = tint,
                       .opaque = true});
    }
    if (own) {
        own->tint = tint;

        paint_polygon(brush.target, brush.corner, area, *own);
    }
}

/// A child is whole, but shows its parent's damage until it has settled.
void FacePainter::paint_wear() const {
    constexpr int side = wear_sheet.y;
    const Fragment& fragment = *piece.fragment;
    const int own = fragment.destructible.stage();
    const float opacity = own > 0 ? 1 : 1 - piece.settled;
    const int picture =
        wear_picture(own > 0 ? own : fragment.parent_stage, fragment.destructible.stages);
    const std::string& wear = game.catalog->materials[fragment.material].wear;
    if (picture > 0 && opacity > 0 && !wear.empty()) {
        paint_polygon(brush.target, brush.corner, area,
                      {.picture = &brush.images.sheet(wear, wear_sheet.x, side),
                       .source = {(picture - 1) * side, 0, side, side},
                       .pose = pose,
                       .origin = fragment.picture_centre,
                       .repeats = true,
                       .tint = Colour{}.faded(opacity)});
    }
}

void FacePainter::paint_marks() const {
    const Fragment& fragment = *piece.fragment;
    const Pose picture{pose.to_world(-fragment.picture_centre), pose.angle};
    // A prop's picture may reach beyond its shape.
    const Polygon surface =
        fragment.prop ? transformed(fragment.outline, pose) : Polygon(area.begin(), area.end());
    for (const Decal* decal : marks) {
        if (const Polygon patch = may_lie_on(*decal, fragment)
                                      ? intersection(surface, transformed(decal->quad(), picture))
                                      : Polygon{};
            !patch.empty()) {
            paint_decal(brush.target, brush.corner, patch,
                        {.material = game.catalog->decals.materials[decal->material],
                         .pose = {picture.to_world(decal->pose.position),
                                  picture.angle + decal->pose.angle},
                         .half_width = decal->half_width,
                         .opacity = game.effects.decals.opacity(*decal),
                         .coats = true,
                         .variant = decal->variant,
                         .turned = turned},
                        brush.images);
        }
    }
}

/// Each band reaches outside too, so that it has no gaps once the piece is turned.
void FacePainter::paint_edges() const {
    constexpr float outside = 1.5F;
    const float inside = piece.is_joined() ? 2 : 1;
    for_each_open_stretch(
        game.world.blocks.space(), piece, [&](std::size_t edge, Vec2 from, Vec2 to) {
            const bool fresh = edge < 32 && (piece.fragment->fresh_edges >> edge & 1U) != 0;
            const Vec2 normal = outward_normal(piece.fragment->outline, edge);
            const Colour colour =
                edge_colour(rotated(normal, turned)).faded(fresh ? piece.settled : 1);
            const std::array band{
                pose.to_world(from + normal * outside), pose.to_world(to + normal * outside),
                pose.to_world(to - normal * inside), pose.to_world(from - normal * inside)};
            if (colour.a > 0) {
                paint_polygon(brush.target, brush.corner, band, {.tint = colour});
            }
        });
}

} // namespace kladfall
