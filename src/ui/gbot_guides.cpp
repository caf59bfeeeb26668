#include "ui/gbot_guides.hpp"

#include "physics/split.hpp"

#include <fmt/format.h>

namespace kladfall {
namespace {

void draw_target(const Page& page, const Viewport& view, const Gbot& gbot, const GbotPilot& pilot) {
    const std::optional<Vec2> target = pilot.target();
    if (!target || length(*target - gbot.position) < 3) {
        return;
    }
    // One beyond the window's edge is shown at the edge.
    const auto place = [&](Vec2 point) {
        return page.area().grown(-8).nearest_to(view.to_window(point) / page.scale);
    };
    const Vec2 end = place(*target);
    Vec2 last = end;
    for (const Cell cell : pilot.route()) {
        page.line(last, place(cell.centre()), ink::cool.faded(0.55F));
        last = place(cell.centre());
    }
    page.line(last, place(gbot.position), ink::cool.faded(0.55F));
    for (const Vec2 arm : {Vec2{7, 0}, Vec2{-7, 0}, Vec2{0, 7}, Vec2{0, -7}}) {
        const Rect bar = Rect::around(end + arm, arm.x == 0 ? Vec2{1, 3} : Vec2{3, 1});
        page.fill(bar.grown(1), ink::night.faded(0.8F));
        page.fill(bar, ink::cool);
    }
}

} // namespace

std::optional<CutPreview> preview_cut(const World& world, const Gbot& gbot) {
    constexpr float reach = 20;
    std::optional<Obstruction> first;
    Vec2 first_move;
    for (const Vec2 way : {Vec2{1, 0}, Vec2{-1, 0}, Vec2{0, 1}, Vec2{0, -1}}) {
        const std::optional<Obstruction> hit = world.obstacles().sweep(gbot.box(), way * reach);
        const Space& space = world.blocks.space();
        if (hit && hit->block && !space.material_of(*space.find(*hit->block)).stops_gbot &&
            (!first || hit->fraction < first->fraction)) {
            first = hit;
            first_move = way * reach;
        }
    }
    if (!first || !first->block) {
        return std::nullopt;
    }
    const Body& block = *world.blocks.space().find(*first->block);
    CutPreview cut{.cost = grind_cost(world, world.blocks.space().material_of(block)),
                   .point = gbot.position + first_move * first->fraction,
                   .ruinous = block.fragment.precious};
    for (const Piece& piece : split(block, cut.point)) {
        cut.pieces.push_back(piece.shape());
    }
    if (cut.pieces.empty()) { // a prop goes whole
        cut.pieces.push_back(block.world_outline);
    }
    return cut;
}

void draw_gbot_guides(const Page& page, const Viewport& view, const World& world, const Gbot& gbot,
                      const GbotPilot& pilot) {
    draw_target(page, view, gbot, pilot);
    const std::optional<CutPreview> cut =
        world.mode == Mode::level ? preview_cut(world, gbot) : std::nullopt;
    if (!cut) {
        return;
    }
    const auto place = [&](Vec2 point) { return view.to_window(point) / page.scale; };
    const Colour colour =
        cut->ruinous || !can_afford(world, gbot, cut->cost) ? ink::alarm : ink::cool;
    for (const Polygon& piece : cut->pieces) {
        for (std::size_t i = 0; i < piece.size(); ++i) {
            const Vec2 from = place(piece[i]);
            const Vec2 to = place(piece[(i + 1) % piece.size()]);
            const Vec2 across = perpendicular(normalised(to - from)) / page.scale;
            page.line(from + across, to + across, ink::night);
            page.line(from, to, colour);
        }
    }
    page.text(fmt::format("-{:.0f}%", std::ceil(cut->cost * 100 - 0.01F)),
              place(gbot.position - Vec2{0, 24}) - Vec2{0, 8}, {16, colour, Align::centre});
}

} // namespace kladfall
