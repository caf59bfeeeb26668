#include "tiled/document.hpp"

#include "base/text.hpp"
#include <algorithm>
#include <charconv>
#include <cmath>
#include <fmt/format.h>
#include <pugixml.hpp>
#include <sstream>

namespace kladfall {
namespace {

constexpr int deepest_nesting = 100;

/// Lets the JSON parser's callback see how far it has read.
struct CountingIterator {
    // NOLINTBEGIN(readability-identifier-naming)
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = const char&;
    // NOLINTEND(readability-identifier-naming)

    const char* at = nullptr;
    int* line = nullptr;

    reference operator*() const { return *at; }
    bool operator==(const CountingIterator& other) const { return at == other.at; }
    CountingIterator& operator++() {
        *line += *at++ == '\n' ? 1 : 0;
        return *this;
    }
};

std::optional<TiledNode> parse_json(std::string_view text, Report& report) {
    int line = 1;
    std::vector<int> starts;
    const auto note = [&](int depth, TiledNode::parse_event_t event, TiledNode& parsed) {
        if (depth > deepest_nesting) {
            throw std::runtime_error("] it is nested too deeply");
        }
        if (event == TiledNode::parse_event_t::object_start) {
            starts.push_back(line);
        } else if (event == TiledNode::parse_event_t::object_end) {
            parsed["line"] = starts.back();
            starts.pop_back();
        }
        return true;
    };
    try {
        return TiledNode::parse(CountingIterator{std::to_address(text.begin()), &line},
                                CountingIterator{text.data() + text.size(), &line}, note);
    } catch (const std::exception& error) {
        const std::string_view what = error.what();
        report.error({line}, fmt::format("this is not valid JSON: {}",
                                         in_quotes(what.substr(std::max(what.rfind("- ") + 2,
                                                                        what.find("] ") + 2)))));
        return std::nullopt;
    }
}

TiledNode number_or_text(std::string_view text) {
    double number = 0;
    const auto read = std::from_chars(text.data(), text.data() + text.size(), number);
    return read.ec == std::errc{} && read.ptr == text.data() + text.size() ? TiledNode(number)
                                                                           : TiledNode(text);
}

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
            node[key] = key == "name" || key == "source" || key == "value"
                            ? TiledNode(attribute.value())
                            : number_or_text(attribute.value());
        }
        for (const pugi::xml_node child : element.children()) {
            if (depth > deepest_nesting) {
                throw std::runtime_error("it is nested too deeply");
            }
            add_child(node, child, depth + 1);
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

    static void add_properties(TiledNode& node, pugi::xml_node properties) {
        for (const pugi::xml_node property : properties.children("property")) {
            const std::string_view type = property.attribute("type").value();
            const std::string_view text =
                property.attribute("value").as_string(property.text().get());
            TiledNode value =
                type == "int" || type == "float" ? number_or_text(text) : TiledNode(text);
            append(node, "properties",
                   {{"name", property.attribute("name").value()},
                    {"value", type == "bool" ? TiledNode(text == "true") : value}});
        }
    }

    void add_child(TiledNode& node, pugi::xml_node child, int depth) const {
        const std::string name = child.name();
        if (name == "layer" || name == "objectgroup" || name == "imagelayer" || name == "group") {
            TiledNode layer = read(child, depth);
            layer["type"] = name == "layer" ? "tilelayer" : name;
            append(node, "layers", std::move(layer));
        } else if (name == "tileset" || name == "tile" || name == "object") {
            append(node, (name + "s").c_str(), read(child, depth));
        } else if (name == "properties") {
            add_properties(node, child);
        } else if (name == "data") {
            add_data(node, child);
        } else if (name == "polygon" || name == "polyline") {
            const TiledNode::array_t numbers = numbers_in(child.attribute("points").value());
            node[name] = TiledNode::array();
            for (std::size_t i = 0; i + 1 < numbers.size(); i += 2) {
                node[name].push_back({{"x", numbers[i]}, {"y", numbers[i + 1]}});
            }
        } else if (name == "ellipse" || name == "point" || name == "text" || name == "capsule") {
            node[name] = true;
        }
    }

    std::vector<std::ptrdiff_t> line_ends_;
};

std::optional<TiledNode> parse_xml(std::string_view text, Report& report) {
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

} // namespace

std::optional<TiledNode> parse_tiled(std::string_view text, Report& report) {
    const std::size_t first = text.find_first_not_of(" \t\n");
    if (first == std::string_view::npos) {
        report.error({1}, "the file is empty; save it from Tiled again");
        return std::nullopt;
    }
    return text[first] == '<' ? parse_xml(text, report) : parse_json(text, report);
}

double number_in(const TiledNode& node, const char* key, double otherwise) {
    return node.contains(key) && node[key].is_number() ? node[key].get<double>() : otherwise;
}

std::string text_in(const TiledNode& node, const char* key) {
    return node.contains(key) && node[key].is_string() ? node[key].get<std::string>() : "";
}

bool flag_in(const TiledNode& node, const char* key) {
    return node.contains(key) && node[key] != false && node[key] != 0;
}

const TiledNode::array_t& list_in(const TiledNode& node, const char* key) {
    static const TiledNode::array_t none;
    return node.contains(key) && node[key].is_array()
               ? node[key].get_ref<const TiledNode::array_t&>()
               : none;
}

TextPosition line_of(const TiledNode& node) {
    const double line = number_in(node, "line", 1);
    return {line >= 1 && line < 1e9 ? static_cast<int>(line) : 1};
}

} // namespace kladfall
