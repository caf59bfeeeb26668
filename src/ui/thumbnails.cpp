#include "ui/thumbnails.hpp"

#include "render/camera.hpp"
#include <utility>

namespace kladfall {

SDL_Texture* Thumbnails::cached(const std::string& edition,
                                const std::function<std::optional<Raster>()>& paint) {
    if (pictures_.contains(edition) || std::exchange(drawn_one_, true)) {
        return pictures_.contains(edition) ? pictures_[edition].get() : nullptr;
    }
    TextureHandle& texture = pictures_[edition];
    if (std::optional<Raster> picture = paint()) {
        while (static_cast<float>(std::max(picture->width, picture->height)) > 1.6F * size.x) {
            picture = picture->halved();
        }
        texture = make_texture(*renderer_, picture->width, picture->height);
        upload(*texture, *picture);
        SDL_SetTextureScaleMode(texture.get(), SDL_ScaleModeLinear);
    }
    return texture.get();
}

Raster Thumbnails::paint_level(const Scenario& scenario) {
    const auto game = std::make_unique<Game>(scenario.level, *scenario.catalog, 0);

    // A small arena fills the picture, and a large one is shown around its start.
    const Rect arena = game->world.arena.bounds();
    const float zoom =
        std::clamp(std::max(arena.size().x / size.x, arena.size().y / size.y), 1.0F, 5.0F);
    const Vec2 half = rounded(size * zoom / 2);
    const Vec2 spare = arena.size() / 2 - half;
    const Vec2 centre =
        Rect::around(arena.centre(), {std::max(spare.x, 0.0F), std::max(spare.y, 0.0F)})
            .nearest_to(Camera(game->world).focus(1));
    Raster picture = scene_.paint(*game, {1, Rect::around(rounded(centre), half), centre}, 1, {});
    images_->use_pack({}); // the menu around it is the game's
    return picture;
}

SDL_Texture* Thumbnails::of(const std::string& edition,
                            const std::function<std::optional<Scenario>()>& read) {
    return cached(edition, [&] {
        const std::optional<Scenario> scenario = read();
        return scenario ? std::optional(paint_level(*scenario)) : std::nullopt;
    });
}

SDL_Texture* Thumbnails::of_picture(const std::string& edition, const std::filesystem::path& file) {
    return cached(edition, [&] { return read_picture(file).value; });
}

} // namespace kladfall
