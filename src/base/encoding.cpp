#include "base/encoding.hpp"

#include "base/text.hpp"

#include <iconv.h>

#include <algorithm>
#include <memory>

namespace kladfall {
namespace {

const char* guess_encoding(std::string_view bytes) {
    // Without a mark, UTF-16 shows by the zero half of its first, ASCII, character.
    if (bytes.starts_with("\xff\xfe") || (bytes.size() >= 2 && bytes[0] != 0 && bytes[1] == 0)) {
        return "UTF-16LE";
    }
    if (bytes.starts_with("\xfe\xff") || (bytes.size() >= 2 && bytes[0] == 0 && bytes[1] != 0)) {
        return "UTF-16BE";
    }
    return "UTF-8";
}

struct Converted {
    std::string text; ///< up to the first bad byte
    bool whole = false;
};

Converted convert_to_utf8(std::string input, const char* encoding) {
    const std::unique_ptr<void, int (*)(iconv_t)> converter(iconv_open("UTF-8", encoding),
                                                            iconv_close);
    std::string output(input.size() * 2, '\0');
    char* from = input.data();
    char* to = output.data();
    std::size_t unread = input.size();
    std::size_t room = output.size();
    iconv(converter.get(), &from, &unread, &to, &room);
    output.resize(output.size() - room);
    return {output, unread == 0};
}

std::string with_plain_line_ends(std::string_view text) {
    std::string result;
    result.reserve(text.size());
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
    const Converted converted = convert_to_utf8(std::string(bytes), guess_encoding(bytes));
    std::string_view unmarked = converted.text;
    for (constexpr std::string_view mark = "\xef\xbb\xbf"; unmarked.starts_with(mark);) {
        unmarked.remove_prefix(mark.size());
    }
    std::string text = with_plain_line_ends(unmarked);
    if (!converted.whole) {
        const std::vector<std::string_view> lines = split_at(text, '\n');
        report.error({static_cast<int>(lines.size()), character_count(lines.back()) + 1},
                     "this is not UTF-8 or UTF-16 text; save the file as UTF-8");
        return std::nullopt;
    }
    return text;
}

std::string encode_like(std::string_view text, std::string_view like) {
    const bool big = like.starts_with("\xfe\xff");
    const bool wide = big || like.starts_with("\xff\xfe");
    const bool crlf = like.find('\r') != std::string_view::npos;
    std::string bytes(like.substr(0, wide ? 2 : 0));
    bytes += like.starts_with("\xef\xbb\xbf") ? "\xef\xbb\xbf" : "";
    const auto put_unit = [&](unsigned unit) {
        bytes += static_cast<char>(big ? unit >> 8U : unit);
        bytes += static_cast<char>(big ? unit : unit >> 8U);
    };
    const auto put = [&](std::string_view letter) {
        unsigned code = static_cast<unsigned char>(letter[0]) &
                        (letter.size() == 1 ? 0x7fU : 0x7fU >> letter.size());
        for (const char more : letter.substr(1)) {
            code = code << 6U | (static_cast<unsigned char>(more) & 0x3fU);
        }
        if (!wide) {
            bytes += letter;
        } else if (code < 0x10000) {
            put_unit(code);
        } else {
            put_unit(0xd7c0 + (code >> 10U));
            put_unit(0xdc00 + (code & 0x3ffU));
        }
    };
    for (const std::string_view letter : characters(text)) {
        if (crlf && letter == "\n") {
            put("\r");
        }
        put(letter);
    }
    return bytes;
}

} // namespace kladfall
