#pragma once

#include "render/offscreen.hpp"
#include "render/scene.hpp"
#include <functional>
#include <map>

namespace kladfall {

/// Small pictures of levels, drawn by the game's own renderer: one in each frame, so that a screen
/// full of them opens at once.
class Thumbnails {
public:
    static constexpr Vec2 size{256, 176}; ///< roughly; their shape is exact

    Thumbnails(SDL_Renderer& renderer, std::filesystem::path images)
        : renderer_(&renderer), folder_(std::move(images)) {}

    void begin_frame() { drawn_one_ = false; }

    /// Null until it has been drawn, and if `start` gives no game.
    SDL_Texture* of(const std::string& edition,
                    const std::function<std::unique_ptr<Game>()>& start);

private:
    struct Studio {
        explicit Studio(const std::filesystem::path& folder) : images(target.renderer(), folder) {}

        Offscreen target{size * 4};
        Images images;
        Scene scene{target.renderer(), images};
    };

    SDL_Renderer* renderer_;
    std::filesystem::path folder_;
    std::unique_ptr<Studio> studio_;
    std::map<std::string, TextureHandle> pictures_;
    bool drawn_one_ = false;
};

} // namespace kladfall
