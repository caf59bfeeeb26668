#pragma once

#include "render/enlarger.hpp"
#include "render/scene.hpp"
#include "ui/page.hpp"
#include "ui/prompts.hpp"
#include "ui/thumbnails.hpp"

namespace kladfall {

/// All that draws on one renderer, and all that it has cached there. A window and a screenshot
/// draw through the same calls. After the renderer has lost its textures, make a new one.
class Display {
public:
    Display(SDL_Renderer& renderer, const std::filesystem::path& assets,
            std::filesystem::path font);
    Display(const Display&) = delete;
    Display(Display&&) = delete;
    Display& operator=(const Display&) = delete;
    Display& operator=(Display&&) = delete;
    ~Display() = default;

    /// In the window's pixels.
    [[nodiscard]] Vec2 size() const;
    [[nodiscard]] Page page();
    [[nodiscard]] Images& images() { return images_; }

    void preload(const Catalog& catalog) { scene_.preload(catalog); }

    /// Starts a frame.
    void clear();
    void draw_arena(const Game& game, const Viewport& viewport, float blend,
                    const Extras& extras = {}) {
        enlarger_.show(scene_.paint(game, viewport, blend, extras), viewport.scale);
    }

    /// The arena with its HUD and hint: what a player sees.
    void draw_game(const Game& game, const Viewport& viewport, float blend,
                   const Prompts& prompts = {}, const Extras& extras = {});

    [[nodiscard]] double painting_seconds() const { return scene_.painting_seconds(); }

    [[nodiscard]] Thumbnails& thumbnails() { return thumbnails_; }

private:
    SDL_Renderer* renderer_;
    Images images_;
    Typesetter type_;
    Scene scene_;
    Enlarger enlarger_;
    Thumbnails thumbnails_;
};

} // namespace kladfall
