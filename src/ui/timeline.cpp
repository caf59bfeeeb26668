#include "ui/timeline.hpp"

#include "render/sheets.hpp"

namespace kladfall {

void draw_timeline(const Page& page, Rect track, const Timeline& timeline) {
    const auto x_of = [&](Tick tick) {
        const float share =
            static_cast<float>(tick) / static_cast<float>(std::max<Tick>(timeline.length, 1));
        return track.min.x + (track.size().x * std::min(share, 1.0F));
    };
    page.fill(track, ink::rim.faded(0.45F));
    page.fill({track.min, {x_of(timeline.ready), track.max.y}}, ink::rim);
    page.fill({track.min, {x_of(std::min(timeline.now, timeline.ready)), track.max.y}}, ink::gold);
    // The rarer kinds go on top.
    using enum Landmark::Kind;
    for (const Landmark::Kind kind : {big_break, death, key}) {
        for (const Landmark& mark : timeline.landmarks) {
            const Vec2 top{x_of(mark.tick), track.min.y};
            if (mark.kind == kind && kind == big_break) {
                page.fill(Rect::around(top - Vec2{0, 4}, {2, 2}), ink::cool);
            } else if (mark.kind == kind) {
                page.fill({top - Vec2{1, 0}, {top.x + 1, track.max.y}}, ink::night);
                page.picture(sheet::icon(kind == key ? sheet::Icon::held_key : sheet::Icon::life),
                             top - Vec2{0, 9}, {kind == key ? Colour{} : ink::alarm});
            }
        }
    }
    page.fill(Rect::around({x_of(timeline.now), track.centre().y}, {3, 9}), ink::plain);
}

} // namespace kladfall
