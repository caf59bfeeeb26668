#include "editor/selection.hpp"

#include "editor/links.hpp"
#include "sim/blocks/assembly.hpp"
#include <algorithm>
#include <map>

namespace kladfall {
namespace {

bool covers(const Selection& selection, Cell cell) {
    return selection.cells && rect_of(*selection.cells).contains(cell.centre());
}

/// Tells which points lie on selected blocks, and which on others.
class BlockShapes {
public:
    BlockShapes(const Draft& draft, const Selection& selection, const Catalog& catalog) {
        for (EntryRef block{Draft::block}; block.is_in(draft); ++block.index) {
            (selection.entries.contains(block) ? selected_ : others_)
                .push_back(footprint(draft, block, catalog));
        }
    }

    [[nodiscard]] bool on_selected(Vec2 point, float reach = 1) const {
        return any_holds(selected_, point, reach);
    }

    [[nodiscard]] bool on_other(Vec2 point) const {
        return !on_selected(point) && any_holds(others_, point, 1);
    }

private:
    static bool any_holds(const std::vector<Polygon>& shapes, Vec2 point, float reach) {
        return std::ranges::any_of(shapes, [&](const Polygon& shape) {
            return contains(shape, point) || distance_to_outline(shape, point) <= reach;
        });
    }

