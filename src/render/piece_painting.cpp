#include "render/piece_painting.hpp"

#include "base/hasher.hpp"
#include "render/decal_painting.hpp"
#include "render/piece_faces.hpp"

#include <algorithm>
#include <cmath>

namespace kladfall {
namespace {

/// The angle that a piece's light is painted for. It goes by steps, so that a face lasts. Each root
/// takes them at angles of its own, or all of a structure would be painted anew in one frame.
float angle_of_light(const PieceView& piece) {
    constexpr float step = pi / 4;
    const float early =
        Random(static_cast<std::uint64_t>(piece.fragment->lineage.root)).between(-0.35F, 0.35F);
    return std::round(piece.pose.angle / step + early) * step;
}

} // namespace

Faces::Face& Faces::of(const Lineage& lineage) {
    Face& face =
        faces_[mixed(mixed(static_cast<std::uint64_t>(lineage.root), lineage.bits), lineage.path)];
    face.last_used = frame_;
    return face;
}

void Faces::age() {
    constexpr std::uint32_t kept_frames = 120;
    if (++frame_ % 16 == 0) {
        std::erase_if(faces_, [&](const auto& entry) {
            return frame_ - entry.second.last_used > kept_frames;
        });
    }
}

PiecePainter::PiecePainter(Images& images, const Game& game, Faces& faces)
    : images_(&images), game_(&game), faces_(&faces) {
    for (const DecalMaterial& material : game.catalog->decals.materials.entries) {
        decal_looks_.push_back(signature_of(material));
    }
    for (const Decal& decal : game.effects.decals.active()) {
        if (const auto* on = std::get_if<anchor::Block>(&decal.anchor)) {
            Marks& marks = marks_[on->lineage.root];
            marks.decals.push_back(&decal);
            marks.signatures.push_back(signature(decal));
            marks.signature = mixed(marks.signature, marks.signatures.back());
        }
    }
}

std::uint64_t PiecePainter::signature(const Decal& decal) const {
    constexpr float fade_steps = 16; // a fade repaints what it is on this often, not on every tick
    return mixed(decal_looks_[static_cast<std::size_t>(decal.material)],
                 {decal.pose.position.x, decal.pose.position.y, decal.pose.angle, decal.half_width,
                  std::ceil(game_->effects.decals.opacity(decal) * fade_steps)});
}

const PiecePainter::Marks& PiecePainter::marks_on(RootId root) const {
    const auto found = marks_.find(root);
    return found == marks_.end() ? no_marks_ : found->second;
}

std::uint64_t PiecePainter::signature(RootId root) const {
    return marks_on(root).signature;
}

void PiecePainter::paint(Raster& target, Vec2 corner, const Decal& decal) {
    const bool spares_windows = std::holds_alternative<anchor::BackWall>(decal.anchor);
    for (const Polygon& patch : patches_in_arena(decal, game_->world.arena)) {
        paint_decal(target, corner, patch,
                    {game_->catalog->decals.materials[decal.material], decal.pose, decal.half_width,
                     game_->effects.decals.opacity(decal), spares_windows, decal.variant},
                    *images_);
    }
}

const Faces::Face& PiecePainter::face_of(const PieceView& piece) {
    constexpr float margin =
        2; // px, as a pixel just inside the outline may take a texel outside it
    const Fragment& fragment = *piece.fragment;
    const Space& space = game_->world.blocks.space();
    Faces::Face& face = faces_->of(fragment.lineage);
    if (const std::uint64_t blocks =
            mixed(mixed(space.revision(), static_cast<std::uint64_t>(space.next_id())),
                  space.bodies().size());
        piece.is_joined() && std::exchange(face.seams_found_in, blocks) != blocks) {
        face.seams = seams_of(space, piece);
    }

    const float light = angle_of_light(piece);
    const Marks& marks = marks_on(fragment.lineage.root);
    std::uint64_t signature = mixed(
        piece.is_joined() ? face.seams : 0,
        {static_cast<float>(fragment.material), fragment.area, fragment.outline[0].x,
         fragment.picture_centre.x, fragment.picture_centre.y, static_cast<float>(fragment.face),
         static_cast<float>(fragment.destructible.stage()), piece.settled, light});
    for (std::size_t i = 0; i < marks.decals.size(); ++i) {
        signature = may_lie_on(*marks.decals[i], fragment) ? mixed(signature, marks.signatures[i])
                                                           : signature;
    }
    if (std::exchange(face.signature, signature) != signature) {
        const Rect extent = bounds(fragment.outline).moved(fragment.picture_centre).grown(margin);
        face.corner = {std::floor(extent.min.x), std::floor(extent.min.y)};
        const Vec2 size = extent.max - face.corner;
        face.raster = {static_cast<int>(std::ceil(size.x)), static_cast<int>(std::ceil(size.y))};
        const Brush brush{face.raster, face.corner, *images_};

        FacePainter{
            brush, *game_, piece, marks.decals, {fragment.picture_centre}, brush.view().corners(),
            light}
            .paint();
        face.opaque =
            std::ranges::all_of(face.raster.pixels, [](Colour pixel) { return pixel.a == 255; });
    }
    return face;
}

std::optional<Stamp> PiecePainter::stamp_of(const Fragment& fragment, float settled) {
    constexpr Vec2 half{Stamp::side / 2.0F, Stamp::side / 2.0F};
    const Rect extent = bounds(fragment.outline);
    if (std::max({-extent.min.x, -extent.min.y, extent.max.x, extent.max.y}) > half.x) {
        return std::nullopt;
    }
    Raster picture(Stamp::side, Stamp::side);
    FacePainter{{picture, -half, *images_},
                *game_,
                {&fragment, {}, settled},
                marks_on(fragment.lineage.root).decals,
                {},
                fragment.outline}
        .paint();
    Stamp stamp{.opaque = std::ranges::all_of(picture.pixels, [](Colour c) { return c.a == 255; })};
    std::ranges::copy(picture.pixels, stamp.pixels.begin());
    return stamp;
}

void PiecePainter::paint(Raster& target, Vec2 corner, const PieceView& piece) {
    const Fragment& fragment = *piece.fragment;
    if (fragment.prop) {
        transform_into(shape_, bounds(fragment.outline).grown(1).corners(), piece.pose);
    } else {
        transform_into(shape_, fragment.outline, piece.pose);
    }

    if (piece.block != nullptr && piece.block->member) {
        // Members are placed one by one, and their rounding must not open pinholes between them.
        for (Vec2& point : shape_) {
            point += normalised(point - piece.pose.position) * 0.12F;
        }
    }
    const Faces::Face& face = face_of(piece);
    paint_polygon(target, corner, shape_,
                  {.picture = &face.raster,
                   .source = {0, 0, face.raster.width, face.raster.height},
                   .pose = piece.pose,
                   .origin = fragment.picture_centre - face.corner,
                   .tint = Colour{}.faded(piece.opacity),
                   .opaque = face.opaque && piece.opacity >= 1});
}

} // namespace kladfall
