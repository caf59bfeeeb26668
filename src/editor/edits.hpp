#pragma once

// What the tools do to the letters and the bonds of a draft. Cells outside the map are left out.

#include "editor/entries.hpp"
#include <functional>
#include <set>

namespace kladfall {

/// Both corners included, whichever way round they are.
[[nodiscard]] CellRange range_between(Cell a, Cell b);
[[nodiscard]] inline Rect rect_of(CellRange range) {
    return range.first.rect().joined(range.last.rect());
}

void put_letter(Draft& draft, Cell cell, char letter);
void paint_line(Draft& draft, Cell from, Cell to, char letter);
void paint_rectangle(Draft& draft, CellRange range, char letter);
/// All that joins up with the cell and has its letter.
void paint_flood(Draft& draft, Cell start, char letter);

/// A block with the other members of its bond. Any other entry is alone.
[[nodiscard]] std::set<EntryRef> whole_structure(const Draft& draft, EntryRef ref);
/// Makes one bond of the blocks that reach into the area and of their bonds, and gives its members.
/// Blocks that are letters of the map become `[[block]]`s first.
std::set<EntryRef> bond_blocks(Draft& draft, Rect area, const Catalog& catalog);
void unbond_blocks(Draft& draft, Rect area, const Catalog& catalog);
/// Asks once for each picture that these entries name, for the name that is to replace it.
void rename_pictures(Draft& draft, const std::set<EntryRef>& entries,
                     const std::function<std::string(const std::string&)>& new_name);

} // namespace kladfall
