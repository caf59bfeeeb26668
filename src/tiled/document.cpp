#include "tiled/document.hpp"

#include "content/draft.hpp"
#include <charconv>
#include <cmath>

namespace kladfall {

std::optional<TiledNode> parse_tiled(std::string_view text, Report& report) {
    const std::size_t first = text.find_first_not_of(" \t\n");
    if (first == std::string_view::npos) {
        report.error({1}, "the file is empty; save it from Tiled again");
        return std::nullopt;
    }
    return text[first] == '<' ? parse_tiled_xml(text, report) : parse_tiled_json(text, report);
}

TiledNode number_or_text(std::string_view text) {
    const std::size_t first = std::min(text.find_first_not_of(' '), text.size());
    const char* end = text.data() + std::max(first, text.find_last_not_of(' ') + 1);
    double number = 0;
    const auto read = std::from_chars(text.data() + first, end, number);
    return read.ec == std::errc{} && read.ptr == end && std::isfinite(number) ? TiledNode(number)
                                                                              : TiledNode(text);
}

double number_in(const TiledNode& node, const char* key, double otherwise) {
    return node.contains(key) && node[key].is_number() ? node[key].get<double>() : otherwise;
}

Vec2 point_in(const TiledNode& node, const char* x, const char* y) {
    return to_vec({number_in(node, x), number_in(node, y)});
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

std::string class_in(const TiledNode& node) {
    const std::string name = text_in(node, "class");
    return name.empty() ? text_in(node, "type") : name;
}

TextPosition line_of(const TiledNode& node) {
    const double line = number_in(node, "line", 1);
    return {line >= 1 && line < 1e9 ? static_cast<int>(line) : 1};
}

} // namespace kladfall
