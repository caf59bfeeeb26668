#include "base/text.hpp"
#include "content/entry_readers.hpp"

#include <algorithm>
#include <cmath>
#include <fmt/format.h>
#include <set>
#include <utility>

namespace kladfall {

namespace {

/// The plates and shutters that are in no link yet.
using Unlinked = Grid<Tile>;

/// Takes the cell, and for a shutter all that join up with it.
void take_joined(Cell start, Unlinked& unlinked, std::vector<Cell>& taken) {
    const Tile kind = std::exchange(unlinked[start], Tile::empty);
    std::size_t next = taken.size();
    for (taken.push_back(start); kind == Tile::shutter && next < taken.size(); ++next) {
        const Cell cell = taken[next];
        for (const Cell neighbour : {cell.above(), cell.below(), cell.beside(-1), cell.beside(1)}) {
            if (unlinked.value_or(neighbour, Tile::empty) == kind) {
                unlinked[neighbour] = Tile::empty;
                taken.push_back(neighbour);
            }
        }
    }
}

std::vector<Cell> read_cells(TableReader& entry, Tile kind, const Grid<Tile>& tiles,
                             Unlinked& unlinked) {
    const std::string_view name = info_of(kind).name;
    const std::string_view key = kind == Tile::plate ? "plates" : "shutters";

    std::vector<Cell> cells;
    for (const Vec2 place : entry.pairs(key, {0, max_map_side}).value_or(Polygon{})) {
        const Cell cell = cell_at(place * tile_size);
        if (tiles.value_or(cell, Tile::empty) != kind || cell.corner() != place * tile_size) {
            entry.error(
                key,
                fmt::format("there is no {} at [{}, {}]; cells count from [0, 0] at the top left",
                            name, place.x, place.y));
        } else if (unlinked[cell] == kind) {
            take_joined(cell, unlinked, cells);
        } else if (std::ranges::find(cells, cell) == cells.end()) {
            entry.error(key, fmt::format("the {} at [{}, {}] is in an earlier link; merge the two",
                                         name, cell.x, cell.y));
        }
    }
    return cells;
}

void warn_if_one_sided(const Link& link, TextPosition position, Report& report) {
    // One with a name may be there for a motor.
    if (link.plates.empty() != link.shutters.empty() &&
        (link.plates.empty() || link.name.empty())) {
        const Cell cell = link.plates.empty() ? link.shutters[0] : link.plates[0];
        report.warn(position,
                    link.plates.empty()
                        ? fmt::format("no plate opens the shutter at [{}, {}]; add a _ for it",
                                      cell.x, cell.y)
                        : fmt::format("the plate at [{}, {}] opens nothing; add a | for it", cell.x,
                                      cell.y));
    }
}

Link read_link(TableReader& entry, const Grid<Tile>& tiles, Unlinked& unlinked) {
    Link link{.name = lower_case(entry.text("name").value_or(""))};
    entry.require({"plates"});
    if (link.name.empty()) {
        entry.require({"shutters"});
    }
    link.plates = read_cells(entry, Tile::plate, tiles, unlinked);
    link.shutters = read_cells(entry, Tile::shutter, tiles, unlinked);
    link.hold = std::lround(entry.number("hold", {0, 600}).value_or(0) * ticks_per_second);
    link.latch = entry.flag("latch").value_or(false);
    if (link.latch) {
        refuse_keys(entry, {"hold"}, "a link with 'latch' stays on for good");
    }
    entry.reject_unknown_keys();
    return link;
}

} // namespace

std::vector<Link> read_links(TableReader& top, const Grid<Tile>& tiles) {
    std::vector<TableReader> entries = top.tables("link");
    if (tiles.width() == 0) {
        return {};
    }
    Unlinked unlinked = tiles;
    std::vector<Link> links;
    std::set<std::string> names;
    for (TableReader& entry : entries) {
        links.push_back(read_link(entry, tiles, unlinked));
        if (const std::string& name = links.back().name;
            !name.empty() && !names.insert(name).second) {
            entry.error("name", fmt::format("an earlier link has the name {}; choose another",
                                            in_quotes(name)));
        }
        if (entry.faultless()) {
            warn_if_one_sided(links.back(), entry.position(), top.report());
        }
    }
    Link rest;
    for (const Cell cell : tiles.cells()) {
        if (unlinked[cell] == Tile::plate || unlinked[cell] == Tile::shutter) {
            (unlinked[cell] == Tile::plate ? rest.plates : rest.shutters).push_back(cell);
        }
    }
    if (rest != Link{} && !top.report().failed()) {
        warn_if_one_sided(rest, top.position("map"), top.report());
        links.push_back(std::move(rest));
    }
    return links;
}

} // namespace kladfall
