#include "screens/route_drawing.hpp"

namespace kladfall {

void draw_route(const Page& page, const Viewport& view, const RouteTrace& route) {
    constexpr Colour green{130, 255, 150};
    const auto place = [&](Vec2 point) { return view.to_window(point) / page.scale; };
    for (std::size_t i = 1; i < route.flight.size(); ++i) {
        page.line(place(route.flight[i - 1]), place(route.flight[i]), green.faded(0.8F));
    }
    for (std::size_t i = 0; i < route.path.size(); ++i) {
        // The second half lies a little higher, so that the way back does not hide the way out.
        const bool late = i * 2 >= route.path.size();
        const Rect dot =
            Rect::around(place(route.path[i] + Vec2{0, late ? -4.0F : 4}), {1.5F, 1.5F});
        page.fill(dot.grown(1), ink::night.faded(0.7F));
        page.fill(dot, late ? ink::gold : ink::cool);
    }
    for (const auto& [from, way] : route.pushes) {
        page.text(way.x < 0 ? "←" : "→", place(from + way * 12), {24, ink::plain, Align::centre});
    }
    for (const auto& [from, way] : route.shots) {
        page.text(way.x < 0 ? "«" : "»", place(from + way * 14), {24, ink::alarm, Align::centre});
    }
    for (const Vec2 cut : route.cuts) {
        page.text("×", place(cut), {24, green, Align::centre});
    }
}

std::string legend_of(const RouteTrace& route) {
    return std::string("Follow the dots, from blue to gold.") +
           (route.shots.empty() ? "" : " » is a shot.") +
           (route.pushes.empty() ? "" : " → is a push.") +
           (route.flight.size() < 2 ? "" : " GBot flies the green line.") +
           (route.cuts.empty() ? "" : " × is a cut.");
}

} // namespace kladfall
