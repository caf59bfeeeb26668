#include "tiled/properties.hpp"

#include "base/encoding.hpp"
#include "base/text.hpp"
#include <algorithm>
#include <fmt/format.h>
#include <map>

namespace kladfall {
namespace {

constexpr std::size_t most_properties = 64;

/// The keys whose value is text even where it looks like a number, as a title can.
constexpr std::array<std::string_view, 21> text_keys{
    "music", "author",   "bond",  "picture", "name",    "link",    "text",
    "actor", "kind",     "title", "hint",    "nudge",   "chapter", "mode",
    "theme", "material", "shape", "split",   "pattern", "letter",  source_property};

std::string text_of_value(const TiledNode& value) {
    if (value.is_number()) {
        return fmt::to_string(value.get<double>());
    }
    return value.is_string() ? value.get<std::string>() : value.dump();
}

Draft::Value value_for(std::string_view key, const TiledNode& value) {
    std::string text = text_of_value(value);
    if (std::ranges::count(text_keys, key) > 0) {
        return text;
    }
    if (const TiledNode number = number_or_text(text); number.is_number()) {
        return number.get<double>();
    }
    return text == "true" || text == "false" ? Draft::Value(text == "true") : text;
}

/// Why no key can take this property, or "".
std::string fault_in_property(const TiledNode& property, std::string_view not_drawn) {
    const std::string name = text_in(property, "name");
    const std::string type = text_in(property, "type");
    if (is_drawn_key(lower_case(name)) && lower_case(name) != not_drawn) {
        return fmt::format("the property {} stands for something that is drawn in Tiled; remove it",
                           in_quotes(name));
    }
    if (type == "int" && !text_in(property, "propertytype").empty()) {
        // The names that the numbers stand for are in Tiled's project, not in the map.
        return fmt::format("the property {} is an enum that is saved as a number; have its type "
                           "saved as a string",
                           in_quotes(name));
    }
    if (!type.empty() && type != "string" && type != "int" && type != "float" && type != "bool") {
        return fmt::format("the property {} is of the type {}; use a string, an int or a float",
                           in_quotes(name), in_quotes(type));
    }
    if (!property.contains("value") || property["value"].is_structured() ||
        property["value"].is_null()) {
        return fmt::format("the property {} has no value; give it one", in_quotes(name));
    }
    // XML's character references can spell what is no character.
    if (Report ignored_faults(""); !decode_text(text_in(property, "value"), ignored_faults)) {
        return "a property holds a character that is not valid; type it again";
    }
    return "";
}

} // namespace

bool is_drawn_key(std::string_view key) {
    constexpr std::array<std::string_view, 6> drawn{"map", "at", "to", "size", "points", "angle"};
    return std::ranges::count(drawn, key) > 0 || std::ranges::count(Draft::kind_names, key) > 0;
}

Draft::Entry read_properties(const TiledNode& node, const TiledSubject& subject,
                             std::string_view not_drawn) {
    Draft::Entry entry{{}, subject.position};
    const TiledNode::array_t& properties = list_in(node, "properties");
    if (properties.size() > most_properties) {
        subject.refuse(
            fmt::format("there are more than {} properties; remove some", most_properties));
        return entry;
    }
    std::map<std::string, std::string> spellings;
    for (const TiledNode& property : properties) {
        const std::string name = text_in(property, "name");
        const std::string key = lower_case(name);
        const std::string& first = spellings.try_emplace(key, name).first->second;
        if (std::string fault = fault_in_property(property, not_drawn); !fault.empty()) {
            subject.refuse(std::move(fault));
        } else if (first != name) {
            subject.refuse(fmt::format("the properties {} and {} are the same one here; remove one",
                                       in_quotes(first), in_quotes(name)));
        } else {
            entry.set(key, value_for(key, property["value"])); // as in Tiled, the last one counts
        }
    }
    return entry;
}

TiledNode write_properties(const Draft::Entry& entry, std::span<const std::string_view> skipped) {
    TiledNode list = TiledNode::array();
    for (const auto& [key, value] : entry.fields) {
        if (std::ranges::count(skipped, key) > 0) {
            continue;
        }
        if (const auto* flag = std::get_if<bool>(&value)) {
            list.push_back({{"name", key}, {"type", "bool"}, {"value", *flag}});
        } else if (const auto* number = std::get_if<double>(&value)) {
            list.push_back({{"name", key}, {"type", "float"}, {"value", *number}});
        } else if (const auto* text = std::get_if<std::string>(&value)) {
            list.push_back({{"name", key}, {"type", "string"}, {"value", *text}});
        }
    }
    return list;
}

void warn_of_properties(const TiledNode& node, std::string_view owner,
                        const TiledSubject& subject) {
    for (const TiledNode& property : list_in(node, "properties")) {
        warn_of_property(text_in(property, "name"), owner, subject);
    }
}

void warn_of_property(std::string_view name, std::string_view owner, const TiledSubject& subject) {
    subject.warn(fmt::format("the property {} means nothing on {}, and is left out",
                             in_quotes(name), owner));
}

void warn_of_class(std::string_view name, std::string_view owner, const TiledSubject& subject) {
    if (!name.empty()) {
        subject.warn(fmt::format("the class {} means nothing on {}, and is left out",
                                 in_quotes(name), owner));
    }
}

} // namespace kladfall
