#pragma once

#include "tiled/linked_files.hpp"
#include "tiled/subject.hpp"

namespace kladfall {

/// An object, with all that it takes from its template.
struct TemplateInstance {
    TiledNode object;
    /// If its tile is the template's: the path from the map to that tile's tileset, and the global
    /// id that the template gives to that tileset's first tile.
    std::optional<std::pair<std::string, double>> tileset;
};

class TiledTemplates {
public:
    explicit TiledTemplates(LinkedFiles& files) : files_(&files) {}

    /// Nothing, with a report, if the object's template cannot be read.
    [[nodiscard]] std::optional<TemplateInstance> instantiate(const TiledNode& object,
                                                              const TiledSubject& subject);

private:
    LinkedFiles* files_;
    std::size_t bytes_copied_ = 0;
};

} // namespace kladfall
