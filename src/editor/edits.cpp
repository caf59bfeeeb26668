#include "editor/edits.hpp"

#include "content/legend.hpp"
#include <algorithm>
#include <map>

namespace kladfall {
namespace {

/// Those that reach into the area, props aside.
std::vector<EntryRef> bondable_in(const Draft& draft, Rect area, const Catalog& catalog) {
    std::vector<EntryRef> found;
    for (EntryRef block{Draft::block}; block.is_in(draft); ++block.index) {
        if (!is_prop(block.in(draft), catalog) &&
            kladfall::area(intersection(footprint(draft, block, catalog), area.corners())) != 0) {
            found.push_back(block);
        }
    }
    return found;
}

} // namespace

void put_letter(Draft& draft, Cell cell, char letter) {
    if (draft.map.contains(cell)) {
        draft.map[cell] = letter;
    }
}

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

std::set<EntryRef> whole_structure(const Draft& draft, EntryRef ref) {
    std::set<EntryRef> members{ref};
    const std::string bond = ref.kind == Draft::block ? name_in(ref.in(draft), "bond") : "";
    for (EntryRef block{Draft::block}; !bond.empty() && block.is_in(draft); ++block.index) {
        if (name_in(block.in(draft), "bond") == bond) {
            members.insert(block);
        }
    }
    return members;
}

std::set<EntryRef> bond_blocks(Draft& draft, Rect area, const Catalog& catalog) {
    for (const Cell cell : draft.map.cells_in(area)) {
        const std::string material(material_of_letter(draft.map[cell]));
        const Draft::Entry block{
            {{"at", to_pair(cell.corner() / tile_size)}, {"material", material}}};
        if (!material.empty() && !is_prop(block, catalog) && cell.rect().overlaps(area)) {
            draft.map[cell] = '.';
            add_entry(draft, Draft::block, block);
        }
    }
    std::set<EntryRef> members;
    std::string name;
    for (const EntryRef block : bondable_in(draft, area, catalog)) {
        if (!members.contains(block)) {
            members.merge(whole_structure(draft, block));
            name = name.empty() ? block.in(draft).get<std::string>("bond") : name;
        }
    }
    name = name.empty() ? unused_name(draft, Draft::block, "bond", "structure") : name;
    for (const EntryRef member : members) {
        member.in(draft).set("bond", name);
    }
    return members;
}

void unbond_blocks(Draft& draft, Rect area, const Catalog& catalog) {
    for (const EntryRef block : bondable_in(draft, area, catalog)) {
        block.in(draft).erase("bond");
    }
}

void rename_pictures(Draft& draft, const std::set<EntryRef>& entries,
                     const std::function<std::string(const std::string&)>& new_name) {
    std::map<std::string, std::string> names;
    for (const EntryRef ref : entries) {
        if (const auto name = ref.in(draft).get<std::string>("picture"); !name.empty()) {
            if (!names.contains(name)) {
                names[name] = new_name(name);
            }
            ref.in(draft).set("picture", names[name]);
        }
    }
}

} // namespace kladfall
