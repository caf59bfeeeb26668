#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace kladfall {

/// ASCII letters only: keys and names are ASCII, and must not follow the user's locale.
[[nodiscard]] std::string lower_case(std::string_view text);

[[nodiscard]] constexpr char upper_case(char letter) {
    return letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter;
}

/// A name for people to read: "two_runners" gives "two runners".
[[nodiscard]] std::string with_spaces(std::string_view name);

/// One word of small ASCII letters, digits and underscores.
[[nodiscard]] bool is_plain_name(std::string_view text);

/// Keeps empty parts.
[[nodiscard]] std::vector<std::string_view> split_at(std::string_view text, char separator);

/// The characters of UTF-8 text, each as its own bytes. An invalid byte counts as one.
[[nodiscard]] std::vector<std::string_view> characters(std::string_view text);
[[nodiscard]] int character_count(std::string_view text);

/// With U+FFFD in place of whatever is not UTF-8, as a file's name may not be.
[[nodiscard]] std::string valid_utf8(std::string_view text);

/// Valid UTF-8 with a space for each control character, so that it cannot steer a terminal.
[[nodiscard]] std::string on_one_line(std::string_view text);

/// A title as part of a file's name that every system takes: "The Way: Down" gives "the-way-down".
[[nodiscard]] std::string file_name_for(std::string_view title);
/// "tower" for "tower-2", and for "tower".
[[nodiscard]] std::string_view without_count(std::string_view name);

/// A user's text, made fit for a message: in quotes, short, and without control characters.
[[nodiscard]] std::string in_quotes(std::string_view text);

/// Plain words for a fault, if `text` starts with something that pasting from a chat leaves behind.
[[nodiscard]] std::optional<std::string> pasting_fault(std::string_view text);

/// "did you mean 'title'?" if one choice is close to `word`, else "use one of: a, b, c".
[[nodiscard]] std::string suggestion(std::string_view word,
                                     std::span<const std::string_view> choices);

/// The name of an enumerator, from the names of all of them in their order.
template <typename Enum>
[[nodiscard]] std::string_view name_of(Enum value, std::span<const std::string_view> names) {
    return names[static_cast<std::size_t>(value)];
}

} // namespace kladfall
