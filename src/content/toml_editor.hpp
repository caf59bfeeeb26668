#pragma once

#include "base/diagnostic.hpp"
#include "content/toml_reader.hpp"
#include <map>

namespace kladfall {

// For the writers of this folder only.

/// A key, and its value as TOML writes it.
struct Field {
    std::string_view key;
    std::string literal;

    bool operator==(const Field&) const = default;
};

[[nodiscard]] std::string string_literal(std::string_view text);

/// Changes a TOML text in place, so that its comments and its untouched lines stay as they are.
class TomlEditor {
public:
    /// The tables that it is given must have been parsed from `text`.
    explicit TomlEditor(std::string text);

    /// Replaces the key's value, or adds the key after the table's last.
    void set(const toml::table& table, const Field& field);
    void insert_above(const toml::node& value, const Field& field);
    void erase(const toml::table& table, std::string_view key);
    /// Replaces one character. A line that is too short is first filled up with `padding`.
    void overwrite(TextPosition place, char letter, char padding);
    /// Removes a `[[table]]`'s header and keys.
    void remove(const toml::table& table);
    /// Adds a `[[name]]` at the end.
    void append(std::string_view name, std::span<const Field> fields);

    [[nodiscard]] std::string result() const;

private:
    struct Splice {
        std::size_t from = 0;
        std::size_t to = 0;
        std::string text;
    };

    [[nodiscard]] std::size_t offset_of(toml::source_position position) const;
    [[nodiscard]] std::size_t line_start(std::size_t line) const;

    std::string text_;
    std::vector<std::size_t> line_starts_;
    std::vector<Splice> splices_;
    std::string appended_;
    std::map<int, int> padded_to_; ///< the columns that lines have been given, by line
};

} // namespace kladfall
