#include "editor/overlay.hpp"

#include "content/legend.hpp"
#include "render/sheets.hpp"
#include "screens/route_drawing.hpp"
#include <fmt/format.h>

namespace kladfall {
namespace {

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
    for (const Draft::Entry& block : draft.entries[Draft::block]) {
        if (pen.view.view.grown(64 * tile_size)
                .contains(to_vec(block.get<Draft::Pair>("at")) * tile_size)) {
            pen.outline(shape_of(block, catalog).shape(), ink::cool.faded(0.5F));
        }
    }
    const auto middle = [](Draft::Pair cell) {
        return (to_vec(cell) + Vec2{0.5F, 0.5F}) * tile_size;
    };
    for (const Draft::Entry& link : draft.entries[Draft::link]) {
        for (const Draft::Pair plate : link.get<Draft::Pairs>("plates")) {
            for (const Draft::Pair shutter : link.get<Draft::Pairs>("shutters")) {
                pen.line(middle(plate), middle(shutter), ink::gold.faded(0.7F));
            }
        }
    }
}

void draw_tool(const Pen& pen, const EditorTools& tools, const Catalog& catalog,
               std::optional<Vec2> pointer) {
    if (tools.selection) {
        pen.page.fill(pen.on_page(rect_of(*tools.selection)), ink::cool.faded(0.18F));
        pen.outline(rect_of(*tools.selection).corners(), ink::cool);
    }
    if (const Draft::Entry* block = tools.selected_block()) {
        pen.outline(shape_of(*block, catalog).shape(), ink::gold);
        for (const Vec2 handle : handles_of(*block, catalog)) {
            pen.dot(handle, ink::gold);
        }
    }
    if (!pointer) {
        return;
    }
    for (std::size_t i = 0; i < tools.corners.size(); ++i) {
        pen.line(tools.corners[i], i + 1 < tools.corners.size() ? tools.corners[i + 1] : *pointer,
                 ink::gold);
        pen.dot(tools.corners[i], i == 0 ? ink::plain : ink::gold);
    }
    if (tools.link_start) {
        pen.line(tools.link_start->centre(), *pointer, ink::gold);
    }
    const Cell cell = cell_at(*pointer);
    const Rect box = pen.on_page(cell.rect());
    if (const std::optional<Sprite> picture = picture_of_letter(tools.letter);
        picture && tools.tool() <= EditorTools::Tool::fill) {
        pen.page.painter.stretch(*picture, {box.min * pen.page.scale, box.max * pen.page.scale},
                                 {Colour{}.faded(0.6F)});
    }
    pen.outline(cell.rect().corners(), ink::plain.faded(0.8F));
    pen.page.text(fmt::format("[{}, {}]", cell.x, cell.y), pen.page.area().max - Vec2{8, 12},
                  {16, ink::plain, Align::right});
}

} // namespace

std::optional<Sprite> picture_of_letter(char letter) {
    const std::size_t rank = pictured_letters.find(letter);
    if (rank == std::string_view::npos) {
        return std::nullopt;
    }
    return Sprite::cell("palette.png", static_cast<int>(rank) % palette_columns,
                        static_cast<int>(rank) / palette_columns);
}

void draw_overlay(const Page& page, const EditorSession& session, const Viewport& view,
                  std::optional<Vec2> pointer) {
    const Pen pen{page, view};
    const Catalog& catalog = session.catalog;
    draw_grid(pen, session.document.draft().map);
    draw_entries(pen, session.document.draft(), catalog);
    draw_route(page, view, session.route);
    for (const Diagnostic& fault : session.diagnostics) {
        if (fault.cell) {
            const bool error = fault.severity == Severity::error;
            page.fill(pen.on_page(fault.cell->rect()),
                      (error ? ink::alarm : ink::gold).faded(0.35F));
            pen.outline(fault.cell->rect().corners(), error ? ink::alarm : ink::gold);
            page.text(error ? "×" : "!", pen.on_page(fault.cell->rect()).centre(),
                      {24, ink::plain, Align::centre});
        }
    }
    draw_tool(pen, session.tools, catalog, pointer);
}

} // namespace kladfall
