#include "tiled/document.hpp"
#include <fmt/format.h>
#include <pugixml.hpp>
#include <sstream>

namespace kladfall {
namespace {

std::string attribute_text(const TiledNode& value) {
    return value.is_string() ? value.get<std::string>() : value.dump();
}

void write_element(const TiledNode& node, pugi::xml_node element);

void write_cells(const TiledNode& layer, pugi::xml_node data) {
    const auto width = static_cast<std::size_t>(number_in(layer, "width", 1));
    std::string text;
    for (std::size_t i = 0; i < layer["data"].size(); ++i) {
        text += fmt::format("{}{}{}", i > 0 ? "," : "", i % width == 0 ? "\n" : "",
                            layer["data"][i].get<int>());
    }
    data.append_attribute("encoding") = "csv";
    data.text() = (text + "\n").c_str();
}

void write_list(const TiledNode& parent, const std::string& key, pugi::xml_node element) {
    std::string text;
    if (key == "data") {
        write_cells(parent, element.append_child("data"));
    } else if (key == "polygon" || key == "polyline") {
        for (const TiledNode& point : parent[key]) {
            text += fmt::format("{}{},{}", text.empty() ? "" : " ", number_in(point, "x"),
                                number_in(point, "y"));
        }
        element.append_child(key.c_str()).append_attribute("points") = text.c_str();
    } else {
        pugi::xml_node holder = key == "properties" ? element.append_child("properties") : element;
        for (TiledNode item : parent[key]) {
            std::string name = key == "properties" ? "property" : key.substr(0, key.size() - 1);
            if (key == "layers") {
                name = item["type"] == "tilelayer" ? "layer" : "objectgroup";
                item.erase("type");
            }
            write_element(item, holder.append_child(name.c_str()));
        }
    }
}

void write_element(const TiledNode& node, pugi::xml_node element) {
    for (const auto& [key, value] : node.items()) {
        if (key == "image") {
            pugi::xml_node image = element.append_child("image");
            image.append_attribute("source") = attribute_text(value).c_str();
            image.append_attribute("width") = number_in(node, "imagewidth");
            image.append_attribute("height") = number_in(node, "imageheight");
        } else if (key == "value" && attribute_text(value).find('\n') != std::string::npos) {
            element.text() = attribute_text(value).c_str();
        } else if (key == "point") {
            element.append_child("point");
        } else if (!value.is_array() && !key.starts_with("image") && key != "visible" &&
                   key != "infinite") {
            element.append_attribute(key.c_str()) = attribute_text(value).c_str();
        }
    }
    // Tiled needs the tilesets before the layers.
    for (const char* key :
         {"properties", "tilesets", "tiles", "layers", "data", "objects", "polygon", "polyline"}) {
        if (!list_in(node, key).empty()) {
            write_list(node, key, element);
        }
    }
}

} // namespace

std::string tiled_xml(const TiledNode& map) {
    pugi::xml_document document;
    pugi::xml_node root = document.append_child("map");
    write_element(map, root);
    root.remove_attribute("type");
    std::ostringstream text;
    document.save(text, " ");
    return text.str();
}

} // namespace kladfall
