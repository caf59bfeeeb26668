#include "panels/panels.hpp"

#include <imgui.h>

namespace kladfall {

Panels::Panels(SDL_Window& window, SDL_Renderer& renderer, DecalStyles& styles,
               const std::filesystem::path& assets, const std::filesystem::path& font)
    : renderer_(&renderer), gui_(window, renderer, font), decals_(styles, assets) {}

bool Panels::toggle_for(const SDL_KeyboardEvent& key, const Bindings& bindings) {
    const Control place = Control::key(key.keysym.scancode);
    after_console_key_ = bindings.binds(Action::console, place);
    bool* open = nullptr;
    if (after_console_key_ || (place == Control::key(SDL_SCANCODE_ESCAPE) && console_open_)) {
        open = &console_open_;
    } else if (bindings.binds(Action::performance_panel, place)) {
        open = &performance_open_;
    } else if (bindings.binds(Action::decal_panel, place)) {
        open = &decals_open_;
    }
    if (open != nullptr && key.repeat == 0) {
        *open = !*open;
    }
    if (console_open_ && SDL_IsTextInputActive() == SDL_FALSE) {
        SDL_StartTextInput();
    }
    return open != nullptr;
}

bool Panels::handle(const SDL_Event& event, const View& view, const Bindings& bindings) {
    if ((event.type == SDL_KEYDOWN && toggle_for(event.key, bindings)) ||
        (event.type == SDL_TEXTINPUT && after_console_key_)) {
        return true;
    }
    const bool types = event.type == SDL_KEYDOWN || event.type == SDL_TEXTINPUT;
    if (console_open_ && types && !ImGui::GetIO().WantTextInput) {
        console_.handle(event, view.context);
        return true;
    }
    // ImGui gets releases even when closed, or it would think that their keys are still held.
    const bool releases = event.type == SDL_KEYUP || event.type == SDL_MOUSEBUTTONUP;
    return (any_open() || releases || event.type == SDL_MOUSEMOTION) &&
           gui_.handle(event, [&] { widgets(view); });
}

void Panels::widgets(const View& view) {
    if (console_open_) {
        console_.draw();
    }
    if (performance_open_) {
        performance_.draw(performance_open_, view.context, view.meter);
    }
    if (decals_open_) {
        decals_.draw(decals_open_, view.context, *renderer_, view.images);
    }
}

void Panels::draw(const View& view, float scale) {
    if (any_open()) {
        gui_.draw(scale, [&] { widgets(view); });
    }
    // Only while typing: an input method may swallow the keys that steer.
    const bool typing = console_open_ || (any_open() && ImGui::GetIO().WantTextInput);
    if (typing != (SDL_IsTextInputActive() == SDL_TRUE)) {
        typing ? SDL_StartTextInput() : SDL_StopTextInput();
    }
}

void Panels::forget_textures() {
    gui_.forget_textures();
    decals_.forget_textures();
}

} // namespace kladfall
