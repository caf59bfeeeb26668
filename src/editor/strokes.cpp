// What a drag does with each tool. Most of them make their change anew, from the draft as it was at
// the press, each time the pointer moves.

#include "editor/links.hpp"
#include "editor/tools.hpp"
#include <algorithm>
#include <utility>

namespace kladfall {
namespace {

constexpr float fine_grid = tile_size / 4;

Vec2 snapped(Vec2 place, float step = fine_grid) {
    return rounded(place / step) * step;
}

Rect box_between(Vec2 a, Vec2 b) {
    return Rect{a, a}.joined({b, b});
}

/// The entry that a drag makes. Nothing while the drag is too short for its kind.
std::optional<Draft::Entry> dragged_out(Draft::Kind kind, const Draft::Entry& preset, Vec2 start,
                                        Vec2 end, const Catalog& catalog) {
    Draft::Entry entry{{{"at", to_pair(snapped(end) / tile_size)}}};
    entry.fields.insert(entry.fields.end(), preset.fields.begin(), preset.fields.end());
    if (kind == Draft::block) {
        const Rect drawn = box_between(snapped(start), snapped(end));
        const bool clicked = drawn.size().x == 0 || drawn.size().y == 0;
        const Rect box = clicked ? cell_at(start).rect() : drawn;
        set_point(entry, "at", box.min);
        if (!is_prop(entry, catalog)) {
            set_block_size(entry, box.size());
        }
    } else if (kind == Draft::window) {
        const Rect box = rect_of(range_between(cell_at(start), cell_at(end)));
        set_point(entry, "at", box.min);
        set_point(entry, "size", box.size());
        if (std::min(box.size().x, box.size().y) <= tile_size) {
            return std::nullopt;
        }
    } else if (kind == Draft::sign) {
        set_point(entry, "at", cell_at(end).corner());
    } else if (kind == Draft::joint && kind_of_joint(entry) != JointKind::hinge) {
        set_point(entry, "at", snapped(start));
        set_point(entry, "to", snapped(end));
        if (snapped(start) == snapped(end)) {
            return std::nullopt;
        }
    }
    return entry;
}

} // namespace

EditorTools::Stroke EditorTools::begin_stroke(Vec2 start, bool erasing) {
    if (std::optional<Stroke> by_handle = erasing ? std::nullopt : resizing(start)) {
        return std::move(*by_handle);
    }
    if (paints(tool_)) {
        return painting(start, erasing ? '.' : letter);
    }
    if (tool_ == EditorTool::bond) {
        return bonding(start, erasing);
    }
    if (tool_ == EditorTool::polygon || tool_ == EditorTool::link) {
        tool_ == EditorTool::link ? press_link(start, erasing) : press_polygon(start, erasing);
        return {};
    }
    if (std::optional<Stroke> by_handle = erasing ? std::nullopt : reshaping(start)) {
        return std::move(*by_handle);
    }
    if (const std::optional<Draft::Kind> kind = facts_of(tool_).makes) {
        return placing(*kind, start, erasing);
    }
    return selecting(start);
}

EditorTools::Stroke EditorTools::painting(Vec2 start, char paint) {
    const Cell from = cell_at(start);
    const auto follow = [this, from, paint, last = std::optional<Cell>()](Vec2 place) mutable {
        const Cell to = cell_at(place);
        const std::optional<Cell> before = std::exchange(last, to);
        if (before == to) {
            return;
        }
        switch (tool_) {
        case EditorTool::line: paint_line(afresh(), from, to, paint); break;
        case EditorTool::rectangle:
            paint_rectangle(afresh(), range_between(from, to), paint);
            break;
        case EditorTool::fill: paint_flood(document_->change(), from, paint); break;
        default: paint_line(document_->change(), before.value_or(to), to, paint); break;
        }
    };
    return {follow, [this] { unlink_cell(document_->change()); }};
}

EditorTools::Stroke EditorTools::selecting(Vec2 start) {
    const std::optional<EntryRef> under = entry_under(draft(), start, *catalog_);
    const bool on_selection = selection.cells ? rect_of(*selection.cells).contains(start)
                                              : under && selection.entries.contains(*under);
    if (on_selection) {
        return moving(start);
    }
    // A drag over a window selects cells, as the windows of a level can be most of it.
    if (under && under->kind != Draft::window) {
        selection = {.entries = whole_structure(draft(), *under)};
        return moving(start);
    }
    return {[this, start, under](Vec2 place) {
        const CellRange range = range_between(cell_at(start), cell_at(place));
        const bool clicked = range.first == range.last;
        if (clicked && draft().map.value_or(range.first, '.') == '.') {
            selection = under ? Selection{.entries = {*under}} : Selection{};
        } else {
            const CellRange inside = draft().map.cells_in(rect_of(range).grown(-1));
            selection = inside.begin() == inside.end() ? Selection{}
                                                       : select_range(draft(), inside, *catalog_);
        }
    }};
}

EditorTools::Stroke EditorTools::moving(Vec2 start) {
    // Cells stop at the map's edge, so that none is lost over it.
    const Rect map = draft().map.bounds();
    const Rect held = selection.cells ? rect_of(*selection.cells) : Rect{start, start};
    const Rect leeway = Rect{}.joined({map.min - held.min, map.max - held.max});
    return {[this, start, leeway, taken = selection, last = Vec2{}](Vec2 place) mutable {
        const Vec2 offset = snapped(leeway.nearest_to(place - start), step_of(taken));
        if (offset != std::exchange(last, offset)) {
            selection = transform_selection(afresh(), taken, {offset}, *catalog_);
        }
    }};
}

EditorTools::Stroke EditorTools::bonding(Vec2 start, bool erasing) {
    selection = {};
    const auto finish = [this, erasing] {
        const Rect area = band.value_or(Rect{});
        if (erasing) {
            unbond_blocks(document_->change(), area, *catalog_);
        } else {
            selection.entries = bond_blocks(document_->change(), area, *catalog_);
        }
    };
    return {[this, start](Vec2 place) { band = box_between(start, place).grown(0.25F); }, finish};
}

EditorTools::Stroke EditorTools::placing(Draft::Kind kind, Vec2 start, bool erasing) {
    const std::optional<EntryRef> under = entry_under(draft(), start, *catalog_, kind);
    selection = under ? Selection{.entries = {*under}} : Selection{};
    if (erasing) {
        remove();
        return {};
    }
    if (under) {
        return moving(start);
    }
    return {[this, kind, start](Vec2 place) {
        Draft& changed = afresh();
        selection = {};
        if (const auto entry = dragged_out(kind, presets.at(kind), start, place, *catalog_)) {
            selection.entries = {add_entry(changed, kind, *entry)};
        }
    }};
}

std::optional<EditorTools::Stroke> EditorTools::reshaping(Vec2 start) {
    const std::optional<EntryRef> chosen = selection.single();
    if (!chosen) {
        return std::nullopt;
    }
    const Polygon handles = handles_of(draft(), *chosen, *catalog_);
    const auto found =
        std::ranges::find_if(handles, [&](Vec2 at) { return length(at - start) < fine_grid; });
    if (found == handles.end()) {
        return std::nullopt;
    }
    return Stroke{[this, start, ref = *chosen, handle = found - handles.begin()](Vec2 place) {
        Draft& changed = afresh();
        if (place != start) {
            move_handle(changed, ref, handle, snapped(place), *catalog_);
        }
    }};
}

std::optional<EditorTools::Stroke> EditorTools::resizing(Vec2 start) {
    const std::array<Rect, 4> handles = map_handles();
    const auto side = static_cast<std::size_t>(
        std::ranges::find_if(handles, [&](Rect bar) { return bar.grown(4).contains(start); }) -
        handles.begin());
    if (side == handles.size()) {
        return std::nullopt;
    }
    selection = {};
    const auto follow = [this, start, side](Vec2 place) {
        constexpr float longest = max_map_side * tile_size;
        const Vec2 by = snapped(place - start, tile_size);
        Rect map = draft().map.bounds();
        switch (side) {
        case 0: map.min.x = std::clamp(by.x, map.max.x - longest, map.max.x - tile_size); break;
        case 1: map.min.y = std::clamp(by.y, map.max.y - longest, map.max.y - tile_size); break;
        case 2: map.max.x = std::clamp(map.max.x + by.x, tile_size, longest); break;
        default: map.max.y = std::clamp(map.max.y + by.y, tile_size, longest); break;
        }
        band = map;
    };
    return Stroke{follow, [this] {
                      const Rect map = band.value_or(draft().map.bounds());
                      resize_map(document_->change(), cells_under(map.grown(-1)), *catalog_);
                      map_shift += -map.min;
                  }};
}

void EditorTools::press_polygon(Vec2 place, bool erasing) {
    if (erasing) {
        corners.resize(corners.empty() ? 0 : corners.size() - 1);
    } else if (corners.size() >= 3 && length(place - corners[0]) < fine_grid) {
        close_polygon();
    } else {
        corners.push_back(snapped(place));
    }
}

void EditorTools::press_link(Vec2 place, bool erasing) {
    const Cell cell = cell_at(place);
    const char here = draft().map.value_or(cell, '.');
    const std::optional<Cell> first = std::exchange(link_start, std::nullopt);
    const char there = first ? draft().map.value_or(*first, '.') : '.';
    const Cell other = first.value_or(cell);
    const std::optional<EntryRef> joint = entry_under(draft(), place, *catalog_, Draft::joint);
    Cell shown = cell;
    if (erasing) {
        unlink_cell(document_->change(), cell);
    } else if (there == '_' && joint && !is_flexible(kind_of_joint(joint->in(draft())))) {
        link_motor(document_->change(), shown = other, *joint);
    } else if (here == '_' && there == '|') {
        link_cells(document_->change(), cell, other);
    } else if (here == '|' && there == '_') {
        link_cells(document_->change(), shown = other, cell);
    } else if (here == '_' || here == '|') {
        link_start = cell;
    }
    const std::optional<EntryRef> link = link_of(draft(), shown);
    selection = link ? Selection{.entries = {*link}} : Selection{};
}

} // namespace kladfall
