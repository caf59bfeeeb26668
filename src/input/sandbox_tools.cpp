#include "input/sandbox_tools.hpp"

#include "sim/orders.hpp"

#include <algorithm>
#include <utility>

namespace kladfall {

namespace {

using enum SandboxTools::Command;

constexpr std::array<std::pair<Action, SandboxTools::Command>, 14> tool_keys{{
    {Action::tool_gbot, gbot},
    {Action::tool_blast, blast},
    {Action::tool_spray, spray},
    {Action::tool_bond, bond},
    {Action::tool_pin, pin},
    {Action::tool_rope, rope},
    {Action::next_shape, next_shape},
    {Action::smaller, smaller},
    {Action::larger, larger},
    {Action::turn_left, turn_left},
    {Action::turn_right, turn_right},
    {Action::slow_motion, slow},
    {Action::restart, reset},
    {Action::next_scene, next_scene},
}};

constexpr std::size_t digit_keys = 10;

template <typename Id>
Id next_of(Id id, std::size_t count) {
    return static_cast<Id>((static_cast<std::size_t>(id) + 1) % std::max<std::size_t>(count, 1));
}

} // namespace

SandboxTools::SandboxTools(const Catalog& catalog)
    : catalog_(&catalog),
      paint_(catalog.decals.materials.find("chalk_skull").value_or(DecalMaterialId{})) {}

SandboxTools::Choice SandboxTools::neighbour(int step) const {
    std::vector<Choice> tools{{gbot}};
    for (std::size_t i = 0; i < catalog_->materials.entries.size(); ++i) {
        tools.push_back({material, static_cast<MaterialId>(i)});
    }
    tools.insert(tools.end(), {{blast}, {spray}, {bond}, {pin}, {rope}});
    const auto present = std::ranges::find_if(tools, [&](Choice tool) { return is_chosen(tool); });
    return tools[(present - tools.begin() + step + std::ssize(tools)) % std::ssize(tools)];
}

std::optional<SandboxTools::Choice> SandboxTools::choice_for(const Gesture& gesture) const {
    if (gesture.wheel() != 0) {
        return Choice{gesture.wheel() > 0 ? larger : smaller};
    }
    if (gesture.presses(Action::next_tool) || gesture.presses(Action::previous_tool)) {
        return neighbour(gesture.presses(Action::next_tool) ? 1 : -1);
    }
    for (const auto& [action, command] : tool_keys) {
        if (gesture.presses(action)) {
            return Choice{command};
        }
    }
    for (std::size_t digit = 0; digit < std::min(digit_keys, catalog_->materials.entries.size());
         ++digit) {
        if (gesture.presses(Control::key(static_cast<SDL_Scancode>(SDL_SCANCODE_1 + digit)))) {
            return Choice{material, static_cast<MaterialId>(digit)};
        }
    }
    return std::nullopt;
}

std::optional<Action> SandboxTools::action_for(Command command) {
    for (const auto& [action, own] : tool_keys) {
        if (own == command) {
            return action;
        }
    }
    return std::nullopt;
}

void SandboxTools::choose(Choice choice) {
    constexpr int turn = 15;
    dragged_from_.reset();
    switch (choice.command) {
    case gbot: tool_ = Tool::gbot; break;
    case blast: tool_ = Tool::blast; break;
    case spray: tool_ = Tool::spray; break;
    case bond: tool_ = Tool::bond; break;
    case pin: tool_ = Tool::pin; break;
    case rope: tool_ = Tool::rope; break;
    case material:
        tool_ = Tool::block;
        material_ = choice.material;
        break;
    case next_shape:
        if (tool_ == Tool::spray) {
            paint_ = next_of(paint_, catalog_->decals.materials.entries.size());
        } else {
            shape_ = next_of(shape_, shape_names.size());
            tool_ = Tool::block;
        }
        break;
    case smaller: size_ = std::max(size_ / 2, order::sizes.low); break;
    case larger: size_ = std::min(size_ * 2, order::sizes.high); break;
    case turn_left: angle_ = (angle_ + 360 - turn) % 360; break;
    case turn_right: angle_ = (angle_ + turn) % 360; break;
    case slow: slow_ = !slow_; break;
    case reset:
    case next_scene: cancel(); break;
    }
}

bool SandboxTools::is_chosen(Choice choice) const {
    switch (choice.command) {
    case gbot: return tool_ == Tool::gbot;
    case blast: return tool_ == Tool::blast;
    case spray: return tool_ == Tool::spray;
    case bond: return tool_ == Tool::bond;
    case pin: return tool_ == Tool::pin;
    case rope: return tool_ == Tool::rope;
    case material: return tool_ == Tool::block && material_ == choice.material;
    default: return choice.command == slow && slow_;
    }
}

std::optional<order::Place> SandboxTools::placing(Vec2 pointer) const {
    if (tool_ != Tool::block) {
        return std::nullopt;
    }
    const Material& stuff = catalog_->materials[material_];
    order::Place place{stuff.name, shape_, size_, {}, angle_};
    const Rect extent = bounds(piece_of(place, catalog_->materials).shape());
    const float grid = stuff.prop ? 8 : std::min(static_cast<float>(size_) / 2, 16.0F);
    const Vec2 foot{extent.min.x, extent.max.y};
    const Vec2 at = rounded((pointer + foot) / grid) * grid - foot;
    place.at = Pixels::nearest({at.x, std::floor(at.y + 0.01F)});
    return place;
}

std::optional<Order> SandboxTools::dragging(Vec2 pointer) const {
    if (!dragged_from_) {
        return std::nullopt;
    }
    const Pixels to = Pixels::nearest(pointer);
    if (tool_ == Tool::bond) {
        return order::Bond{*dragged_from_, to};
    }
    return order::Join{JointKind::rope, *dragged_from_, to};
}

SandboxTools::Use SandboxTools::use(const World& world, Vec2 pointer) {
    const bool clicked = std::exchange(clicked_, false);
    if (tool_ == Tool::bond || tool_ == Tool::rope) {
        const Vec2 place = world.arena.bounds().nearest_to(pointer);
        const bool done = !clicked && !held_;
        const Use made{done ? dragging(place) : std::nullopt};
        if (clicked || done) {
            dragged_from_ = clicked ? std::optional(Pixels::nearest(place)) : std::nullopt;
        }
        return made;
    }
    if (!clicked && (!held_ || tool_ == Tool::blast || tool_ == Tool::pin || --rest_ > 0)) {
        return {};
    }
    // A click does it once. Held, it soon repeats, and rubble pours.
    const int pace = size_ < tile_px ? 1 : 6;
    rest_ = clicked ? 14 : pace;
    if (tool_ == Tool::blast) {
        return {order::Detonate{Pixels::nearest(pointer)}};
    }
    if (tool_ == Tool::pin) {
        return {order::Join{JointKind::hinge, Pixels::nearest(pointer), Pixels::nearest(pointer)}};
    }
    if (tool_ == Tool::spray && !catalog_->decals.materials.entries.empty()) {
        return {.spray = Spray{paint_, std::max(static_cast<float>(size_) / 4, 2.0F), pointer}};
    }
    const std::optional<order::Place> place = placing(pointer);
    return place && !refusal(world, *place) ? Use{*place} : Use{};
}

} // namespace kladfall
