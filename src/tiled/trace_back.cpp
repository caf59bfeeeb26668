#include "tiled/trace_back.hpp"

#include "base/text.hpp"
#include "tiled/properties.hpp"
#include "tiled/subject.hpp"
#include <charconv>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <map>
#include <set>

namespace kladfall {
namespace {

struct Rewording {
    std::string_view from;
    std::string_view to;
    bool to_the_end = false; ///< it replaces the rest of the message too
};

/// The phrases of the level's reader that are about a text file. tests/tiled/messages_test.cpp
/// provokes each, so it fails if one of them changes.
constexpr auto rewordings = std::to_array<Rewording>({
    {"'at' must be", "the object is outside the map or too near its edge; move it in", true},
    {"'to' must be", "the polyline ends outside the map; move it in", true},
    {"'half_width' must be", "half the object's width, in cells, must be"},
    {"'size' must be two numbers in brackets, each", "the object's width and height must each be"},
    {"'points' must be", "the polygon's corners are too far from its origin; make it smaller",
     true},
    {"'angle' must be", "the object's rotation must be"},
    {", without quotes", ""},
    {"unknown key", "unknown property"},
    {"belongs to the whole file", "belongs to the map; move it to the map's properties", true},
    {"split; remove '", "split; remove the property '"},
    {"the outline", "the polygon"},
    {"list its corners in order, once round", "move its corners so that it does not"},
    {"put a P where", "paint the runner's tile where"},
    {"remove this P", "remove this one"},
    {"remove this R", "remove this one"},
    {"add an E, or", "paint one, or give the map the property 'mode' with the value sandbox", true},
    {"add a _ for it", "paint a plate for it"},
    {"add a | for it", "paint a shutter for it"},
    {"in an earlier link", "on an earlier polyline"},
});

/// The level's reader suggests any of its keys, but only some are properties.
void drop_drawn_suggestions(std::string& message) {
    constexpr std::string_view list = "; use one of: ";
    constexpr std::string_view guess = "; did you mean '";
    if (const std::size_t at = message.rfind(list);
        at != std::string::npos && !message.ends_with('?')) {
        std::vector<std::string_view> keys =
            split_at(std::string_view(message).substr(at + list.size() - 1), ',');
        std::erase_if(keys, [](std::string_view key) { return is_drawn_key(key.substr(1)); });
        message = fmt::format("{}; use one of:{}", message.substr(0, at), fmt::join(keys, ","));
    } else if (const std::size_t start = message.rfind(guess); start != std::string::npos) {
        const std::size_t key = start + guess.size();
        if (is_drawn_key(message.substr(key, message.find('\'', key) - key))) {
            message.erase(start).append("; remove it");
        }
    }
}

std::string in_words_of_tiled(std::string message, Draft::Kind kind) {
    const bool about_size = message.starts_with("'size' must be");
    if (message.starts_with("unknown key")) {
        drop_drawn_suggestions(message);
    }
    for (const auto& [from, to, to_the_end] : rewordings) {
        if (const std::size_t at = message.find(from); at != std::string::npos) {
            message.replace(at, to_the_end ? std::string::npos : from.size(), to);
        }
    }
    if (about_size) {
        message += kind == Draft::window ? " cells" : " px, at 32 px to a cell";
    }
    const bool about_key =
        message.starts_with('\'') && message.find("' needs the material") == std::string::npos;
    return about_key ? "the property " + message : message;
}

/// Adds `origin` to each "[x, y]": an infinite map does not start at [0, 0].
std::string in_cells_of_tiled(std::string message, Cell origin) {
    for (std::size_t at = message.find("at ["); at != std::string::npos;
         at = message.find("at [", at + 1)) {
        const char* start = message.data() + at;
        const char* end = message.data() + message.size();
        std::int16_t x = 0;
        std::int16_t y = 0;
        const char* comma = std::from_chars(start + 4, end, x).ptr;
        if (std::string_view(comma, end).starts_with(", ")) {
            const char* close = std::from_chars(comma + 2, end, y).ptr;
            message.replace(at, close - start,
                            fmt::format("at [{}, {}", x + origin.x, y + origin.y));
        }
    }
    return message;
}

} // namespace

std::vector<Diagnostic> trace_back(std::vector<Diagnostic> faults, const Imported& map) {
    const Draft generated = faults.empty() ? Draft{} : draft_of(map.text);
    std::map<int, std::pair<Draft::Kind, std::size_t>> entries; // by their first lines
    for (std::size_t number = 0; number < Draft::kind_names.size(); ++number) {
        const auto kind = static_cast<Draft::Kind>(number);
        const std::size_t count =
            std::min(generated.entries.at(kind).size(), map.draft.entries.at(kind).size());
        for (std::size_t i = 0; i < count; ++i) {
            entries[generated.entries.at(kind)[i].position.line] = {kind, i};
        }
    }
    std::vector<Diagnostic> traced;
    std::set<std::string> seen; // a faulty tile is faulty in every cell that it is painted on
    for (Diagnostic& fault : faults) {
        const auto after = entries.upper_bound(fault.position.line);
        Draft::Kind kind = Draft::block;
        std::string name;
        fault.position = map.draft.top.position;
        if (fault.cell) {
            fault.position = {map.draft.position_of(*fault.cell).line};
            fault.message =
                fmt::format("at [{}, {}]: {}", fault.cell->x, fault.cell->y, fault.message);
        } else if (after != entries.begin()) {
            const std::size_t index = std::prev(after)->second.second;
            kind = std::prev(after)->second.first;
            fault.position = map.draft.entries.at(kind)[index].position;
            name = map.entry_names.at(kind)[index];
        }
        fault.message =
            naming(in_cells_of_tiled(in_words_of_tiled(fault.message, kind), map.origin), name);
        if (seen.insert(to_string(fault)).second) {
            traced.push_back(std::move(fault));
        }
    }
    return traced;
}

} // namespace kladfall
