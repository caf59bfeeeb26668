#include "screens/lookout.hpp"

#include "ui/key_help.hpp"

#include <algorithm>

namespace kladfall {
namespace {

constexpr int long_stand_still = 8 * ticks_per_second;

} // namespace

void Lookout::watch(const World& world, bool acted) {
    constexpr int look_interval = 10;
    constexpr int after_a_respawn = 4 * ticks_per_second;
    if (world.mode != Mode::level || world.outcome != Outcome::playing) {
        *this = {};
        return;
    }
    const auto just_died = [&](const Runner& runner) { return runner.died_at == world.tick; };
    mourning_for_ = std::ranges::any_of(world.runners, just_died)
                        ? static_cast<int>(tuning::runner_respawn) + after_a_respawn
                        : std::max(mourning_for_ - 1, 0);
    still_for_ = acted ? 0 : std::min(still_for_ + 1, long_stand_still);

    // It lets a fall end first, or the verdict would flash up before each drowning.
    const auto falls = [](const Runner& runner) {
        return runner.alive() && runner.walker.stance == Stance::falling;
    };
    next_look_ = std::max(next_look_ - 1, 0);
    if (next_look_ == 0 && std::ranges::none_of(world.runners, falls)) {
        next_look_ = look_interval;
        // A shot in the air makes the search less sure, but what was proved stays true.
        prospect_ =
            prospect_ == Prospect::stuck && !world.tampered ? prospect_ : prospect_of(world);
    }
}

Lookout::Offer Lookout::offer() const {
    if (prospect_ != Prospect::unknown) {
        return prospect_ == Prospect::stuck ? Offer::stuck : Offer::needs_a_death;
    }
    return mourning_for_ > 0 || still_for_ == long_stand_still ? Offer::quiet : Offer::none;
}

void Lookout::draw(const Page& page, const Prompts& prompts) const {
    const Offer shown = offer();
    if (shown == Offer::none) {
        return;
    }
    std::vector<KeyHelp> keys{{prompts.name(Action::rewind), "hold to rewind"},
                              {prompts.name(Action::restart), "restart"}};
    if (shown == Offer::quiet) {
        keys.push_back({prompts.name(Action::fast_forward), "fast-forward"});
        keys.push_back({prompts.name(Action::menu), "hints"});
    }
    const std::string verdict = shown == Offer::stuck ? "Stuck: the exit is out of reach"
                                                      : "No way to the exit on this life";
    const float words = shown == Offer::quiet ? 0 : page.width_of(verdict, 20) + 24;
    const Rect strip = Rect::around({page.area().centre().x, page.area().max.y - 17},
                                    {((words + key_row_width(page, keys)) / 2) + 14, 15});
    if (shown == Offer::quiet) {
        page.fill(strip, ink::night.faded(0.7F));
    } else {
        page.panel(strip);
        page.text(verdict, {strip.min.x + 14, strip.centre().y},
                  {20, shown == Offer::stuck ? ink::alarm : ink::gold});
    }
    draw_key_row(page, keys, strip.centre() + Vec2{words / 2, 0}, shown == Offer::quiet ? 0.8F : 1);
}

} // namespace kladfall
