#include "render/rubble_painting.hpp"
#include <algorithm>

namespace kladfall {
namespace {

std::optional<Stamp> stamp_of(const Fragment& fragment, PiecePainter& pieces) {
    constexpr Vec2 half{Stamp::side / 2.0F, Stamp::side / 2.0F};
    const Rect extent = bounds(fragment.outline);
    if (std::max({-extent.min.x, -extent.min.y, extent.max.x, extent.max.y}) > half.x) {
        return std::nullopt;
    }
    Raster picture(Stamp::side, Stamp::side);
    pieces.paint(picture, -half, {.fragment = &fragment, .marked = false});
    Stamp stamp{.opaque = std::ranges::all_of(picture.pixels, [](Colour c) { return c.a == 255; })};
    std::ranges::copy(picture.pixels, stamp.pixels.begin());
    return stamp;
}

} // namespace

std::optional<RootId> RubblePainter::paint(Raster& target, Vec2 corner, const RubbleView& piece,
                                           PiecePainter& pieces) {
    kept_.resize(std::max(kept_.size(), RubbleStore::index(piece.id) + 1));
    Kept& kept = kept_[RubbleStore::index(piece.id)];
    if (kept.identity != piece.identity) {
        const std::optional<Stamp> stamp = stamp_of(*piece.fragment, pieces);
        kept = {stamp.value_or(Stamp{}), stamp.has_value(), piece.fragment->lineage.bits > 0,
                piece.identity, piece.fragment->lineage.root};
    }
    const bool marked = pieces.signature(kept.root) != 0;
    if (kept.fits && !marked && (!kept.split_off || piece.age >= PieceView::settling_ticks)) {
        paint_stamp(target, corner, kept.stamp, piece.pose, piece.opacity);
    } else {
        PieceView view = PieceView::of(*piece.fragment, piece.pose, piece.age);
        view.opacity = piece.opacity;
        pieces.paint(target, corner, view);
    }
    return marked ? std::optional(kept.root) : std::nullopt;
}

} // namespace kladfall
