#include "input/controls.hpp"

#include "sim/tuning.hpp"

namespace kladfall {

void Controls::handle(const SDL_Event& event) {
    switch (event.type) {
    case SDL_KEYDOWN:
        held_.set(event.key.keysym.scancode);
        pressed_.set(event.key.keysym.scancode);
        break;
    case SDL_KEYUP: held_.reset(event.key.keysym.scancode); break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP: {
        const bool is_down = event.type == SDL_MOUSEBUTTONDOWN;
        mouse_ = Pixels{event.button.x, event.button.y}.vec();
        if (event.button.button == SDL_BUTTON_LEFT) {
            dragging_ = is_down;
        } else if (event.button.button == SDL_BUTTON_RIGHT) {
            breaking_ = is_down;
            clicked_to_break_ = clicked_to_break_ || is_down;
        }
        break;
    }
    case SDL_MOUSEMOTION: {
        const Vec2 now = Pixels{event.motion.x, event.motion.y}.vec();
        dragged_ += dragging_ ? now - mouse_ : Vec2{};
        mouse_ = now;
        break;
    }
    case SDL_WINDOWEVENT:
        if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) {
            *this = {}; // the releases will go to another window
        }
        break;
    default: break;
    }
}

bool Controls::down(std::initializer_list<SDL_Scancode> keys) const {
    return std::ranges::any_of(keys, [&](SDL_Scancode key) { return held_[key] || pressed_[key]; });
}

Inputs Controls::take_tick(const PointerMap& map) {
    Inputs inputs;
    inputs.runners[0] = {.left = down({SDL_SCANCODE_LEFT, SDL_SCANCODE_A}),
                         .right = down({SDL_SCANCODE_RIGHT, SDL_SCANCODE_D}),
                         .up = down({SDL_SCANCODE_UP, SDL_SCANCODE_W}),
                         .down = down({SDL_SCANCODE_DOWN, SDL_SCANCODE_S}),
                         .fire = down({SDL_SCANCODE_SPACE})};

    const Buttons flying{down({SDL_SCANCODE_J}), down({SDL_SCANCODE_L}), down({SDL_SCANCODE_I}),
                         down({SDL_SCANCODE_K})};
    const Vec2 by_keys =
        normalised(Pixels{flying.horizontal(), flying.vertical()}.vec()) * tuning::gbot_key_speed;
    const Vec2 move = left_over_ + dragged_ * map.px_per_point + by_keys;
    inputs.gbot = Pixels::nearest(move * 0.9999F); // a half rounds toward rest
    left_over_ = move - inputs.gbot.vec();

    if (breaking_ || clicked_to_break_) {
        inputs.pointer = Pixels::nearest(map.origin + mouse_ * map.px_per_point);
    }
    drop_pending();
    return inputs;
}

void Controls::drop_pending() {
    pressed_.reset();
    clicked_to_break_ = false;
    dragged_ = {};
}

std::string key_labels(std::initializer_list<SDL_Scancode> keys) {
    std::string labels;
    for (const SDL_Scancode key : keys) {
        const std::string label = SDL_GetKeyName(SDL_GetKeyFromScancode(key));
        labels += label.empty() ? SDL_GetScancodeName(key) : label; // no layout without a window
    }
    return labels;
}

} // namespace kladfall
