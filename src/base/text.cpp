#include "base/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <numeric>
#include <utf8cpp/utf8.h>
#include <utility>

namespace kladfall {
namespace {

std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            const std::size_t replace = diagonal + (letter == b[j - 1] ? 0 : 1);
            diagonal = row[j];
            row[j] = std::min({replace, row[j] + 1, row[j - 1] + 1});
        }
    }
    return row.back();
}

} // namespace

std::string lower_case(std::string_view text) {
    std::string result(text);
    for (char& c : result) {
        if (c >= 'A' && c <= 'Z') {
            c = static_cast<char>(c - 'A' + 'a');
        }
    }
    return result;
}

std::string with_spaces(std::string_view name) {
    return fmt::to_string(fmt::join(split_at(name, '_'), " "));
}

std::vector<std::string_view> split_at(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    for (auto end = text.find(separator); end != std::string_view::npos;
         end = text.find(separator)) {
        parts.push_back(text.substr(0, end));
        text.remove_prefix(end + 1);
    }
    parts.push_back(text);
    return parts;
}

std::vector<std::string_view> characters(std::string_view text) {
    std::vector<std::string_view> result;
    for (; !text.empty(); text.remove_prefix(result.back().size())) {
        std::string_view::iterator end = text.begin();
        try {
            utf8::next(end, text.end());
        } catch (const utf8::exception&) {
            end = text.begin() + 1; // a file's name can hold any bytes
        }
        result.emplace_back(text.begin(), end);
    }
    return result;
}

int character_count(std::string_view text) {
    return static_cast<int>(characters(text).size());
}

std::string valid_utf8(std::string_view text) {
    return utf8::replace_invalid(std::string(text));
}

std::string on_one_line(std::string_view text) {
    std::u32string codes = utf8::utf8to32(valid_utf8(text));
    std::ranges::replace_if(
        codes, [](char32_t code) { return code < ' ' || (code >= 0x7f && code <= 0x9f); }, U' ');
    return utf8::utf32to8(codes);
}

std::string_view without_count(std::string_view name) {
    const std::size_t dash = name.find_last_not_of("0123456789");
    const bool counted = dash > 0 && dash < name.size() - 1 && name[dash] == '-';
    return counted ? name.substr(0, dash) : name;
}

std::string file_name_for(std::string_view title) {
    constexpr std::size_t longest = 60; // bytes
    const std::string lower = lower_case(valid_utf8(title));
    std::string name;
    bool gap = false;
    for (const std::string_view letter : characters(lower)) {
        if (letter.size() == 1 && !is_plain_name(letter)) {
            gap = gap || (letter != "'" && !name.empty());
        } else if (name.size() < longest) {
            name += std::exchange(gap, false) ? "-" : "";
            name += letter;
        }
    }
    return name;
}

std::string in_quotes(std::string_view text) {
    constexpr std::size_t longest = 40; // bytes
    std::string result;
    for (const std::string_view letter : characters(text.substr(0, longest + 4))) {
        if (std::cmp_greater_equal(letter.data() - text.data(), longest)) {
            return "'" + result + "...'";
        }
        const auto byte = static_cast<unsigned char>(letter[0]);
        result += byte < ' ' || byte == 0x7f ? fmt::format("\\x{:02x}", byte) : std::string(letter);
    }
    return "'" + result + "'";
}

std::optional<std::string> pasting_fault(std::string_view text) {
    if (text.starts_with("```") || text.starts_with("~~~")) {
        return "this line is a code fence from a chat or a web page; remove it";
    }
    for (const char* blank : {"\u00a0", "\u2007", "\u202f", "\u3000"}) {
        if (text.starts_with(blank)) {
            return "this is a no-break or wide space, as chats and web pages make; type a plain "
                   "space in its place";
        }
    }
    for (const char* unseen :
         {"\u200b", "\u200c", "\u200d", "\u200e", "\u200f", "\u2060", "\ufeff", "\u00ad"}) {
        if (text.starts_with(unseen)) {
            return "there is an invisible character here, as chats and web pages make; delete it";
        }
    }
    return std::nullopt;
}

std::string suggestion(std::string_view word, std::span<const std::string_view> choices) {
    const std::string wanted = lower_case(word.substr(0, 64));
    const auto distance = [&](std::string_view choice) { return edit_distance(wanted, choice); };
    const auto best = std::ranges::min_element(choices, {}, distance);
    if (best != choices.end() && distance(*best) <= std::min<std::size_t>(2, best->size() - 1)) {
        return fmt::format("did you mean '{}'?", *best);
    }
    return fmt::format("use one of: {}", fmt::join(choices, ", "));
}

bool is_plain_name(std::string_view text) {
    return !text.empty() && text.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") ==
                                std::string_view::npos;
}

} // namespace kladfall
