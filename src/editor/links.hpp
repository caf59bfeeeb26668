#pragma once

// Edits to the `[[link]]`s of a draft.

#include "editor/entries.hpp"

namespace kladfall {

/// The keys of a link that list cells.
inline constexpr std::array<std::string_view, 2> link_cell_keys{"plates", "shutters"};

[[nodiscard]] std::vector<Cell> cells_of(const Draft::Entry& link, std::string_view key);
/// With no cells, the key goes.
void set_cells(Draft::Entry& link, std::string_view key, std::span<const Cell> cells);
/// The link that lists this plate or shutter.
[[nodiscard]] std::optional<EntryRef> link_of(const Draft& draft, Cell cell);

/// Puts a plate and a shutter into one link, with all that either was linked to.
void link_cells(Draft& draft, Cell plate, Cell shutter);
/// Lets the plate's link drive a hinge or a slider.
void link_motor(Draft& draft, Cell plate, EntryRef joint);
/// Takes the cell out of its link, and with it whatever is no longer a plate or a shutter.
void unlink_cell(Draft& draft, std::optional<Cell> cell = {});

} // namespace kladfall
