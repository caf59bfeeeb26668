#pragma once

#include "render/sdl.hpp"

#include "base/rect.hpp"
#include <filesystem>

namespace kladfall {

/// Dear ImGui on an SDL window. All that differs between its versions is in gui.cpp.
/// ImGui keeps one context for the process, so there is only ever one of these.
class Gui {
public:
    Gui(SDL_Window& window, SDL_Renderer& renderer, std::filesystem::path font);
    Gui(const Gui&) = delete;
    Gui(Gui&&) = delete;
    Gui& operator=(const Gui&) = delete;
    Gui& operator=(Gui&&) = delete;
    ~Gui();

    /// True if a panel takes the event, so that the game must not.
    bool handle(const SDL_Event& event);
    /// `scale` is that of the HUD.
    void begin_frame(float scale);
    void end_frame();
    /// After the renderer has lost its textures.
    void forget_textures() { font_px_ = 0; }

    static void show_image(SDL_Texture& texture, float width, float height);
    /// Draws a part of a texture, given in shares of it, over the last item.
    static void cover_item(SDL_Texture& texture, Rect part);

private:
    void build_font(int px);

    SDL_Renderer* renderer_;
    std::filesystem::path font_file_;
    TextureHandle font_;
    int font_px_ = 0;
    Vec2 pointer_{-1000, -1000}; ///< by the events
};

} // namespace kladfall
