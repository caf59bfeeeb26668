#include "screens/rewinder.hpp"

#include "render/sheets.hpp"
#include "ui/hud.hpp"
#include "ui/timeline.hpp"

#include <fmt/format.h>

namespace kladfall {
namespace {

/// Twice the speed of play for a second, and then doubling in each further one.
Tick rewind_pace(int ticks_held) {
    const float doublings = std::clamp(to_seconds(ticks_held) - 1, 0.0F, 9.0F);
    return std::lround(2 * std::exp2(doublings));
}

} // namespace

bool Rewinder::go_back(Attempt& attempt) {
    const Tick now = attempt.game.world.tick;
    if (!hold_) {
        hold_ = Hold{now, now, history_.landmarks()};
    }
    hold_->to = std::max(hold_->to - rewind_pace(hold_->ticks++), history_.reach());
    if (hold_->to < now) {
        attempt.rewind_to(history_.recall(hold_->to));
    }
    attempt.camera.follow(attempt.game.world);
    return now > history_.reach();
}

void Rewinder::undo_the_last_death(Attempt& attempt) {
    constexpr Tick lead = 2 * Tick{ticks_per_second};
    Tick death = attempt.game.world.tick;
    for (const Landmark& mark : history_.landmarks()) {
        death = mark.kind == Landmark::Kind::death ? mark.tick : death;
    }
    attempt.rewind_to(history_.recall(death - lead));
    attempt.camera = Camera(attempt.game.world);
}

void Rewinder::draw(const Page& page) const {
    if (!hold_) {
        return;
    }
    const Rect bar{{0, page.area().max.y - 40}, page.area().max};
    const float y = bar.max.y - 16;
    page.fill({{0, hud_height}, page.area().max}, ink::cool.faded(0.1F));
    page.fill(bar, ink::night.faded(0.88F));
    page.picture(sheet::icon(sheet::Badge::rewind), {28, bar.centre().y});
    page.text(fmt::format("{} back", clock_text(hold_->from - hold_->to)),
              {bar.max.x - 16, bar.centre().y}, {20, ink::cool, Align::right});
    draw_timeline(page, {{58, y - 3}, {bar.max.x - 140, y + 3}},
                  {hold_->from, hold_->to, hold_->from, hold_->landmarks});
}

} // namespace kladfall
