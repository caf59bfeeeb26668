#pragma once

#include "render/ground_layer.hpp"
#include "render/piece_layers.hpp"
#include "render/viewport.hpp"
#include <chrono>

namespace kladfall {

/// What a frame shows beside the game itself.
struct Extras {
    std::optional<PieceView> placing; ///< the block that the sandbox is about to place
    std::optional<Walker> ghost;
};

/// Draws a game into the window: one pixel of art to a pixel of a canvas, then the canvas
/// enlarged so that its pixels stay sharp and even at any scale.
class Scene {
public:
    Scene(SDL_Renderer& renderer, Images& images) : renderer_(&renderer), images_(&images) {}

    /// `blend` is how far the frame lies between the last tick but one, 0, and the last, 1.
    void draw(const Game& game, const Viewport& viewport, float blend, const Extras& extras);

    /// Spent so far on painting in memory and uploading that, as against the renderer's filling.
    [[nodiscard]] double painting_seconds() const { return painting_.count(); }

private:
    void draw_layers(const Painter& painter, const Game& game, Vec2 focus, float blend,
                     const Extras& extras);
    /// Makes `canvas` this large, and draws onto it from now on. False if the renderer cannot.
    bool aim_at(TextureHandle& canvas, Vec2 size);

    SDL_Renderer* renderer_;
    Images* images_;
    std::uint64_t scenery_ = 0; ///< that the two caches below were painted for
    std::chrono::duration<double> painting_{};
    GroundLayer ground_;
    PieceLayers pieces_;
    TextureHandle canvas_;
    TextureHandle enlarged_;
};

} // namespace kladfall
