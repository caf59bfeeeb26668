#pragma once

#include <SDL.h>

#include <memory>
#include <stdexcept>
#include <string>

namespace kladfall {

template <auto Free>
struct FreeWith {
    template <typename T>
    void operator()(T* handle) const {
        Free(handle); // NOLINT(*-no-malloc): this is the RAII
    }
};

using WindowHandle = std::unique_ptr<SDL_Window, FreeWith<SDL_DestroyWindow>>;
using RendererHandle = std::unique_ptr<SDL_Renderer, FreeWith<SDL_DestroyRenderer>>;
using TextureHandle = std::unique_ptr<SDL_Texture, FreeWith<SDL_DestroyTexture>>;
using SurfaceHandle = std::unique_ptr<SDL_Surface, FreeWith<SDL_FreeSurface>>;

/// For the calls that the game cannot go on without.
template <typename T>
T* or_throw(T* handle, const std::string& what) {
    if (handle == nullptr) {
        throw std::runtime_error("cannot " + what + ": " + SDL_GetError());
    }
    return handle;
}

} // namespace kladfall
