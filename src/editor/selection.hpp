#pragma once

// Moving, mirroring, turning, removing and pasting parts of a draft. Each of these takes along
// what is fixed to the part: the links of its cells, and the joints, finds, mounts and decals on
// its blocks.

#include "editor/edits.hpp"

namespace kladfall {

struct Selection {
    std::optional<CellRange> cells; ///< of the map
    std::set<EntryRef> entries;

    [[nodiscard]] bool empty() const { return !cells && entries.empty(); }
    /// The entry, if that is all there is.
    [[nodiscard]] std::optional<EntryRef> single() const {
        return !cells && entries.size() == 1 ? std::optional(*entries.begin()) : std::nullopt;
    }
};

enum class Axis : std::uint8_t { horizontal, vertical };

/// Where the points of a part go: it is mirrored and turned about the origin, and then moved.
struct Mapping {
    Vec2 offset;
    std::optional<Axis> mirror; ///< horizontal swaps left and right
    float degrees = 0;          ///< clockwise; cells cannot be turned

    [[nodiscard]] Vec2 operator()(Vec2 point) const;
    [[nodiscard]] Cell operator()(Cell cell) const { return cell_at((*this)(cell.centre())); }
    /// The same, with the offset that keeps `pivot` where it is.
    [[nodiscard]] Mapping about(Vec2 pivot) const;
};

/// A part of a draft that has been copied.
struct Clipping {
    Draft source;
    Selection part;
};

/// The cells, and the entries whose middles lie in them.
[[nodiscard]] Selection select_range(const Draft& draft, CellRange range, const Catalog& catalog);
[[nodiscard]] Rect bounds_of(const Draft& draft, const Selection& selection,
                             const Catalog& catalog);
/// The steps in which it moves, in px: whole cells if anything in it must keep to them.
[[nodiscard]] float step_of(const Selection& selection);

/// Gives the selection where it now is. Empty cells leave what is under them.
Selection transform_selection(Draft& draft, Selection selection, const Mapping& mapping,
                              const Catalog& catalog);
void remove_selection(Draft& draft, const Selection& selection, const Catalog& catalog);
[[nodiscard]] Clipping copy_selection(const Draft& draft, const Selection& selection,
                                      const Catalog& catalog);
/// Bonds and links whose names are taken get new ones. Gives what it has added.
Selection paste_clipping(Draft& draft, const Clipping& clipping, Vec2 offset,
                         const Catalog& catalog);

/// Makes these cells the map; they may reach beyond it. What lies outside them is removed.
void resize_map(Draft& draft, CellRange extent, const Catalog& catalog);

} // namespace kladfall
