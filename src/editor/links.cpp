#include "editor/links.hpp"

#include "editor/edits.hpp"
#include <algorithm>

namespace kladfall {

std::vector<Cell> cells_of(const Draft::Entry& link, std::string_view key) {
    std::vector<Cell> cells;
    for (const Draft::Pair pair : link.get<Draft::Pairs>(key)) {
        cells.push_back(cell_at(to_vec(pair) * tile_size));
    }
    return cells;
}

void set_cells(Draft::Entry& link, std::string_view key, std::span<const Cell> cells) {
    Draft::Pairs pairs;
    for (const Cell cell : cells) {
        pairs.push_back(to_pair(cell.corner() / tile_size));
    }
    pairs.empty() ? link.erase(key) : link.set(key, pairs);
}

std::optional<EntryRef> link_of(const Draft& draft, Cell cell) {
    for (EntryRef link{Draft::link}; link.is_in(draft); ++link.index) {
        for (const std::string_view key : link_cell_keys) {
            if (std::ranges::count(cells_of(link.in(draft), key), cell) > 0) {
                return link;
            }
        }
    }
    return std::nullopt;
}

void link_cells(Draft& draft, Cell plate, Cell shutter) {
    // A link names a shutter by any one of the cells that join up.
    Draft marked{.map = draft.map};
    paint_flood(marked, shutter, '\0');
    const auto joins = [&](Cell cell) { return marked.map.value_or(cell, '.') == '\0'; };
    std::vector<Cell> plates;
    std::vector<Cell> shutters;
    Draft::Entry merged;
    std::erase_if(draft.entries[Draft::link], [&](const Draft::Entry& link) {
        const std::vector<Cell> own_plates = cells_of(link, "plates");
        const std::vector<Cell> own_shutters = cells_of(link, "shutters");
        if (std::ranges::count(own_plates, plate) == 0 &&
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
    if (std::ranges::count(plates, plate) == 0) {
        plates.push_back(plate);
    }
    if (std::ranges::none_of(shutters, joins)) {
        shutters.push_back(shutter);
    }
    set_cells(merged, "plates", plates);
    set_cells(merged, "shutters", shutters);
    add_entry(draft, Draft::link, std::move(merged));
}

void link_motor(Draft& draft, Cell plate, EntryRef joint) {
    const std::optional<EntryRef> listed = link_of(draft, plate);
    Draft::Entry& link = (listed ? *listed : add_entry(draft, Draft::link, {})).in(draft);
    if (!listed) {
        set_cells(link, "plates", std::array{plate});
    }
    if (name_in(link, "name").empty()) {
        link.set("name", unused_name(draft, Draft::link, "name", "motor"));
    }
    joint.in(draft).set("motor", "link");
    joint.in(draft).set("link", name_in(link, "name"));
    joint.in(draft).erase("pause");
}

void unlink_cell(Draft& draft, std::optional<Cell> cell) {
    // True if it took the last cell.
    const auto prune = [&](Draft::Entry& link, const char* key, char letter) {
        std::vector<Cell> cells = cells_of(link, key);
        const auto gone = [&](Cell own) {
            return own == cell || draft.map.value_or(own, '.') != letter;
        };
        if (std::erase_if(cells, gone) == 0) {
            return false;
        }
        set_cells(link, key, cells);
        return cells.empty();
    };
    std::vector<Draft::Entry> kept;
    for (Draft::Entry& link : draft.entries[Draft::link]) {
        // A motor may still go by the name of a link without shutters.
        if (!prune(link, "plates", '_') &&
            (!prune(link, "shutters", '|') || link.find("name") != nullptr)) {
            kept.push_back(std::move(link));
        }
    }
    draft.entries[Draft::link] = std::move(kept);
}

} // namespace kladfall