    std::vector<Polygon> selected_;
    std::vector<Polygon> others_;
};

std::set<EntryRef> with_attachments(const Draft& draft, const Selection& selection,
                                    const BlockShapes& blocks) {
    std::set<EntryRef> all = selection.entries;
    for (const EntryRef ref : placed_entries(draft)) {
        const Draft::Entry& entry = ref.in(draft);
        const bool attaches =
            ref.kind != Draft::block && ref.kind != Draft::window && ref.kind != Draft::sign;
        const bool has_two_ends = ref.kind == Draft::joint && is_flexible(kind_of_joint(entry));
        if (attaches &&
            (blocks.on_selected(point_of(entry), ref.kind == Draft::mount ? mounting_reach : 1) ||
             (has_two_ends && blocks.on_selected(point_of(entry, "to"))))) {
            all.insert(ref);
        }
    }
    return all;
}

void map_angle(Draft::Entry& entry, const Mapping& mapping) {
    const auto before = entry.get<double>("angle");
    const double angle =
        std::fmod((mapping.mirror ? -before : before) + mapping.degrees + 3600, 360);
    if (mapping.mirror || mapping.degrees != 0) {
        angle == 0 ? entry.erase("angle") : entry.set("angle", angle);
    }
}

bool same_corners(PolygonView a, PolygonView b) {
    return std::ranges::all_of(a, [&](Vec2 one) {
        return std::ranges::any_of(b, [&](Vec2 other) { return length(one - other) < 0.1F; });
    });
}

void map_block(Draft::Entry& block, const Mapping& mapping, const Catalog& catalog) {
    const BlockSpec before = shape_of(block, catalog);
    if (mapping.mirror && !is_prop(block, catalog)) {
        const Mapping in_place =
            Mapping{.mirror = mapping.mirror}.about(bounds(before.outline).centre());
        Polygon outline(before.outline.rbegin(), before.outline.rend());
        std::ranges::transform(outline, outline.begin(), [&](Vec2 at) { return in_place(at); });
        if (!same_corners(outline, before.outline)) {
            block.erase("shape");
            block.erase("size");
            block.set("points", to_pairs(outline));
        }
    }
    map_angle(block, mapping);
    const BlockSpec after = shape_of(block, catalog);
    const Vec2 middle = mapping(before.corner + centroid(before.outline));
    set_point(block, "at", point_of(block) + middle - (after.corner + centroid(after.outline)));
}

/// In a mirror, what turned clockwise turns the other way.
void mirror_hinge(Draft::Entry& hinge) {
    const Draft::Entry before = hinge;
    for (const auto& [key, other] :
         {std::pair{"min_angle", "max_angle"}, std::pair{"max_angle", "min_angle"}}) {
        before.find(other) != nullptr ? hinge.set(key, 0 - before.get<double>(other))
                                      : hinge.erase(key);
    }
    if (hinge.find("motor") != nullptr) {
        hinge.set("speed", -hinge.get<double>("speed", usual_hinge_speed));
    }
}

void map_entry(Draft::Entry& entry, Draft::Kind kind, const Mapping& mapping,
               const Catalog& catalog) {
    if (kind == Draft::block) {
        map_block(entry, mapping, catalog);
        return;
    }
    if (kind == Draft::window || kind == Draft::sign) {
        const Rect box =
            kind == Draft::window ? window_rect(entry) : Cell{}.rect().moved(point_of(entry));
        const Vec2 corner = mapping(box.centre()) - box.size() / 2;
        set_point(entry, "at",
                  kind == Draft::window ? rounded(corner / tile_size) * tile_size : corner);
        return;
    }
    for (const char* key : {"at", "to"}) {
        if (entry.find(key) != nullptr) {
            set_point(entry, key, mapping(point_of(entry, key)));
        }
    }
    if (kind == Draft::decal) {
        map_angle(entry, mapping);
    } else if (kind == Draft::joint && mapping.mirror && kind_of_joint(entry) == JointKind::hinge) {
        mirror_hinge(entry);
    }
}

void map_link(Draft::Entry& link, const Selection& selection, const Mapping& mapping) {
    for (const std::string_view key : link_cell_keys) {
        std::vector<Cell> cells = cells_of(link, key);
        if (std::ranges::any_of(cells, [&](Cell cell) { return covers(selection, cell); })) {
            for (Cell& cell : cells) {
                cell = covers(selection, cell) ? mapping(cell) : cell;
            }
            set_cells(link, key, cells);
        }
    }
}

CellRange stamp_letters(Draft& draft, const Grid<char>& source, CellRange range,
                        const Mapping& mapping) {
    for (const Cell cell : range) {
        char letter = source.value_or(cell, '.');
        if (mapping.mirror == Axis::horizontal && (letter == '<' || letter == '>')) {
            letter = letter == '<' ? '>' : '<';
        }
        if (letter != '.') {
            put_letter(draft, mapping(cell), letter);
        }
    }
    return range_between(mapping(range.first), mapping(range.last));
}

void erase_entries(Draft& draft, const std::set<EntryRef>& entries) {
    // The last first, so that the others keep their indices.
    for (const EntryRef ref : std::vector(entries.rbegin(), entries.rend())) {
        std::vector<Draft::Entry>& list = draft.entries.at(ref.kind);
        list.erase(list.begin() + static_cast<std::ptrdiff_t>(ref.index));
    }
}

using NewNames = std::map<std::string, std::string>;

/// A link that was copied whole becomes a new one. One that was copied in part gains the new cells.
void paste_link(Draft& draft, Draft::Entry link, const Selection& part, const Mapping& mapping,
                NewNames& names) {
    std::optional<EntryRef> present;
    bool copied = false;
    for (const std::string_view key : link_cell_keys) {
        for (const Cell cell : cells_of(link, key)) {
            copied = copied || covers(part, cell);
            present = present || covers(part, cell) ? present : link_of(draft, cell);
        }
    }
    if (!copied) {
        return;
    }
    map_link(link, part, mapping);
    if (!present) {
        if (const std::string name = name_in(link, "name"); !name.empty()) {
            link.set("name", names[name] = unused_name(draft, Draft::link, "name", name));
        }
        add_entry(draft, Draft::link, std::move(link));
        return;
    }
    for (const std::string_view key : link_cell_keys) {
        std::vector<Cell> cells = cells_of(present->in(draft), key);
        std::ranges::copy_if(cells_of(link, key), std::back_inserter(cells),
                             [&](Cell cell) { return !link_of(draft, cell); });
        set_cells(present->in(draft), key, cells);
    }
}

} // namespace

Vec2 Mapping::operator()(Vec2 point) const {
    point.x *= mirror == Axis::horizontal ? -1.0F : 1.0F;
    point.y *= mirror == Axis::vertical ? -1.0F : 1.0F;
    return rotated(point, radians(degrees)) + offset;
}

Mapping Mapping::about(Vec2 pivot) const {
    return {offset + pivot - (*this)(pivot), mirror, degrees};
}

Selection select_range(const Draft& draft, CellRange range, const Catalog& catalog) {
    Selection selection{range};
    for (const EntryRef ref : placed_entries(draft)) {
        if (rect_of(range).contains(bounds(footprint(draft, ref, catalog)).centre())) {
            selection.entries.insert(ref);
        }
    }
    return selection;
}

Rect bounds_of(const Draft& draft, const Selection& selection, const Catalog& catalog) {
    if (selection.cells) {
        return rect_of(*selection.cells);
    }
    Polygon corners;
    for (const EntryRef ref : selection.entries) {
        std::ranges::copy(footprint(draft, ref, catalog), std::back_inserter(corners));
    }
    return corners.empty() ? Rect{} : bounds(corners);
}

float step_of(const Selection& selection) {
    const bool in_cells =
        selection.cells || std::ranges::any_of(selection.entries, [](EntryRef ref) {
            return ref.kind == Draft::window || ref.kind == Draft::sign;
        });
    return in_cells ? tile_size : tile_size / 4;
}

Selection transform_selection(Draft& draft, Selection selection, const Mapping& mapping,
                              const Catalog& catalog) {
    const BlockShapes blocks(draft, selection, catalog);
    for (const EntryRef ref : with_attachments(draft, selection, blocks)) {
        Draft::Entry& entry = ref.in(draft);
        const Draft::Entry before = entry;
        map_entry(entry, ref.kind, mapping, catalog);
        // The end of a rope that is tied to a block that stays, stays with it.
        const bool dragged_along = ref.kind == Draft::joint && is_flexible(kind_of_joint(entry)) &&
                                   selection.single() != ref;
        for (const char* end : {"at", "to"}) {
            if (dragged_along && blocks.on_other(point_of(before, end))) {
                set_point(entry, end, point_of(before, end));
            }
        }
    }
    if (const std::optional<CellRange> range = selection.cells) {
        for (Draft::Entry& link : draft.entries[Draft::link]) {
            map_link(link, selection, mapping);
        }
        const Grid<char> before = draft.map;
        paint_rectangle(draft, *range, '.');
        selection.cells = stamp_letters(draft, before, *range, mapping);
        unlink_cell(draft);
    }
    return selection;
}

void remove_selection(Draft& draft, const Selection& selection, const Catalog& catalog) {
    erase_entries(draft, with_attachments(draft, selection, {draft, selection, catalog}));
    if (selection.cells) {
        paint_rectangle(draft, *selection.cells, '.');
        unlink_cell(draft);
    }
}

Clipping copy_selection(const Draft& draft, const Selection& selection, const Catalog& catalog) {
    std::set<EntryRef> entries = with_attachments(draft, selection, {draft, selection, catalog});
    std::erase_if(entries, [](EntryRef ref) { return ref.kind == Draft::link; });
    return {draft, {selection.cells, std::move(entries)}};
}

Selection paste_clipping(Draft& draft, const Clipping& clipping, Vec2 offset,
                         const Catalog& catalog) {
    const Mapping mapping{offset};
    Selection pasted;
    NewNames links;
    if (clipping.part.cells) {
        pasted.cells = stamp_letters(draft, clipping.source.map, *clipping.part.cells, mapping);
        for (const Cell cell : *clipping.part.cells) {
            if (clipping.source.map.value_or(cell, '.') != '.' && link_of(draft, mapping(cell))) {
                unlink_cell(draft, mapping(cell)); // a cell belongs to one link
            }
        }
        for (const Draft::Entry& link : clipping.source.entries[Draft::link]) {
            paste_link(draft, link, clipping.part, mapping, links);
        }
        unlink_cell(draft);
    }
    NewNames bonds;
    for (const EntryRef ref : clipping.part.entries) {
        Draft::Entry entry = ref.in(clipping.source);
        map_entry(entry, ref.kind, mapping, catalog);
        if (const std::string bond = name_in(entry, "bond"); !bond.empty()) {
            if (!bonds.contains(bond)) {
                bonds[bond] = unused_name(draft, Draft::block, "bond", bond);
            }
            entry.set("bond", bonds[bond]);
        }
        if (const auto link = links.find(name_in(entry, "link")); link != links.end()) {
            entry.set("link", link->second);
        }
        pasted.entries.insert(add_entry(draft, ref.kind, std::move(entry)));
    }
    return pasted;
}

void resize_map(Draft& draft, CellRange extent, const Catalog& catalog) {
    const Cell first = extent.first;
    Grid<char> map(std::clamp(extent.last.x - first.x + 1, 1, max_map_side),
                   std::clamp(extent.last.y - first.y + 1, 1, max_map_side));
    const Mapping mapping{-first.corner()};
    for (const Cell cell : map.cells()) {
        map[cell] = draft.map.value_or({cell.x + first.x, cell.y + first.y}, '.');
    }
    for (Draft::Entry& link : draft.entries[Draft::link]) {
        map_link(link, {draft.map.cells()}, mapping);
    }
    std::set<EntryRef> outside;
    for (const EntryRef ref : placed_entries(draft)) {
        map_entry(ref.in(draft), ref.kind, mapping, catalog);
        if (!map.bounds().overlaps(bounds(footprint(draft, ref, catalog)))) {
            outside.insert(ref);
        }
    }
    draft.map = std::move(map);
    erase_entries(draft, outside);
    unlink_cell(draft);
}

} // namespace kladfall
