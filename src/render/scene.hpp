#pragma once

#include "render/ground_layer.hpp"
#include "render/viewport.hpp"

#include <chrono>

namespace kladfall {

/// What a frame shows beside the game itself.
struct Extras {
    std::optional<PieceView> placing; ///< the block that the sandbox is about to place
    std::optional<Walker> ghost;
};

/// Paints the part of a game's arena that is in view, in memory, at one pixel of art to a pixel.
class Scene {
public:
    explicit Scene(Images& images) : images_(&images) {}

    /// `blend` is how far the frame lies between the last tick but one, 0, and the last, 1.
    /// The picture holds until the next call.
    const Raster& paint(const Game& game, const Viewport& viewport, float blend,
                        const Extras& extras);

    /// Loads the images that breaking things needs, so that no frame of a collapse waits for one.
    void preload(const Catalog& catalog);

    /// Spent in `paint` so far.
    [[nodiscard]] double painting_seconds() const { return painting_.count(); }

private:
    void paint_layers(const Brush& brush, const Game& game, Vec2 focus, float blend,
                      const Extras& extras);

    Images* images_;
    Raster picture_;
    std::uint64_t scenery_ = 0; ///< that the two caches below were painted for
    GroundLayer ground_;
    Faces faces_;
    std::chrono::duration<double> painting_{};
};

} // namespace kladfall
