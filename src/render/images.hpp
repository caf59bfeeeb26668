#pragma once

#include "base/diagnostic.hpp"
#include "content/asset_folders.hpp"
#include "render/raster.hpp"
#include "render/sdl.hpp"

#include <filesystem>
#include <map>

namespace kladfall {

/// The files under assets/images and under packs' images, each loaded on first use.
/// One that cannot be used gives a warning and a chequered stand-in.
class Images {
public:
    Images(SDL_Renderer& renderer, std::filesystem::path assets)
        : renderer_(&renderer), folders_{std::move(assets)} {}

    /// From now on, a name means this pack's image if it has one.
    void use_pack(const std::optional<std::filesystem::path>& folder);

    /// `halvings` picks a smaller copy, for drawing small without noise.
    const Raster& raster(std::string_view name, int halvings = 0);
    /// A picture with a fixed layout, which must be at least this large.
    const Raster& sheet(std::string_view name, int width, int height);
    struct Stretched {
        Raster raster;
        bool opaque = false;
    };

    /// A copy of any picture at this size.
    const Stretched& stretched(std::string_view name, int width, int height);
    /// Frees those that were stretched, which are one level's own.
    void forget_stretched();

    /// The smallest box within `part` that holds all of it that is not clear.
    Box visible_part(std::string_view name, Box part);

    SDL_Texture& texture(std::string_view name);

    [[nodiscard]] std::vector<Diagnostic> take_warnings();

private:
    struct Image {
        std::vector<Raster> sizes; ///< each half the one before
        TextureHandle texture;
        std::map<std::array<int, 4>, Box> visible_parts;

        std::map<std::pair<int, int>, Stretched> stretched;
    };

    Image& find(std::string_view name);
    [[nodiscard]] std::filesystem::path file_of(std::string_view name) const {
        return folders_.find("images" / std::filesystem::path(name));
    }
    void stand_in(Image& image, std::string_view name, const std::string& why);

    SDL_Renderer* renderer_;
    AssetFolders folders_;
    std::map<std::filesystem::path, Image> images_;
    std::map<std::string, Image*, std::less<>> by_name_; ///< for the pack in use
    std::vector<Diagnostic> warnings_;
};

[[nodiscard]] Parsed<Raster> read_picture(const std::filesystem::path& path);
/// An empty texture whose pixels are laid out as a `Raster`'s are.
[[nodiscard]] TextureHandle make_texture(SDL_Renderer& renderer, int width, int height);
void upload(SDL_Texture& texture, const Raster& raster);
/// A surface that shares the raster's pixels.
[[nodiscard]] SurfaceHandle surface_over(Raster& raster);
[[nodiscard]] std::string encode_png(Raster raster);

} // namespace kladfall
