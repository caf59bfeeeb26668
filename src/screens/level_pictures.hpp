#pragma once

#include "run/library.hpp"
#include "ui/thumbnails.hpp"

namespace kladfall {

/// Null until it has been drawn, and for a level that cannot be read.
[[nodiscard]] inline SDL_Texture* thumbnail_of(const ListedLevel& level, const Catalog& installed,
                                               Thumbnails& thumbnails) {
    return thumbnails.of(level.file.string() + level.edition, [&] {
        return Scenario::from_file(level.file, installed, level.pack).value;
    });
}

} // namespace kladfall
