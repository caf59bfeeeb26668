#include "render/piece_painting.hpp"

#include "base/hasher.hpp"
#include "render/chunk_layer.hpp"
#include "render/decal_painting.hpp"
#include "render/sheets.hpp"

namespace kladfall {
namespace {

/// The layout of a material's sheet; tools/art/README.md shows it.
constexpr int sheet_width = 512;
constexpr int sheet_height = 384;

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
    const Body* body = blocks.at(point);
    return body != nullptr && body->mobility == Mobility::fixed;
}

/// Whether a stretch of an edge lies against another block of the same hill or structure.
bool is_seam(const Space& blocks, const PieceView& piece, Vec2 outside) {
    if (piece.member == nullptr) {
        return piece.anchored && anchored_at(blocks, outside);
    }
    const Vec2 point = piece.member->motion.pose.to_world(piece.pose.to_local(outside));
    return std::ranges::any_of(piece.member->neighbours(), [&](BodyId id) {
        return contains(blocks.find(id)->world_outline, point);
    });
}

/// A block at rest sinks a fraction of a pixel into its floor, which must not smear its picture.
float steadied(float angle, float size) {
    const float upright = nearest_right_angle(angle);
    return std::abs(angle - upright) * size < 0.25F ? upright : angle;
}

/// The picture that a level has stretched over a block, as it lies on one of that block's pieces.
struct OwnPicture {
    const Raster* raster = nullptr;
    bool opaque = false;
    Pose pose;
    Vec2 origin;
};

std::optional<OwnPicture> own_picture(const Level& level, const PieceView& piece, Images& images) {
    const auto root = static_cast<std::size_t>(piece.fragment->lineage.root);
    const std::optional<std::size_t> index =
        root < level.blocks.size() ? level.blocks[root].picture : std::nullopt;
    if (!index || level.pictures[*index].file.empty()) {
        return std::nullopt;
    }
    const BlockSpec& block = level.blocks[root];
    const BlockPicture& picture = level.pictures[*index];
    const Pose start{block.corner + centroid(block.outline), block.angle};
    const Pixels size = Pixels::nearest(picture.size);
    const Images::Stretched& image =
        images.stretched(picture.file, std::max(size.x, 1), std::max(size.y, 1));
    return OwnPicture{
        &image.raster,
        image.opaque,
        {piece.pose.position, piece.pose.angle - block.angle + picture.pose.angle},
        picture.pose.to_local(start.to_world(piece.fragment->picture_centre - start.position))};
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

PieceView PieceView::of(const Fragment& fragment, Pose pose, Tick age) {

    pose.angle = steadied(pose.angle, fragment.size());
    const bool placed = fragment.lineage.bits == 0;
    return {&fragment, pose, placed ? 1 : std::min(static_cast<float>(age) / settling_ticks, 1.0F)};
}

PieceView PieceView::of(const Space& space, const Body& block, float blend) {
    const Pose pose = lerp(block.previous, block.motion.pose, blend);
    PieceView view = of(block.fragment, pose, space.age_of(block));
    view.anchored = block.mobility == Mobility::fixed;
    if (block.member) {
        view.member = &block;
        view.pose.angle = steadied(pose.angle, 3 * space.bulk_of(block).size());
    }
    return view;
}

Rect PieceView::extent() const {
    if (fragment->bears()) {
        return bounds(transformed(fragment->outline, pose)).grown(2);
    }
    return Rect::around(pose.position, {fragment->reach, fragment->reach});
}

PiecePainter::PiecePainter(Images& images, const Game& game)
    : images_(&images), game_(&game), sheets_(game.catalog->materials.entries.size()) {
    for (const DecalMaterial& material : game.catalog->decals.materials.entries) {
        decal_looks_.push_back(signature_of(material));
    }
    for (const Decal& decal : game.effects.decals.active()) {
        if (const auto* on = std::get_if<anchor::Block>(&decal.anchor)) {
            Marks& marks = marks_[on->lineage.root];
            marks.decals.push_back(&decal);
            marks.signature = mixed(marks.signature, signature(decal));
        }
    }
}

std::uint64_t PiecePainter::signature(const Decal& decal) const {
    constexpr float fade_steps = 32; // a fade repaints its chunk this often, not on every tick
    return mixed(decal_looks_[static_cast<std::size_t>(decal.material)],
                 {decal.pose.position.x, decal.pose.position.y, decal.pose.angle, decal.half_width,
                  std::ceil(game_->effects.decals.opacity(decal) * fade_steps)});
}

std::uint64_t PiecePainter::signature(RootId root) const {
    const auto found = marks_.find(root);
    return found == marks_.end() ? 0 : found->second.signature;
}

std::uint64_t PiecePainter::signature(const PieceView& piece) const {
    const Fragment& fragment = *piece.fragment;
    const std::uint64_t identity =
        mixed(mixed(fragment.lineage.path, static_cast<std::uint64_t>(fragment.lineage.root)),
              static_cast<std::uint64_t>(fragment.material));
    return mixed(
        mixed(identity, signature(fragment.lineage.root)),
        {piece.pose.position.x, piece.pose.position.y, piece.pose.angle, piece.settled,
         piece.opacity, fragment.mass, fragment.outline[0].x, fragment.destructible.health,
         piece.anchored ? 1.0F : 0.0F,
         piece.member != nullptr ? static_cast<float>(piece.member->neighbours().size()) : -1});
}

void PiecePainter::paint(Raster& target, Vec2 corner, const Decal& decal) {
    for (const Polygon& patch : patches_in_arena(decal, game_->world.arena)) {
        paint_decal(target, corner, patch,
                    {game_->catalog->decals.materials[decal.material], decal.pose, decal.half_width,
                     game_->effects.decals.opacity(decal),
                     std::holds_alternative<anchor::BackWall>(decal.anchor),
                     decal.variant}, // not over its windows
                    *images_);
    }
}

void PiecePainter::paint(Raster& target, Vec2 corner, const PieceView& piece) {
    const Fragment& fragment = *piece.fragment;
    if (fragment.prop) {
        paint_prop(target, corner, piece);
        paint_marks(target, corner, piece);
        return;
    }
    transform_into(shape_, fragment.outline, piece.pose);
    if (piece.member != nullptr) {
        // Members are placed one by one, and their rounding must not open pinholes between them.
        for (Vec2& point : shape_) {
            point += normalised(point - piece.pose.position) * 0.12F;
        }
    }
    paint_face(target, corner, piece);
    paint_wear(target, corner, piece);
    paint_marks(target, corner, piece);
    if (!fragment.smaller_than(8)) {
        paint_edges(target, corner, piece);
    }
}

/// The material shows where the level gives the block no picture, or that is clear.
void PiecePainter::paint_face(Raster& target, Vec2 corner, const PieceView& piece) {
    const Fragment& fragment = *piece.fragment;
    const Colour tint = Colour{}.dimmed(brightness(piece)).faded(piece.opacity);
    const std::optional<OwnPicture> own = own_picture(game_->level, piece, *images_);
    if (!own || !own->opaque) {
        const Raster*& sheet = sheets_[static_cast<std::size_t>(fragment.material)];
        if (sheet == nullptr) {
            sheet = &images_->sheet(game_->catalog->materials[fragment.material].texture,
                                    sheet_width, sheet_height);
        }
        paint_polygon(target, corner, shape_,
                      {.picture = sheet,
                       .source = sheet::block_face(fragment.face),
                       .pose = piece.pose,
                       .origin = fragment.picture_centre,
                       .repeats = fragment.face == 0,
                       .tint = tint});
    }
    if (own) {
        const Raster& picture = *own->raster;
        paint_polygon(target, corner, shape_,
                      {.picture = &picture,
                       .source = {0, 0, picture.width, picture.height},
                       .pose = own->pose,
                       .origin = own->origin,
                       .tint = tint});
    }
}

/// Its sheet is a row of square frames, from whole to spent.
void PiecePainter::paint_prop(Raster& target, Vec2 corner, const PieceView& piece) {
    const Fragment& fragment = *piece.fragment;
    const Raster& sheet = images_->raster(game_->catalog->materials[fragment.material].texture);
    const int side = std::min(sheet.width, sheet.height);
    const int frame =
        std::min(wear_picture(fragment.destructible.stage(), fragment.destructible.stages),
                 sheet.width / side - 1);
    const auto half = static_cast<float>(side) / 2;
    paint_polygon(target, corner,
                  transformed(bounds(fragment.outline).grown(1).corners(), piece.pose),
                  {.picture = &sheet,
                   .source = {frame * side, 0, side, side},
                   .pose = piece.pose,
                   .origin = {half, half},
                   .tint = Colour{}.faded(piece.opacity)});
}

/// A child is whole, but shows its parent's damage until it has settled.
void PiecePainter::paint_wear(Raster& target, Vec2 corner, const PieceView& piece) {
    constexpr int side = 128;
    const Fragment& fragment = *piece.fragment;
    const int own = fragment.destructible.stage();
    const float opacity = own > 0 ? 1 : 1 - piece.settled;
    const int picture =
        wear_picture(own > 0 ? own : fragment.parent_stage, fragment.destructible.stages);
    const std::string& wear = game_->catalog->materials[fragment.material].wear;
    if (picture > 0 && opacity > 0 && !wear.empty()) {
        paint_polygon(target, corner, shape_,
                      {.picture = &images_->sheet(wear, 3 * side, side),
                       .source = {(picture - 1) * side, 0, side, side},
                       .pose = piece.pose,
                       .origin = fragment.picture_centre,
                       .repeats = true,
                       .tint = Colour{}.faded(opacity * piece.opacity)});
    }
}

void PiecePainter::paint_marks(Raster& target, Vec2 corner, const PieceView& piece) {
    const Fragment& fragment = *piece.fragment;
    const auto marks = marks_.find(fragment.lineage.root);
    if (marks == marks_.end() || !piece.marked) {
        return;
    }
    const Pose picture{piece.pose.to_world(-fragment.picture_centre), piece.pose.angle};
    for (const Decal* decal : marks->second.decals) {
        if (const Polygon patch = patch_on(*decal, fragment); !patch.empty()) {
            paint_decal(target, corner, transformed(patch, picture),
                        {.material = game_->catalog->decals.materials[decal->material],
                         .pose = {picture.to_world(decal->pose.position),
                                  picture.angle + decal->pose.angle},
                         .half_width = decal->half_width,
                         .opacity = piece.opacity * game_->effects.decals.opacity(*decal),
                         .coats = true,
                         .variant = decal->variant},
                        *images_);
        }
    }
}

void PiecePainter::paint_edges(Raster& target, Vec2 corner, const PieceView& piece) const {
    const Polygon& shape = shape_;
    for (std::size_t i = 0; i < shape.size(); ++i) {
        const bool fresh = i < 32 && (piece.fragment->fresh_edges >> i & 1U) != 0;
        const Vec2 normal = outward_normal(shape, i);
        const Colour colour =
            edge_colour(normal).faded(piece.opacity * (fresh ? piece.settled : 1));
        // Of a hill or a structure, only the stretches that face the air are edged.
        const bool joined = piece.anchored || piece.member != nullptr;
        const Vec2 edge = next_corner(shape, i) - shape[i];
        const int stretches = joined ? std::max(static_cast<int>(length(edge) / tile_size), 1) : 1;
        const Vec2 stretch = edge / static_cast<float>(stretches);
        const Vec2 depth = normal * (joined ? -2.0F : -1.0F);
        for (int n = 0; n < stretches; ++n) {
            const Vec2 from = shape[i] + stretch * static_cast<float>(n);
            if (!is_seam(game_->world.blocks.space(), piece, from + stretch / 2 + normal)) {
                const std::array band{from, from + stretch, from + stretch + depth, from + depth};
                paint_polygon(target, corner, intersection(shape, band), {.tint = colour});
            }
        }
    }
}

} // namespace kladfall
