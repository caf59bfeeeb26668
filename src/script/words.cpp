#include "script/words.hpp"

#include "base/find.hpp"
#include "base/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

namespace kladfall {

Words::Words(std::string_view text, TextPosition start) : end_(start) {
    // Text pasted from a page may hold no-break spaces, and cells are often written "3, 4".
    constexpr std::array<std::string_view, 4> blanks{" ", "\t", ",", "\xc2\xa0"};
    bool in_word = false;
    for (const std::string_view character : characters(text)) {
        const bool blank = std::ranges::count(blanks, character) > 0;
        if (!blank && in_word) {
            std::string_view& word = words_.back().text;
            word = {word.data(), word.size() + character.size()};
        } else if (!blank) {
            words_.push_back({character, end_});
        }
        in_word = !blank;
        ++end_.column;
    }
}

bool Words::at_number() const {
    return !at_end() &&
           std::string_view("+-0123456789").find(words_[next_].text[0]) != std::string_view::npos;
}

TextPosition Words::position() const {
    return next_ < words_.size() ? words_[next_].position : end_;
}

std::string Words::word(std::string_view what) {
    if (!at_end()) {
        return lower_case(words_[next_++].text);
    }
    if (!fault_) {
        fault_ = {end_, fmt::format("{} is missing; add it here", what)};
    }
    return {};
}

template <typename Number>
Number Words::within(std::string_view what, Range<Number> limits) {
    const std::string text = word(what);
    const char* end = text.data() + text.size();
    Number value = 0;
    const auto read = std::from_chars(text.data() + (text.starts_with('+') ? 1 : 0), end, value);
    const bool in_range = value >= limits.low && value <= limits.high; // false for NaN
    if (read.ec != std::errc{} || read.ptr != end || !in_range) {
        reject(fmt::format("{} must be a {}number from {} to {}, not {}", what,
                           std::is_integral_v<Number> ? "whole " : "", limits.low, limits.high,
                           in_quotes(text)));
        return limits.low;
    }
    return value;
}

int Words::integer(std::string_view what, Range<int> limits) {
    return within(what, limits);
}

float Words::number(std::string_view what, Range<float> limits) {
    return within(what, limits);
}

std::size_t Words::choice(std::string_view what, std::span<const std::string_view> names) {
    const std::string text = word(what);
    const std::optional<std::size_t> index = find_index(names, text);
    if (!index) {
        reject(pasting_fault(text).value_or(
            fmt::format("{} is not {}; {}", in_quotes(text), what, suggestion(text, names))));
    }
    return index.value_or(0);
}

std::uint64_t Words::unsigned_number(std::string_view what, int base) {
    const std::string text = word(what);
    const char* end = text.data() + text.size();
    std::uint64_t value = 0;
    if (const auto read = std::from_chars(text.data(), end, value, base);
        read.ec != std::errc{} || read.ptr != end) {
        reject(fmt::format("{} must be a {} number of up to 64 bits, not {}", what,
                           base == 10 ? "whole" : "hexadecimal", in_quotes(text)));
    }
    return value;
}

std::optional<std::size_t> Words::take_if_among(std::span<const std::string_view> names) {
    const auto index = at_end() ? std::nullopt : find_index(names, lower_case(words_[next_].text));
    next_ += index ? 1 : 0;
    return index;
}

void Words::reject(std::string message) {
    if (!fault_) {
        fault_ = {words_[next_ - 1].position, std::move(message)};
    }
}

void Words::finish() {
    if (!at_end()) {
        reject(fmt::format("{} is one word too many; remove it", in_quotes(word(""))));
    }
}

} // namespace kladfall
