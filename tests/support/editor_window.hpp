#pragma once

#include "editor/editor.hpp"
#include "support/sitting.hpp"

namespace kladfall {

/// The editor's real screen, with Dear ImGui on a window that is never shown. Places are in the
/// pixels of a window of the design size.
class EditorWindow : public Sitting {
public:
    /// Starts the game anew, and opens this level as mine.toml.
    void edit(std::string_view level) {
        start();
        shell->router().edit = [this](const std::filesystem::path& file) {
            open_editor(shell->ui(), shell->router(), gui_, shell->library(), file);
        };
        std::filesystem::remove_all(folder.path("data/autosave"));
        shell->router().edit(folder.write("mine.toml", level));
        frames(2);
    }

    void frames(int count) {
        for (; count > 0; --count) {
            shell->draw(display_, 1);
            wait(1);
        }
    }

    /// On one of ImGui's buttons or boxes, all between two frames.
    void click_widget(Pixels at) {
        shell->handle(motion_event(at.x, at.y));
        shell->handle(button_event(SDL_MOUSEBUTTONDOWN, SDL_BUTTON_LEFT, at.x, at.y));
        shell->handle(button_event(SDL_MOUSEBUTTONUP, SDL_BUTTON_LEFT, at.x, at.y));
        shell->handle(motion_event(1200, 700));
    }

    void type(std::string_view text) {
        SDL_Event event{};
        event.text = {.type = SDL_TEXTINPUT};
        text.copy(std::data(event.text.text), std::size(event.text.text) - 1);
        shell->handle(event);
    }

private:
    static SDL_Window* unseen_window() {
        SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "dummy", SDL_HINT_OVERRIDE);
        return or_throw(SDL_CreateWindow("", 0, 0, 1280, 720, 0), "open a window");
    }

    WindowHandle window_{unseen_window()};
    Offscreen target_{{16, 16}}; // nobody looks, so little need be filled
    Display display_{target_.renderer(), installation.assets, installation.font};
    Gui gui_{*window_, target_.renderer(), installation.font};
};

} // namespace kladfall
