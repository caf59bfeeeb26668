#include "editor/edits.hpp"

#include <algorithm>

namespace kladfall {
namespace {

void put_letter(Draft& draft, Cell cell, char letter) {
    if (draft.map.contains(cell)) {
        draft.map[cell] = letter;
    }
}

Draft::Pair pair_of_cell(Cell cell) {
    return {static_cast<double>(cell.x), static_cast<double>(cell.y)};
}

Draft::Entry shifted(Draft::Entry block, Cell by) {
    const auto at = block.get<Draft::Pair>("at");
    block.set("at", to_pair(to_vec({at[0] + by.x, at[1] + by.y})));
    return block;
}

bool lies_in(const Draft::Entry& block, CellRange range, const Catalog& catalog) {
    return rect_of(range).contains(centroid(shape_of(block, catalog).shape()));
}

/// From the block's own frame to the arena.
Pose frame_of(const BlockSpec& spec) {
    const Vec2 centre = centroid(spec.outline);
    return {spec.corner + centre - rotated(centre, spec.angle), spec.angle};
}

} // namespace

CellRange range_between(Cell a, Cell b) {
    return {{std::min(a.x, b.x), std::min(a.y, b.y)}, {std::max(a.x, b.x), std::max(a.y, b.y)}};
}

void paint_line(Draft& draft, Cell from, Cell to, char letter) {
    const int steps = std::max({std::abs(to.x - from.x), std::abs(to.y - from.y), 1});
    for (int step = 0; step <= steps; ++step) {
        put_letter(draft,
                   cell_at(lerp(from.centre(), to.centre(),
                                static_cast<float>(step) / static_cast<float>(steps))),
                   letter);
    }
}

void paint_rectangle(Draft& draft, CellRange range, char letter) {
    for (const Cell cell : draft.map.cells_in(rect_of(range).grown(-1))) {
        draft.map[cell] = letter;
    }
}

void paint_flood(Draft& draft, Cell start, char letter) {
    const char old = draft.map.value_or(start, letter);
    for (std::vector<Cell> open{start}; old != letter && !open.empty();) {
        const Cell cell = open.back();
        open.pop_back();
        if (draft.map.value_or(cell, letter) == old) {
            draft.map[cell] = letter;
            open.insert(open.end(), {cell.beside(-1), cell.beside(1), cell.above(), cell.below()});
        }
    }
}

Draft copy_of(const Draft& draft, CellRange range, const Catalog& catalog) {
    const auto [left, top] = range.first;
    Draft part{.map = {range.last.x - left + 1, range.last.y - top + 1}};
    for (const Cell cell : part.map.cells()) {
        part.map[cell] = draft.map.value_or({left + cell.x, top + cell.y}, '.');
    }
    for (const Draft::Entry& block : draft.entries[Draft::block]) {
        if (lies_in(block, range, catalog)) {
            part.entries[Draft::block].push_back(shifted(block, {-left, -top}));
        }
    }
    return part;
}

void clear_range(Draft& draft, CellRange range, const Catalog& catalog) {
    paint_rectangle(draft, range, '.');
    std::erase_if(draft.entries[Draft::block],
                  [&](const Draft::Entry& block) { return lies_in(block, range, catalog); });
}

void paste_at(Draft& draft, const Draft& part, Cell corner) {
    for (const Cell cell : part.map.cells()) {
        put_letter(draft, {corner.x + cell.x, corner.y + cell.y}, part.map[cell]);
    }
    for (const Draft::Entry& block : part.entries[Draft::block]) {
        draft.entries[Draft::block].push_back(shifted(block, corner));
    }
}

void resize_map(Draft& draft, int width, int height) {
    Grid<char> map(std::clamp(width, 1, max_map_side), std::clamp(height, 1, max_map_side));
    for (const Cell cell : map.cells()) {
        map[cell] = draft.map.value_or(cell, '.');
    }
    draft.map = std::move(map);
}

void link_cells(Draft& draft, Cell plate, Cell shutter) {
    // A link names a shutter by any one of the cells that join up.
    Draft marked{.map = draft.map};
    paint_flood(marked, shutter, '\0');
    const auto joins = [&](Draft::Pair cell) {
        return marked.map.value_or(cell_at(to_vec(cell) * tile_size), '.') == '\0';
    };
    Draft::Pairs plates;
    Draft::Pairs shutters;
    Draft::Entry merged;
    std::erase_if(draft.entries[Draft::link], [&](const Draft::Entry& link) {
        const auto own_plates = link.get<Draft::Pairs>("plates");
        const auto own_shutters = link.get<Draft::Pairs>("shutters");
        if (std::ranges::count(own_plates, pair_of_cell(plate)) == 0 &&
            std::ranges::none_of(own_shutters, joins)) {
            return false;
        }
        for (const auto& [key, value] : link.fields) {
            merged.set(key, value); // so that a name or a timer is kept
        }
        plates.insert(plates.end(), own_plates.begin(), own_plates.end());
        shutters.insert(shutters.end(), own_shutters.begin(), own_shutters.end());
        return true;
    });
    if (std::ranges::count(plates, pair_of_cell(plate)) == 0) {
        plates.push_back(pair_of_cell(plate));
    }
    if (std::ranges::none_of(shutters, joins)) {
        shutters.push_back(pair_of_cell(shutter));
    }
    merged.set("plates", plates);
    merged.set("shutters", shutters);
    draft.entries[Draft::link].push_back(std::move(merged));
}

void unlink_cell(Draft& draft, std::optional<Cell> cell) {
    const auto prune = [&](Draft::Entry& link, const char* key, char letter) {
        auto cells = link.get<Draft::Pairs>(key);
        const auto gone = [&](Draft::Pair pair) {
            const Cell own = cell_at(to_vec(pair) * tile_size);
            return own == cell || draft.map.value_or(own, '.') != letter;
        };
        if (std::erase_if(cells, gone) == 0) {
            return false;
        }
        link.set(key, cells);
        return cells.empty();
    };
    std::vector<Draft::Entry> kept;
    for (Draft::Entry& link : draft.entries[Draft::link]) {
        if (prune(link, "plates", '_')) {
            continue;
        }
        const bool bare = prune(link, "shutters", '|');
        if (bare) {
            link.erase("shutters");
        }
        if (!bare || link.find("name") != nullptr) { // a motor may still go by its name
            kept.push_back(std::move(link));
        }
    }
    draft.entries[Draft::link] = std::move(kept);
}

std::optional<std::size_t> block_under(const Draft& draft, Vec2 point, const Catalog& catalog) {
    const std::vector<Draft::Entry>& blocks = draft.entries[Draft::block];
    for (std::size_t i = blocks.size(); i-- > 0;) {
        if (contains(shape_of(blocks[i], catalog).shape(), point)) {
            return i;
        }
    }
    return std::nullopt;
}

Polygon handles_of(const Draft::Entry& block, const Catalog& catalog) {
    const BlockSpec spec = shape_of(block, catalog);
    if (catalog.materials[spec.material].prop) {
        return {};
    }
    return transformed(block.find("points") != nullptr ? spec.outline
                                                       : Polygon{bounds(spec.outline).max},
                       frame_of(spec));
}

void reshape_block(Draft::Entry& block, std::size_t handle, Vec2 to, const Catalog& catalog) {
    const Vec2 own = rounded(frame_of(shape_of(block, catalog)).to_local(to));
    if (auto points = block.get<Draft::Pairs>("points"); handle < points.size()) {
        points[handle] = to_pair(own);
        block.set("points", points);
    } else {
        const Vec2 size{std::max(own.x, 4.0F), std::max(own.y, 4.0F)};
        block.set("size", block.find("shape") != nullptr ? to_pair(size) : size_value(size));
    }
}

} // namespace kladfall
