#pragma once

#include "panels/commands.hpp"
#include "render/images.hpp"

namespace kladfall {

/// Edits the decal materials and mappings that the game is using, and shows the pool.
class DecalPanel {
public:
    /// `styles` must outlive it.
    DecalPanel(DecalStyles& styles, std::filesystem::path assets);

    void draw(bool& open, const DebugContext& context, SDL_Renderer& renderer, Images& images);
    void forget_textures() { preview_.reset(); }

private:
    void edit_materials();
    void edit_mappings();
    void add_mapping();
    void show_preview(const DecalMapping& mapping, const Materials& materials,
                      SDL_Renderer& renderer, Images& images);
    void offer_to_save();

    DecalStyles* styles_;
    DecalStyles saved_;
    std::filesystem::path assets_;
    std::vector<std::string> pictures_; ///< the images that a material may use
    std::size_t material_ = 0;
    std::size_t mapping_ = 0;
    std::string new_name_;
    std::size_t new_surface_ = 0;
    std::size_t new_type_ = 0;
    Reply outcome_;
    TextureHandle preview_;
};

} // namespace kladfall
