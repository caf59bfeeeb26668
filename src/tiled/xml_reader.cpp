#include "base/text.hpp"
#include "tiled/document.hpp"
#include <algorithm>
#include <fmt/format.h>
#include <pugixml.hpp>

namespace kladfall {
namespace {

TiledNode::array_t numbers_in(std::string text) {
    std::ranges::replace_if(text, [](char c) { return c == ',' || c == '\n' || c == '\t'; }, ' ');
    TiledNode::array_t numbers;
    for (const std::string_view word : split_at(text, ' ')) {
        if (!word.empty()) {
            numbers.push_back(number_or_text(word));
        }
    }
    return numbers;
}

/// XML has no types, and these attributes are text even where they look like a number.
constexpr std::array<std::string_view, 5> text_attributes{"name", "class", "type", "source",
                                                          "template"};

class XmlReader {
public:
    explicit XmlReader(std::string_view text) {
        for (std::size_t at = text.find('\n'); at != std::string_view::npos;
             at = text.find('\n', at + 1)) {
            line_ends_.push_back(static_cast<std::ptrdiff_t>(at));
        }
    }

    [[nodiscard]] int line_at(std::ptrdiff_t offset) const {
        return 1 +
               static_cast<int>(std::ranges::lower_bound(line_ends_, offset) - line_ends_.begin());
    }

    [[nodiscard]] TiledNode read(pugi::xml_node element, int depth = 0) const {
        TiledNode node{{"line", line_at(element.offset_debug())}};
        for (const pugi::xml_attribute attribute : element.attributes()) {
            const std::string_view key = attribute.name();
            node[key] = std::ranges::count(text_attributes, key) > 0
                            ? TiledNode(attribute.value())
                            : number_or_text(attribute.value());
        }
        for (const pugi::xml_node child : element.children()) {
            if (depth > deepest_tiled_nesting) {
                throw std::runtime_error("it is nested too deeply");
            }
            if (child.type() == pugi::node_element) {
                add_child(node, child, depth + 1);
            }
        }
        return node;
    }

private:
    static void append(TiledNode& node, const char* list, TiledNode item) {
        if (!node[list].is_array()) {
            node[list] = TiledNode::array();
        }
        node[list].push_back(std::move(item));
    }

    /// Of a layer's <data>, or of one of its chunks.
    static TiledNode cells_of(pugi::xml_node holder, std::string_view encoding) {
        if (encoding == "csv") {
            return numbers_in(holder.text().get());
        }
        TiledNode::array_t cells;
        for (const pugi::xml_node tile : holder.children("tile")) {
            cells.push_back(number_or_text(tile.attribute("gid").as_string("0")));
        }
        return encoding.empty() ? TiledNode(cells) : TiledNode(holder.text().get());
    }

    void add_data(TiledNode& layer, pugi::xml_node data) const {
        const std::string_view encoding = data.attribute("encoding").value();
        layer["encoding"] = encoding;
        layer["compression"] = data.attribute("compression").value();
        layer["data"] = cells_of(data, encoding);
        for (const pugi::xml_node chunk : data.children("chunk")) {
            TiledNode part{{"line", line_at(chunk.offset_debug())},
                           {"data", cells_of(chunk, encoding)}};
            for (const char* key : {"x", "y", "width", "height"}) {
                part[key] = number_or_text(chunk.attribute(key).value());
            }
            append(layer, "chunks", std::move(part));
        }
    }

    /// Values stay text, whatever their type: `read_properties` converts both formats alike.
    static void add_properties(TiledNode& node, pugi::xml_node properties) {
        for (const pugi::xml_node property : properties.children("property")) {
            const std::string_view value = property.attribute("value").value();
            append(node, "properties",
                   {{"name", property.attribute("name").value()},
                    {"type", property.attribute("type").value()},
                    {"propertytype", property.attribute("propertytype").value()},
                    {"value", value.empty() ? property.text().get() : value}});
        }
    }

    static void add_image(TiledNode& node, pugi::xml_node image) {
        node["image"] = image.attribute("source").value();
        node["imagewidth"] = number_or_text(image.attribute("width").as_string("0"));
        node["imageheight"] = number_or_text(image.attribute("height").as_string("0"));
    }

    /// A last corner that lacks its y gets a null, which `check_attributes` refuses.
    static TiledNode corners_of(pugi::xml_node outline) {
        const TiledNode::array_t numbers = numbers_in(outline.attribute("points").value());
        TiledNode corners = TiledNode::array();
        for (std::size_t i = 0; i < numbers.size(); i += 2) {
            corners.push_back(
                {{"x", numbers[i]}, {"y", i + 1 < numbers.size() ? numbers[i + 1] : TiledNode()}});
        }
        return corners;
    }

    void add_child(TiledNode& node, pugi::xml_node child, int depth) const {
        const std::string name = child.name();
        const std::string_view parent = child.parent().name();
        const bool layer =
            name == "layer" || name == "objectgroup" || name == "imagelayer" || name == "group";
        const bool listed = name == "tileset" || name == "tile" || name == "object";
        if (layer && parent != "tile") {
            TiledNode own = read(child, depth);
            own["type"] = name == "layer" ? "tilelayer" : name;
            append(node, "layers", std::move(own));
        } else if (listed && parent != "template") {
            append(node, (name + "s").c_str(), read(child, depth));
        } else if (name == "properties") {
            add_properties(node, child);
        } else if (name == "data") {
            add_data(node, child);
        } else if (name == "image") {
            add_image(node, child);
        } else if (name == "polygon" || name == "polyline") {
            node[name] = corners_of(child);
        } else if (name == "ellipse" || name == "point" || name == "capsule") {
            node[name] = true;
        } else {
            node[name] = read(child, depth);
        }
    }

    std::vector<std::ptrdiff_t> line_ends_;
};

} // namespace

std::optional<TiledNode> parse_tiled_xml(std::string_view text, Report& report) {
    pugi::xml_document document;
    const pugi::xml_parse_result result =
        document.load_buffer(text.data(), text.size(), pugi::parse_default, pugi::encoding_utf8);
    const XmlReader reader(text);
    try {
        if (!result) {
            throw std::runtime_error(result.description());
        }
        TiledNode root = reader.read(document.document_element());
        root["type"] = document.document_element().name();
        return root;
    } catch (const std::runtime_error& error) {
        report.error({reader.line_at(result.offset)},
                     fmt::format("this is not valid XML ({})", error.what()));
        return std::nullopt;
    }
}

} // namespace kladfall
