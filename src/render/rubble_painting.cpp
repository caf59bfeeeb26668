#include "render/rubble_painting.hpp"

#include "base/hasher.hpp"

namespace kladfall {

std::optional<RootId> RubblePainter::paint(Raster& target, Vec2 corner, const RubbleView& piece,
                                           PiecePainter& pieces) {
    kept_.resize(std::max(kept_.size(), RubbleStore::index(piece.id) + 1));
    Kept& kept = kept_[RubbleStore::index(piece.id)];
    const bool fresh = kept.identity != piece.identity;
    const RootId root = fresh ? piece.fragment->lineage.root : kept.root;
    const std::uint64_t marks = pieces.signature(root);
    const float settled = piece.age < PieceView::settling_ticks
                              ? PieceView::settled_at(*piece.fragment, piece.age)
                              : 1;
    if (const std::uint64_t look = mixed(marks, {settled});
        fresh || (kept.fits && kept.look != look)) {
        const std::optional<Stamp> stamp = pieces.stamp_of(*piece.fragment, settled);
        kept = {stamp.value_or(Stamp{}), stamp.has_value(), piece.identity, root, look};
    }
    if (kept.fits) {
        paint_stamp(target, corner, kept.stamp, piece.pose, piece.opacity);
    } else {
        PieceView view = PieceView::of(*piece.fragment, piece.pose, piece.age);
        view.opacity = piece.opacity;
        pieces.paint(target, corner, view);
    }
    return marks != 0 ? std::optional(root) : std::nullopt;
}

} // namespace kladfall
