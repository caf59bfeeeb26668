#pragma once

#include "game/scenario.hpp"
#include "render/scene.hpp"
#include <functional>
#include <map>

namespace kladfall {

/// Small pictures of levels, drawn by the game's own renderer: one in each frame, so that a screen
/// full of them opens at once.
class Thumbnails {
public:
    static constexpr Vec2 size{256, 176}; ///< roughly; their shape is exact

    Thumbnails(SDL_Renderer& renderer, Images& images)
        : renderer_(&renderer), images_(&images), scene_(images) {}

    void begin_frame() { drawn_one_ = false; }

    /// Null until it has been drawn, and if `read` gives no level.
    SDL_Texture* of(const std::string& edition,
                    const std::function<std::optional<Scenario>()>& read);

    /// The same for a PNG.
    SDL_Texture* of_picture(const std::string& edition, const std::filesystem::path& file);

private:
    /// `paint` is called once for each edition, and in a frame in which no other has been.
    SDL_Texture* cached(const std::string& edition,
                        const std::function<std::optional<Raster>()>& paint);
    [[nodiscard]] Raster paint_level(const Scenario& scenario);

    SDL_Renderer* renderer_;
    Images* images_;
    Scene scene_;
    std::map<std::string, TextureHandle> pictures_;
    bool drawn_one_ = false;
};

} // namespace kladfall
