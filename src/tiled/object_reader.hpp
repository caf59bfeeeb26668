#pragma once

#include "tiled/contents.hpp"
#include "tiled/templates.hpp"
#include "tiled/tilesets.hpp"

namespace kladfall {

/// Reads the objects of object layers.
class ObjectReader {
public:
    /// `scale` is from the map's pixels to the arena's.
    ObjectReader(LinkedFiles& files, Tilesets& tilesets, const Catalog& catalog, float scale)
        : templates_(files), tilesets_(&tilesets), catalog_(&catalog), scale_(scale) {}

    /// `offset` is the layer's, in the arena's pixels.
    void read(const TiledNode& layer, Vec2 offset, const TiledSubject& subject,
              MapContents& contents);

private:
    /// A tile object that is no block gives a brush. Anything else is added to `figures`.
    std::optional<TiledBrush> read_object(const TemplateInstance& instance, Vec2 offset,
                                          const TiledSubject& subject,
                                          std::vector<TiledFigure>& figures);
    [[nodiscard]] std::optional<TiledShape> shape_in(const TiledNode& object, Vec2 offset,
                                                     const TiledSubject& subject) const;
    TiledBrush read_tile(const TemplateInstance& instance, const TiledShape& shape,
                         const TiledSubject& subject);

    TiledTemplates templates_;
    Tilesets* tilesets_;
    const Catalog* catalog_;
    float scale_;
    std::size_t objects_read_ = 0;
};

/// Hiding is how a designer gets something out of the way while editing, so it stays in the level.
void warn_if_hidden(const TiledNode& node, const TiledSubject& subject);

} // namespace kladfall
