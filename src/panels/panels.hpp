#pragma once

#include "input/bindings.hpp"
#include "panels/console.hpp"
#include "panels/decal_panel.hpp"
#include "panels/gui.hpp"
#include "panels/performance_panel.hpp"

namespace kladfall {

/// The tools that lie over the game: the console and two panels, and the keys that open them.
class Panels {
public:
    /// `styles` must outlive them.
    Panels(SDL_Window& window, SDL_Renderer& renderer, DecalStyles& styles,
           const std::filesystem::path& assets, const std::filesystem::path& font);

    /// What they show.
    struct View {
        const DebugContext& context;
        const FrameMeter& meter;
        Images& images;
    };

    /// True if they take the event, so that the game must not.
    bool handle(const SDL_Event& event, const View& view, const Bindings& bindings);
    void record(FrameTiming frame) { performance_.record(frame); }
    /// `scale` is that of the HUD.
    void draw(const View& view, float scale);
    [[nodiscard]] Gui& gui() { return gui_; }
    [[nodiscard]] bool console_is_open() const { return console_open_; }
    /// After the renderer has lost its textures.
    void forget_textures();

private:
    [[nodiscard]] bool any_open() const {
        return console_open_ || performance_open_ || decals_open_;
    }
    void widgets(const View& view);
    bool toggle_for(const SDL_KeyboardEvent& key, const Bindings& bindings);

    SDL_Renderer* renderer_;
    Gui gui_;
    Console console_;
    PerformancePanel performance_;
    DecalPanel decals_;
    bool console_open_ = false;
    bool performance_open_ = false;
    bool decals_open_ = false;
    bool after_console_key_ = false; ///< so the next text is that key's own letter
};

} // namespace kladfall
