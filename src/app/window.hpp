#pragma once

#include "render/raster.hpp"
#include "render/sdl.hpp"
#include "sim/inputs.hpp"

namespace kladfall {

/// The game's window and its renderer. Throws, with advice, if there is no display.
class Window {
public:
    /// It stays hidden until `open`.
    Window();

    /// At this size in points, or as much of it as fits the screen.
    void open(Pixels size);
    /// In points. Nothing while it fills the screen or is minimised.
    [[nodiscard]] std::optional<Pixels> plain_size() const;

    /// Once a frame. When a drag comes to the screen's edge, it holds the pointer captive until
    /// that drag ends, and says so. Until then the pointer is left alone, which suits tablets and
    /// remote desktops.
    [[nodiscard]] bool keep_drag_going(bool dragging) const;

    [[nodiscard]] SDL_Window& handle() const { return *window_; }
    [[nodiscard]] SDL_Renderer& renderer() const { return *renderer_; }
    /// More than 1 on a dense display, where mouse events count in larger points.
    [[nodiscard]] float pixels_per_point() const;
    /// The seconds from one refresh of its display to the next.
    [[nodiscard]] float pace() const;
    [[nodiscard]] bool hidden() const;

    void set_title(const std::string& title);
    void set_icon(Raster icon);
    void set_mode(bool full_screen, bool vsync);

private:
    struct Video {
        Video();
        Video(const Video&) = delete;
        Video(Video&&) = delete;
        Video& operator=(const Video&) = delete;
        Video& operator=(Video&&) = delete;
        ~Video() { SDL_Quit(); }
    };

    void create();

    Video video_;
    WindowHandle window_;
    RendererHandle renderer_;
    bool full_screen_ = false;
    bool vsync_ = true;
};

} // namespace kladfall
