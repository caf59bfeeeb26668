#pragma once

#include "tiled/document.hpp"
#include "tiled/tiled.hpp"
#include <map>

namespace kladfall {

/// The tilesets and templates that a map keeps in other files. Each is read once.
class LinkedFiles {
public:
    struct File {
        std::optional<TiledNode> root;
        bool missing = false;
        std::string fault; ///< why it has no root
        std::size_t bytes = 0;
    };

    explicit LinkedFiles(const TilesetLoader& load) : load_(&load) {}

    /// `path` is from the map. The file lasts as long as this object.
    [[nodiscard]] const File& open(const std::string& path);

private:
    const TilesetLoader* load_;
    std::map<std::string, File> files_;
    std::size_t bytes_read_ = 0;
};

} // namespace kladfall
