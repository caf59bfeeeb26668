#include "base/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <numeric>

namespace kladfall {
namespace {

bool continues_character(char byte) {
    return (static_cast<unsigned char>(byte) & 0xc0U) == 0x80U;
}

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
    for (std::size_t start = 0, end = 1; start < text.size(); start = end++) {
        while (end < text.size() && continues_character(text[end])) {
            ++end;
        }
        result.push_back(text.substr(start, end - start));
    }
    return result;
}

int character_count(std::string_view text) {
    return static_cast<int>(std::ssize(text) - std::ranges::count_if(text, continues_character));
}

std::string in_quotes(std::string_view text) {
    constexpr std::size_t longest = 40;
    std::string result = "'";
    for (std::size_t i = 0; i < text.size(); ++i) {
        const auto byte = static_cast<unsigned char>(text[i]);
        if (i >= longest && !continues_character(text[i])) {
            result += "...";
            break;
        }
        result +=
            byte < ' ' || byte == 0x7f ? fmt::format("\\x{:02x}", byte) : std::string(1, text[i]);
    }
    return result + "'";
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
