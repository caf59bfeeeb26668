#include "input/controls.hpp"

#include "sim/tuning.hpp"
#include <algorithm>

namespace kladfall {

std::vector<Control> controls_for(const Bindings& bindings, Action action,
                                  std::optional<int> player) {
    std::vector<Control> controls = bindings.of(action);
    if (!player || group_of(action) != ActionGroup::player_one) {
        return controls;
    }
    const auto second_players = [&](Control key) {
        for (Action other = Action::p2_left; other <= Action::p2_gbot_down; other = other + 1) {
            if (bindings.binds(other, key)) {
                return true;
            }
        }
        return false;
    };
    std::erase_if(controls,
                  [&](Control c) { return !c.on_pad() && (player == 1 || second_players(c)); });
    if (player == 1) {
        const std::vector<Control>& own = bindings.of(action + actions_a_player);
        controls.insert(controls.begin(), own.begin(), own.end());
    }
    return controls;
}

void Controls::handle(const Signal& signal) {
    State& state = states_[{signal.control, signal.seat}];
    state = {signal.level, signal.held, state.tapped || signal.pressed};
    if (!bindings_->binds(Action::drag_gbot, signal.control)) {
        return;
    }
    constexpr int longest_click = 24; // ticks
    if (signal.pressed) {
        pressed_at_ = pointer_;
        pressed_for_ = 0;
    } else if (!signal.held && std::exchange(pressed_at_, std::nullopt) &&
               pressed_for_ <= longest_click) {
        clicked_at_ = pointer_;
    }
}

bool Controls::dragging() const {
    return std::ranges::any_of(states_, [&](const auto& entry) {
        return entry.second.held && bindings_->binds(Action::drag_gbot, entry.first.first);
    });
}

void Controls::point_at(Vec2 place) {
    constexpr float click_tremor = 5; // px
    if (pressed_at_ && length(place - *pressed_at_) > click_tremor) {
        pressed_at_.reset();
    }
    dragged_ += dragging() ? place - pointer_ : Vec2{};
    pointer_ = place;
}

Controls::State Controls::state_of(Action action, Player player) const {
    const std::vector<Control> controls = controls_for(*bindings_, action, player);
    State strongest;
    for (const auto& [which, state] : states_) {
        const auto [control, seat] = which;
        const bool theirs = !player || !control.on_pad() || (seat == 0) == (player == 1);
        if (theirs && std::ranges::count(controls, control) > 0) {
            strongest.held = strongest.held || state.held || state.tapped;
            strongest.level =
                std::max(strongest.level, state.tapped && !state.held ? 1 : state.level);
        }
    }
    return strongest;
}

bool Controls::holds(Action action) const {
    return state_of(action, std::nullopt).held;
}

Vec2 Controls::direction_of(Action left, Player player) const {
    const auto level = [&](int step) { return state_of(left + step, player).level; };
    const Vec2 way{level(1) - level(0), level(3) - level(2)};
    return length(way) > 1 ? normalised(way) : way;
}

Inputs Controls::take_tick(const PointerMap& map, Seating seating) {
    Inputs inputs;
    const Player first = seating == Seating::solo ? std::nullopt : Player(0);
    for (int index = 0; index < (seating == Seating::two_runners ? 2 : 1); ++index) {
        const Player player = index == 0 ? first : 1;
        const auto held = [&](Action action) { return state_of(action, player).held; };
        inputs.runners.at(index) = {held(Action::left), held(Action::right), held(Action::up),
                                    held(Action::down), held(Action::fire)};

        Vec2 way = direction_of(Action::gbot_left, player);
        if (seating == Seating::runner_and_gbot) {
            way += direction_of(Action::left, 1) + direction_of(Action::gbot_left, 1);
            way = length(way) > 1 ? normalised(way) : way;
        }
        const Vec2 move = left_over_.at(index) + way * tuning::gbot_key_speed +
                          (index == 0 ? dragged_ / map.scale : Vec2{});
        inputs.gbots.at(index) = Pixels::nearest(move * 0.9999F); // a half rounds toward rest
        left_over_.at(index) = move - inputs.gbots.at(index).vec();
    }
    if (holds(Action::break_blocks)) {
        inputs.pointer = Pixels::nearest(map.origin + pointer_ / map.scale);
    }
    mouse_ = {dragging() || dragged_ != Vec2{}};
    if (clicked_at_) {
        mouse_.click = map.origin + *clicked_at_ / map.scale;
    }
    pressed_for_ += pressed_at_ ? 1 : 0;
    drop_pending();
    return inputs;
}

void Controls::drop_pending() {
    std::erase_if(states_, [](const auto& entry) { return entry.second.level == 0; });
    for (auto& [which, state] : states_) {
        state.tapped = false;
    }
    dragged_ = {};
    clicked_at_.reset();
}

} // namespace kladfall
