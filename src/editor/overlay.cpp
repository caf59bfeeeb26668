#include "editor/overlay.hpp"

#include "content/legend.hpp"
#include "editor/links.hpp"
#include "render/sheets.hpp"
#include "screens/route_drawing.hpp"
#include <fmt/format.h>

namespace kladfall {
namespace {

constexpr Colour bonded_ink{150, 255, 170};

struct Pen {
    const Page& page;
    const Viewport& view;

    [[nodiscard]] Rect on_page(Rect area) const {
        return {view.to_window(area.min) / page.scale, view.to_window(area.max) / page.scale};
    }

    void line(Vec2 from, Vec2 to, Colour colour) const {
        page.line(view.to_window(from) / page.scale, view.to_window(to) / page.scale, colour);
    }

    void outline(PolygonView shape, Colour colour) const {
        for (std::size_t i = 0; i < shape.size(); ++i) {
            line(shape[i], next_corner(shape, i), colour);
        }
    }

    void dot(Vec2 at, Colour colour) const { page.fill(on_page({at, at}).grown(4), colour); }
};

void draw_grid(const Pen& pen, const Grid<char>& map) {
    const Rect all = map.bounds();
    const CellRange seen = map.cells_in(pen.view.view);
    for (int x = seen.first.x; x <= seen.last.x; ++x) {
        pen.line(Cell{x, 0}.corner(), {Cell{x, 0}.corner().x, all.max.y}, ink::plain.faded(0.07F));
    }
    for (int y = seen.first.y; y <= seen.last.y; ++y) {
        pen.line(Cell{0, y}.corner(), {all.max.x, Cell{0, y}.corner().y}, ink::plain.faded(0.07F));
    }
    pen.outline(all.corners(), ink::faint);
    for (const Cell cell : seen) {
        if (map[cell] == 'K') { // in play all chests look alike
            pen.page.picture(sheet::icon(sheet::Icon::held_key),
                             pen.on_page(cell.rect()).centre() - Vec2{0, 8});
        }
    }
}

void draw_entries(const Pen& pen, const Draft& draft, const Catalog& catalog) {
    for (const EntryRef ref : placed_entries(draft)) {
        const Draft::Entry& entry = ref.in(draft);
        if (ref.kind == Draft::window ||
            !pen.view.view.grown(64 * tile_size).contains(point_of(entry))) {
            continue;
        }
        const Polygon shape = footprint(draft, ref, catalog);
        if (ref.kind != Draft::block) {
            pen.outline(shape, ink::plain.faded(0.45F));
        } else if (too_small_to_bear(entry, catalog)) {
            const Rect box = bounds(shape);
            pen.outline(shape, ink::alarm);
            pen.line(box.min, box.max, ink::alarm);
            pen.line({box.min.x, box.max.y}, {box.max.x, box.min.y}, ink::alarm);
        } else {
            pen.outline(shape, entry.find("bond") != nullptr ? bonded_ink.faded(0.3F)
                                                             : ink::cool.faded(0.5F));
        }
    }
}

void draw_links(const Pen& pen, const Draft& draft) {
    for (const Draft::Entry& link : draft.entries[Draft::link]) {
        Polygon ends;
        for (const Cell shutter : cells_of(link, "shutters")) {
            ends.push_back(shutter.centre());
        }
        for (const Draft::Entry& joint : draft.entries[Draft::joint]) {
            if (joint.find("link") != nullptr && name_in(joint, "link") == name_in(link, "name")) {
                ends.push_back(point_of(joint));
            }
        }
        for (const Cell plate : cells_of(link, "plates")) {
            for (const Vec2 end : ends) {
                pen.line(plate.centre(), end, ink::gold.faded(0.7F));
            }
        }
    }
}

void draw_selection(const Pen& pen, const EditorTools& tools, const Draft& draft,
                    const Catalog& catalog) {
    const Selection& selection = tools.selection;
    for (const std::optional<Rect> box :
         {tools.band, selection.cells ? std::optional(rect_of(*selection.cells)) : std::nullopt}) {
        if (box) {
            pen.page.fill(pen.on_page(*box), ink::cool.faded(0.18F));
            pen.outline(box->corners(), ink::cool);
        }
    }
    for (const EntryRef ref : selection.entries) {
        pen.outline(footprint(draft, ref, catalog), ink::gold);
        for (const Cell plate : cells_of(ref.in(draft), "plates")) {
            pen.outline(plate.rect().corners(), ink::gold);
        }
    }
    if (const std::optional<EntryRef> single = selection.single()) {
        for (const Vec2 handle : handles_of(draft, *single, catalog)) {
            pen.dot(handle, ink::gold);
        }
    }
    for (const Rect bar : tools.map_handles()) {
        pen.page.fill(pen.on_page(bar.grown(-3)), ink::gold.faded(0.7F));
    }
}

void draw_pointer(const Pen& pen, const EditorTools& tools, const Cast& cast, Rect canvas,
                  Vec2 pointer) {
    for (std::size_t i = 0; i < tools.corners.size(); ++i) {
        pen.line(tools.corners[i], i + 1 < tools.corners.size() ? tools.corners[i + 1] : pointer,
                 ink::gold);
        pen.dot(tools.corners[i], i == 0 ? ink::plain : ink::gold);
    }
    if (tools.link_start) {
        pen.line(tools.link_start->centre(), pointer, ink::gold);
    }
    const Cell cell = cell_at(pointer);
    const Rect box = pen.on_page(cell.rect());
    if (const std::optional<Sprite> picture = picture_of_letter(tools.letter, cast);
        picture && paints(tools.tool())) {
        pen.page.painter.stretch(*picture, {box.min * pen.page.scale, box.max * pen.page.scale},
                                 {Colour{}.faded(0.6F)});
    }
    pen.outline(cell.rect().corners(), ink::plain.faded(0.8F));
    const Vec2 size = tools.band.value_or(Rect{}).size() / tile_size;
    pen.page.text(tools.band ? fmt::format("{:.0f}×{:.0f}", size.x, size.y)
                             : fmt::format("[{}, {}]", cell.x, cell.y),
                  canvas.max / pen.page.scale - Vec2{8, 12}, {16, ink::plain, Align::right});
}

} // namespace

std::optional<Sprite> picture_of_letter(char letter, const Cast& cast) {
    const std::size_t rank = pictured_letters.find(letter);
    if (rank == std::string_view::npos) {
        const std::optional<ArchetypeId> actor = actor_of_letter(letter, cast);
        if (!actor || cast.archetypes[*actor].sprites.empty()) {
            return std::nullopt;
        }
        const SpriteLayer& first = cast.archetypes[*actor].sprites[0];
        return Sprite::cell(first.image, first.first, first.row, first.side);
    }
    return Sprite::cell("palette.png", static_cast<int>(rank) % palette_columns,
                        static_cast<int>(rank) / palette_columns);
}

void draw_overlay(const Page& page, const EditorSession& session, const Viewport& view, Rect canvas,
                  std::optional<Vec2> pointer) {
    const Pen pen{page, view};
    const Draft& draft = session.document.draft();
    draw_grid(pen, draft.map);
    draw_entries(pen, draft, session.catalog);
    draw_links(pen, draft);
    draw_route(page, view, session.preview.route());
    for (const Diagnostic& fault : session.preview.diagnostics()) {
        if (fault.cell) {
            const bool error = fault.severity == Severity::error;
            page.fill(pen.on_page(fault.cell->rect()),
                      (error ? ink::alarm : ink::gold).faded(0.35F));
            pen.outline(fault.cell->rect().corners(), error ? ink::alarm : ink::gold);
            page.text(error ? "×" : "!", pen.on_page(fault.cell->rect()).centre(),
                      {24, ink::plain, Align::centre});
        }
    }
    draw_selection(pen, session.tools, draft, session.catalog);
    if (pointer) {
        draw_pointer(pen, session.tools, session.catalog.cast, canvas, *pointer);
    }
}

} // namespace kladfall
