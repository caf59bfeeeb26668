#include "app/window.hpp"

#include "render/images.hpp"
#include "render/viewport.hpp"
#include <SDL_opengl.h>
#include <utility>

namespace kladfall {

Window::Video::Video() {
    // Wayland finds the icon and the name by this, which must be the desktop file's.
    SDL_setenv("SDL_VIDEO_WAYLAND_WMCLASS", KLADFALL_APP_ID, 0);
    // Windows then gives us all of a dense screen's pixels, and counts the window's size in points.
    SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1");
    // With no display SDL falls back on a driver that shows nothing, and reports success.
    const bool started = SDL_InitSubSystem(SDL_INIT_VIDEO) == 0;
    const std::string_view driver = started ? SDL_GetCurrentVideoDriver() : "";
    const bool blind =
        (driver == "offscreen" || driver == "dummy") && SDL_getenv("SDL_VIDEODRIVER") == nullptr;
    if (!started || blind) {
        SDL_Quit();
        throw std::runtime_error("there is no display to open a window on. To play a level without "
                                 "one, use: kladfall run LEVEL --inputs FILE --screenshot OUT.png");
    }
}

namespace {

/// Without a GPU, Mesa offers an OpenGL that runs on the processor. It takes several times as long
/// to show our one picture as SDL's own software renderer does. Only X11 can do without it.
bool is_emulated(SDL_Renderer& renderer) {
    SDL_RendererInfo info{};
    SDL_GetRendererInfo(&renderer, &info);
    if (std::string_view(SDL_GetCurrentVideoDriver()) != "x11" ||
        std::string_view(info.name) != "opengl") {
        return false;
    }
    // NOLINTNEXTLINE(*-reinterpret-cast): that is how OpenGL's functions are found
    const auto get_string =
        reinterpret_cast<const char* (*)(GLenum)>(SDL_GL_GetProcAddress("glGetString"));
    const char* name = get_string != nullptr ? get_string(GL_RENDERER) : nullptr;
    return name != nullptr && (std::string_view(name).starts_with("llvmpipe") ||
                               std::string_view(name).starts_with("softpipe"));
}

} // namespace

void Window::create() {
    renderer_.reset();
    window_.reset(or_throw(
        SDL_CreateWindow("Kladfall", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                         static_cast<int>(design_size.x), static_cast<int>(design_size.y),
                         SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI),
        "open a window"));
    renderer_.reset(
        or_throw(SDL_CreateRenderer(window_.get(), -1,
                                    SDL_RENDERER_PRESENTVSYNC | SDL_RENDERER_TARGETTEXTURE),
                 "draw in the window"));
}

Window::Window() {
    create();
    // A hint is refused if the player has set its variable, so `SDL_RENDER_DRIVER=opengl` holds.
    if (is_emulated(*renderer_) && SDL_SetHint(SDL_HINT_RENDER_DRIVER, "software") == SDL_TRUE) {
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
        create();
    }
    SDL_SetWindowMinimumSize(window_.get(), 640, 400);
    SDL_StopTextInput(); // or an input method may swallow the keys that steer
}

void Window::open(Pixels size) {
    constexpr int title_bar = 40; // points; the real one is known only once the window shows
    const int display = std::max(SDL_GetWindowDisplayIndex(window_.get()), 0);
    if (SDL_Rect room{}; SDL_GetDisplayUsableBounds(display, &room) == 0) {
        size = {std::min(size.x, room.w), std::min(size.y, room.h - title_bar)};
    }
    const int centred = static_cast<int>(SDL_WINDOWPOS_CENTERED_DISPLAY(display));
    SDL_SetWindowSize(window_.get(), size.x, size.y);
    SDL_SetWindowPosition(window_.get(), centred, centred);
    SDL_ShowWindow(window_.get());
}

std::optional<Pixels> Window::plain_size() const {
    Pixels size;
    SDL_GetWindowSize(window_.get(), &size.x, &size.y);
    const bool fills =
        (SDL_GetWindowFlags(window_.get()) & (SDL_WINDOW_FULLSCREEN | SDL_WINDOW_MAXIMIZED)) != 0;
    return fills || hidden() ? std::nullopt : std::optional(size);
}

bool Window::keep_drag_going(bool dragging) const {
    constexpr int margin = 3; // points
    SDL_Point pointer{};
    SDL_Rect room{};
    // Wayland does not tell where a window lies, so there its own edge stands for the screen's.
    if (dragging && std::string_view(SDL_GetCurrentVideoDriver()) == "wayland") {
        SDL_GetMouseState(&pointer.x, &pointer.y);
        SDL_GetWindowSize(window_.get(), &room.w, &room.h);
    } else if (dragging) {
        SDL_GetGlobalMouseState(&pointer.x, &pointer.y);
        SDL_GetDisplayBounds(std::max(SDL_GetWindowDisplayIndex(window_.get()), 0), &room);
    }
    room = {room.x + margin, room.y + margin, room.w - (2 * margin), room.h - (2 * margin)};
    const bool was_captive = SDL_GetRelativeMouseMode() == SDL_TRUE;
    const bool captive = dragging && (was_captive || SDL_PointInRect(&pointer, &room) == SDL_FALSE);
    if (captive != was_captive) {
        SDL_SetRelativeMouseMode(captive ? SDL_TRUE : SDL_FALSE);
    }
    return SDL_GetRelativeMouseMode() == SDL_TRUE;
}

float Window::pixels_per_point() const {
    int points = 1;
    int pixels = 1;
    SDL_GetWindowSize(window_.get(), &points, nullptr);
    SDL_GetRendererOutputSize(renderer_.get(), &pixels, nullptr);
    return static_cast<float>(pixels) / static_cast<float>(std::max(points, 1));
}

float Window::pace() const {
    SDL_DisplayMode mode{};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window_.get()), &mode);
    return 1 / static_cast<float>(mode.refresh_rate > 0 ? mode.refresh_rate : 60);
}

bool Window::hidden() const {
    return (SDL_GetWindowFlags(window_.get()) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN)) != 0;
}

void Window::set_title(const std::string& title) {
    if (title != SDL_GetWindowTitle(window_.get())) {
        SDL_SetWindowTitle(window_.get(), title.c_str());
    }
}

void Window::set_icon(Raster icon) {
    SDL_SetWindowIcon(window_.get(), surface_over(icon).get());
}

void Window::set_mode(bool full_screen, bool vsync) {
    if (std::exchange(full_screen_, full_screen) != full_screen) {
        SDL_SetWindowFullscreen(window_.get(), full_screen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    }
    if (std::exchange(vsync_, vsync) != vsync) {
        SDL_RenderSetVSync(renderer_.get(), vsync ? 1 : 0);
    }
}

} // namespace kladfall
