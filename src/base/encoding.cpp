#include "base/encoding.hpp"

#include "base/text.hpp"

#include <fmt/ranges.h>
#include <utf8cpp/utf8.h>

namespace kladfall {
namespace {

constexpr std::string_view utf8_mark = "\xef\xbb\xbf";

/// Which byte of each UTF-16 unit is the high one, by the byte order mark. Nothing for UTF-8.
std::optional<std::size_t> high_byte_of(std::string_view bytes) {
    if (bytes.starts_with("\xfe\xff") || bytes.starts_with("\xff\xfe")) {
        return bytes[0] == '\xfe' ? 0 : 1;
    }
    return std::nullopt;
}

/// Fills `text` up to the first invalid byte, and gives false if there is one.
bool convert_to_utf8(std::string_view bytes, std::string& text) {
    const std::optional<std::size_t> high = high_byte_of(bytes);
    if (!high) {
        text.assign(bytes.begin(), utf8::find_invalid(bytes.begin(), bytes.end()));
        return text.size() == bytes.size();
    }
    std::u16string units;
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
        units += static_cast<char16_t>(static_cast<unsigned char>(bytes[at + *high]) << 8U |
                                       static_cast<unsigned char>(bytes[at + 1 - *high]));
    }
    try {
        utf8::utf16to8(units.begin(), units.end(), std::back_inserter(text));
    } catch (const utf8::exception&) {
        return false;
    }
    return bytes.size() % 2 == 0;
}

std::string with_plain_line_ends(std::string_view text) {
    std::string result;
    char previous = 0;
    for (const char c : text) {
        if (c != '\n' || previous != '\r') {
            result += c == '\r' ? '\n' : c;
        }
        previous = c;
    }
    return result;
}

} // namespace

std::optional<std::string> decode_text(std::string_view bytes, Report& report) {
    std::string converted;
    const bool valid = convert_to_utf8(bytes, converted);
    const std::size_t nul = converted.find('\0');
    std::string_view unmarked = std::string_view(converted).substr(0, nul);
    while (unmarked.starts_with(utf8_mark)) {
        unmarked.remove_prefix(utf8_mark.size());
    }
    std::string text = with_plain_line_ends(unmarked);
    if (!valid || nul != std::string::npos) {
        const std::string_view last_line = std::string_view(text).substr(text.rfind('\n') + 1);
        report.error(
            {1 + static_cast<int>(std::ranges::count(text, '\n')), character_count(last_line) + 1},
            "this is not UTF-8 text, or UTF-16 with a byte order mark; save the file as UTF-8");
        return std::nullopt;
    }
    return text;
}

std::string encode_like(std::string_view text, std::string_view like) {
    const std::optional<std::size_t> high = high_byte_of(like);
    const char* line_end = like.find('\r') != std::string_view::npos ? "\r\n" : "\n";
    std::string marked = fmt::format("{}{}", high || like.starts_with(utf8_mark) ? utf8_mark : "",
                                     fmt::join(split_at(text, '\n'), line_end));
    if (!high) {
        return marked;
    }
    std::string bytes;
    for (const char16_t unit : utf8::utf8to16(marked)) {
        bytes += static_cast<char>(*high == 0 ? unit >> 8U : unit);
        bytes += static_cast<char>(*high == 0 ? unit : unit >> 8U);
    }
    return bytes;
}

} // namespace kladfall
