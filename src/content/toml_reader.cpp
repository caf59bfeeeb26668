#include "content/toml_reader.hpp"

#include "base/find.hpp"
#include "base/text.hpp"

#include <fmt/format.h>

#include <charconv>

namespace kladfall {
namespace {

TextPosition start_of(const toml::source_region& region) {
    return {static_cast<int>(region.begin.line), static_cast<int>(region.begin.column)};
}

/// The index just past the string or comment that starts at `start`.
std::size_t skip_quoted(std::string_view text, std::size_t start) {
    const char mark = text[start];
    const std::string triple(3, mark);
    const bool long_form = mark != '#' && text.substr(start, 3) == triple;
    for (std::size_t i = start + (long_form ? 3 : 1); i < text.size(); ++i) {
        if (mark == '"' && text[i] == '\\') {
            ++i;
        } else if (long_form && text.substr(i, 3) == triple) {
            return std::min(text.find_first_not_of(mark, i), text.size());
        } else if (!long_form && text[i] == '\n') {
            return i;
        } else if (!long_form && mark != '#' && text[i] == mark) {
            return i + 1;
        }
    }
    return text.size();
}

/// toml++ recurses once for each part of a dotted key, without a limit, and overflows the stack.
std::optional<int> line_of_endless_key(std::string_view text) {
    constexpr int most_dots = 16;
    int dots = 0;
    for (std::size_t i = 0; i < text.size();) {
        const char c = text[i];
        if (c == '\n' || c == ',' || c == '=') {
            dots = 0;
        } else if (c == '.' && ++dots > most_dots) {
            return 1 + static_cast<int>(std::ranges::count(text.substr(0, i), '\n'));
        }
        i = c == '"' || c == '\'' || c == '#' ? skip_quoted(text, i) : i + 1;
    }
    return std::nullopt;
}

/// Looks at the start of the line, and either side of the place, as toml++ may stop one past it.
std::optional<std::string> pasting_fault_at(std::string_view text, TextPosition place) {
    const std::vector<std::string_view> lines = split_at(text, '\n');
    const std::string_view line =
        lines[std::clamp<std::ptrdiff_t>(place.line, 1, std::ssize(lines)) - 1];
    std::optional<std::string> fault =
        pasting_fault(line.substr(std::min(line.find_first_not_of(' '), line.size())));
    const std::vector<std::string_view> letters = characters(line);
    for (int at = std::max(place.column - 2, 0);
         !fault && at <= place.column && at < std::ssize(letters); ++at) {
        fault = pasting_fault(letters[at]);
    }
    return fault;
}

std::optional<float> number_within(const toml::node& node, Range<float> limits) {
    const std::optional<double> value = node.is_number() ? node.value<double>() : std::nullopt;
    // Written so that NaN fails; compared as floats so that a limit itself passes.
    if (value && std::abs(*value) < 1e30 && static_cast<float>(*value) >= limits.low &&
        static_cast<float>(*value) <= limits.high) {
        return static_cast<float>(*value);
    }
    return std::nullopt;
}

std::optional<Vec2> pair_within(const toml::node& node, Range<float> limits) {
    const toml::array* array = node.as_array();
    if (array == nullptr || array->size() != 2) {
        return std::nullopt;
    }
    const std::optional<float> x = number_within((*array)[0], limits);
    const std::optional<float> y = number_within((*array)[1], limits);
    return x && y ? std::optional(Vec2{*x, *y}) : std::nullopt;
}

} // namespace

std::optional<toml::table> parse_toml(std::string_view text, Report& report) {
    if (const std::optional<int> line = line_of_endless_key(text)) {
        report.error({*line}, "too many dots for a key; a map goes between two lines of '''");
        return std::nullopt;
    }
    try {
        return toml::parse(text);
    } catch (const toml::parse_error& fault) {
        if (std::optional<std::string> pasted = pasting_fault_at(text, start_of(fault.source()))) {
            report.error(start_of(fault.source()), std::move(*pasted));
            return std::nullopt;
        }
        const bool cut_short = fault.description().ends_with("end-of-file");
        report.error(start_of(fault.source()),
                     fmt::format("this is not valid TOML ({}); {}", fault.description(),
                                 cut_short ? "close the quotes or the bracket that is still open"
                                           : "write key = value, with text in straight quotes"));
        return std::nullopt;
    }
}

TextPosition position_of(const toml::node& node) {
    return start_of(node.source());
}

bool TableReader::check_format(int newest) {
    const int format = integer("format", {1, 1'000'000}).value_or(newest);
    if (format > newest) {
        error("format", fmt::format("format {} is newer than this game, which reads up to {}; "
                                    "update Kladfall",
                                    format, newest));
    }
    return format <= newest;
}

void TableReader::require(std::initializer_list<std::string_view> keys) {
    for (const std::string_view key : keys) {
        if (find_all(key).empty()) {
            error(key, fmt::format("'{0}' is missing; add {0} = ...", key));
        }
    }
}

void TableReader::reject_unknown_keys() {
    for (const auto& [key, value] : *table_) {
        const std::string name = lower_case(key.str());
        if (std::ranges::count(known_keys_, name) > 0) {
            continue;
        }
        report_->error(start_of(key.source()),
                       std::ranges::count(top_keys_, name) > 0
                           ? fmt::format("{} belongs to the whole file; move it above the first "
                                         "line in [[ ]]",
                                         in_quotes(key.str()))
                           : fmt::format("unknown key {}; {}", in_quotes(key.str()),
                                         suggestion(key.str(), known_keys_)));
    }
}

std::vector<const toml::node*> TableReader::find_all(std::string_view key) {
    if (std::ranges::count(known_keys_, key) == 0) {
        known_keys_.push_back(key);
    }
    std::vector<const toml::node*> found;
    for (const auto& [name, value] : *table_) {
        if (name.length() == key.size() && lower_case(name.str()) == key) {
            found.push_back(&value);
        }
    }
    std::ranges::sort(found, {}, [](const toml::node* node) { return position_of(*node); });
    return found;
}

const toml::node* TableReader::find(std::string_view key) {
    const std::vector<const toml::node*> found = find_all(key);
    if (found.size() > 1) {
        report_->error(position_of(*found[1]),
                       fmt::format("'{}' is given twice, first on line {}; remove one", key,
                                   position_of(*found[0]).line));
    }
    return found.empty() ? nullptr : found[0];
}

template <typename Convert>
auto TableReader::read(std::string_view key, std::string_view must_be, Convert convert) {
    const toml::node* node = find(key);
    auto value = node != nullptr ? convert(*node) : std::nullopt;
    if (node != nullptr && !value) {
        error(key, fmt::format("'{}' must be {}", key, must_be));
    }
    return value;
}

std::optional<std::string> TableReader::text(std::string_view key) {
    return read(key, "text; put it in quotes",
                [](const toml::node& node) { return node.value_exact<std::string>(); });
}

std::vector<std::pair<std::string, TextPosition>> TableReader::texts(std::string_view key) {
    using List = std::vector<std::pair<std::string, TextPosition>>;
    const auto list = [](const toml::node& node) -> std::optional<List> {
        const toml::array* array = node.as_array();
        if (array == nullptr || !(array->empty() || array->is_homogeneous<std::string>())) {
            return std::nullopt;
        }
        List items;
        for (const toml::node& item : *array) {
            items.emplace_back(item.value_or(std::string()), position_of(item));
        }
        return items;
    };
    return read(key, R"(a list of names in quotes, such as ["a.toml", "b.toml"])", list)
        .value_or(List{});
}

std::optional<bool> TableReader::flag(std::string_view key) {
    return read(key, "true or false, without quotes",
                [](const toml::node& node) { return node.value_exact<bool>(); });
}

std::optional<float> TableReader::number(std::string_view key, Range<float> limits) {
    return read(key, fmt::format("a number from {} to {}, without quotes", limits.low, limits.high),
                [&](const toml::node& node) { return number_within(node, limits); });
}

std::optional<int> TableReader::integer(std::string_view key, Range<int> limits) {
    const auto whole = [&](const toml::node& node) {
        const auto n =
            number_within(node, {static_cast<float>(limits.low), static_cast<float>(limits.high)});
        return n && *n == std::floor(*n) ? std::optional(static_cast<int>(*n)) : std::nullopt;
    };
    return read(
        key, fmt::format("a whole number from {} to {}, without quotes", limits.low, limits.high),
        whole);
}

std::optional<Vec2> TableReader::pair(std::string_view key, Range<float> limits) {
    return read(key,
                fmt::format("two numbers in brackets, each from {} to {}", limits.low, limits.high),
                [&](const toml::node& node) { return pair_within(node, limits); });
}

std::optional<std::vector<Vec2>> TableReader::pairs(std::string_view key, Range<float> limits) {
    const auto list = [&](const toml::node& node) {
        std::vector<Vec2> values;
        const toml::array* array = node.as_array();
        for (std::size_t i = 0; array != nullptr && i < array->size(); ++i) {
            if (const std::optional<Vec2> value = pair_within((*array)[i], limits)) {
                values.push_back(*value);
            }
        }
        return array != nullptr && values.size() == array->size() ? std::optional(values)
                                                                  : std::nullopt;
    };
    return read(key,
                fmt::format("a list such as [[1, 2], [3, 4]], of numbers from {} to {}", limits.low,
                            limits.high),
                list);
}

std::optional<Range<float>> TableReader::range(std::string_view key, Range<float> limits) {
    const std::optional<Vec2> ends = pair(key, limits);
    if (ends && ends->x > ends->y) {
        error(key, fmt::format("'{}' runs backwards; put the smaller number first", key));
        return std::nullopt;
    }
    return ends ? std::optional(Range<float>{ends->x, ends->y}) : std::nullopt;
}

std::optional<Colour> TableReader::colour(std::string_view key) {
    const std::optional<std::string> code = text(key);
    if (!code) {
        return std::nullopt;
    }
    unsigned rgb = 0;
    const char* end = code->data() + code->size();
    if (code->size() != 7 || code->front() != '#' ||
        std::from_chars(code->data() + 1, end, rgb, 16).ptr != end) {
        error(key, fmt::format("'{}' must be a colour such as \"#c8a060\"", key));
        return std::nullopt;
    }
    return Colour{static_cast<std::uint8_t>(rgb >> 16U), static_cast<std::uint8_t>(rgb >> 8U),
                  static_cast<std::uint8_t>(rgb)};
}

std::string TableReader::unique_name(std::span<const std::string_view> taken) {
    require({"name"});
    std::string name = lower_case(text("name").value_or(""));
    if (faultless_ && !is_plain_name(name)) {
        error("name", "a name is one word of the letters a to z, digits and _, as scripts and the "
                      "console use it");
    } else if (faultless_ && std::ranges::count(taken, name) > 0) {
        error("name", fmt::format("the name {} is taken; choose another", in_quotes(name)));
    }
    return name;
}

std::vector<TableReader> TableReader::tables(std::string_view key) {
    std::vector<TableReader> readers;
    for (const toml::node* node : find_all(key)) {
        const toml::array* array = node->as_array();
        if (array == nullptr || !(array->empty() || array->is_array_of_tables())) {
            error(key, fmt::format("'{0}' is a list; start each entry with [[{0}]]", key));
            continue;
        }
        for (const toml::node& entry : *array) {
            readers.emplace_back(*entry.as_table(), *report_).top_keys_ =
                top_keys_.empty() ? known_keys_ : top_keys_;
        }
    }
    std::ranges::stable_sort(readers, {}, [](const TableReader& r) { return r.position(); });
    return readers;
}

std::optional<std::size_t> TableReader::index_among(std::string_view key,
                                                    std::span<const std::string_view> names) {
    const std::optional<std::string> name = text(key);
    if (!name) {
        return std::nullopt;
    }
    const std::optional<std::size_t> index = find_index(names, lower_case(*name));
    if (!index) {
        error(key,
              fmt::format("unknown {} {}; {}", key, in_quotes(*name), suggestion(*name, names)));
    }
    return index;
}

TextPosition TableReader::position(std::string_view key) const {
    for (const auto& [name, value] : *table_) {
        if (lower_case(name.str()) == key) {
            return position_of(value);
        }
    }
    return position();
}

void TableReader::error(std::string_view key, std::string message) {
    faultless_ = false;
    report_->error(position(key), std::move(message));
}

} // namespace kladfall
