#include "tiled/templates.hpp"

#include "base/files.hpp"
#include "base/text.hpp"
#include "tiled/attributes.hpp"
#include <fmt/format.h>

namespace kladfall {
namespace {

/// An instance holds only what differs from its template, but always its own place and id.
TiledNode overridden(TiledNode base, const TiledNode& own) {
    constexpr std::array shapes{"ellipse", "point", "capsule", "polygon", "polyline", "text"};
    const auto take = [&](const char* key) {
        base.erase(key);
        if (own.contains(key)) {
            base[key] = own[key];
        }
    };
    std::ranges::for_each(std::array{"id", "x", "y"}, take);
    if (std::ranges::any_of(shapes, [&](const char* key) { return flag_in(own, key); })) {
        std::ranges::for_each(shapes, take);
    }
    if (number_in(own, "width") > 0 && number_in(own, "height") > 0) {
        std::ranges::for_each(std::array{"width", "height"}, take);
    }
    if (!class_in(own).empty()) {
        std::ranges::for_each(std::array{"class", "type"}, take);
    }
    if (number_in(own, "gid") != 0) {
        take("gid");
    }
    for (const char* key : {"rotation", "visible"}) {
        if (own.contains(key)) {
            take(key);
        }
    }
    for (const TiledNode& property : list_in(own, "properties")) {
        base["properties"].push_back(property);
    }
    return base;
}

} // namespace

std::optional<TemplateInstance> TiledTemplates::instantiate(const TiledNode& object,
                                                            const TiledSubject& subject) {
    const std::string path = text_in(object, "template");
    if (path.empty()) {
        return TemplateInstance{object};
    }
    const LinkedFiles::File& file = files_->open(path);
    if (!file.root || !file.root->contains("object")) {
        subject.refuse(fmt::format("the template {} cannot be used, as {}", in_quotes(path),
                                   file.root ? "it holds no object" : file.fault));
        return std::nullopt;
    }
    // A small map could else repeat a large template until memory runs out.
    bytes_copied_ += file.bytes;
    if (bytes_copied_ > 4 * max_file_bytes) {
        subject.refuse("the copies of the map's templates come to more than 16 MiB; use fewer");
        return std::nullopt;
    }
    const TiledNode& base = (*file.root)["object"];
    if (!check_attributes(base, TiledElement::object,
                          subject.renamed(fmt::format("the template {}", in_quotes(path))))) {
        return std::nullopt;
    }
    TemplateInstance instance{overridden(base, object)};
    if (number_in(object, "gid") == 0) {
        const TiledNode tileset = file.root->value("tileset", TiledNode::object());
        const std::filesystem::path source =
            std::filesystem::path(path).parent_path() / text_in(tileset, "source");
        instance.tileset = {source.lexically_normal().string(), number_in(tileset, "firstgid", 1)};
    }
    return instance;
}

} // namespace kladfall
