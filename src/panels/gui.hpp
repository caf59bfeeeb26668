#pragma once

#include "render/sdl.hpp"

#include "base/rect.hpp"
#include <array>
#include <filesystem>
#include <functional>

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

    /// Calls ImGui for all the widgets of one frame.
    using Widgets = std::function<void()>;

    /// True if a widget takes the event, so that the game must not. ImGui reads its input once a
    /// frame, so each press and release gets unseen frames of its own, and none is lost to a slow
    /// one.
    bool handle(const SDL_Event& event, const Widgets& widgets);
    /// `scale` is that of the HUD.
    void draw(float scale, const Widgets& widgets);
    /// After the renderer has lost its textures.
    void forget_textures() { font_px_ = 0; }

    static void show_image(SDL_Texture& texture, float width, float height);
    /// Draws a part of a texture, given in shares of it, over the last item.
    static void cover_item(SDL_Texture& texture, Rect part);

private:
    void build_font(int px);
    void run_frame(const Widgets& widgets);

    SDL_Renderer* renderer_;
    std::filesystem::path font_file_;
    TextureHandle font_;
    int font_px_ = 0;
    // As the events have them. ImGui's back end asks SDL, which may be several events further on.
    Vec2 pointer_{-1000, -1000};
    std::array<bool, 3> buttons_{}; ///< left, right, middle
    unsigned modifiers_ = 0;
};

} // namespace kladfall
