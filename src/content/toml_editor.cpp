#include "content/toml_editor.hpp"

#include "base/text.hpp"

#include <algorithm>
#include <fmt/format.h>
#include <sstream>
#include <utility>

namespace kladfall {

std::string string_literal(std::string_view text) {
    std::ostringstream literal;
    literal << toml::toml_formatter(toml::value<std::string>(std::string(text)),
                                    toml::format_flags::allow_unicode_strings);
    return literal.str();
}

TomlEditor::TomlEditor(std::string text) : text_(std::move(text)), line_starts_{0} {
    if (!text_.ends_with('\n')) {
        text_ += '\n';
    }
    for (std::size_t end = text_.find('\n'); end != std::string::npos;
         end = text_.find('\n', end + 1)) {
        line_starts_.push_back(end + 1);
    }
}

std::size_t TomlEditor::line_start(std::size_t line) const {
    return line_starts_[std::min(line, line_starts_.size()) - 1];
}

/// Columns count characters, not bytes.
std::size_t TomlEditor::offset_of(toml::source_position position) const {
    std::size_t offset = line_start(position.line);
    const std::vector<std::string_view> line =
        characters(std::string_view(text_).substr(offset, line_start(position.line + 1) - offset));
    for (std::size_t i = 0; i + 1 < position.column && i < line.size(); ++i) {
        offset += line[i].size();
    }
    return offset;
}

void TomlEditor::set(const toml::table& table, const Field& field) {
    std::size_t last_line = table.source().begin.line;
    for (const auto& [key, value] : table) {
        if (lower_case(key.str()) == field.key) {
            splices_.push_back(
                {offset_of(value.source().begin), offset_of(value.source().end), field.literal});
            return;
        }
        last_line = std::max<std::size_t>(last_line, value.source().end.line);
    }
    const std::size_t end = line_start(last_line + 1);
    splices_.push_back({end, end, fmt::format("{} = {}\n", field.key, field.literal)});
}

void TomlEditor::insert_above(const toml::node& value, const Field& field) {
    const std::size_t start = line_start(value.source().begin.line);
    splices_.push_back({start, start, fmt::format("{} = {}\n", field.key, field.literal)});
}

void TomlEditor::erase(const toml::table& table, std::string_view key) {
    for (const auto& [own, value] : table) {
        if (lower_case(own.str()) == key) {
            splices_.push_back(
                {line_start(own.source().begin.line), line_start(value.source().end.line + 1)});
        }
    }
}

void TomlEditor::overwrite(TextPosition place, char letter, char padding) {
    const auto line = static_cast<toml::source_index>(place.line);
    const auto column = static_cast<toml::source_index>(place.column);
    const std::size_t end = std::max(line_start(line + 1) - 1, line_start(line));
    const int length =
        character_count(std::string_view(text_).substr(line_start(line), end - line_start(line)));
    if (place.column <= length) {
        splices_.push_back({offset_of({line, column}), offset_of({line, column + 1}), {letter}});
        return;
    }
    const int had = std::max(std::exchange(padded_to_[place.line], place.column), length);
    splices_.push_back(
        {end, end, std::string(std::max(place.column - 1 - had, 0), padding) + letter});
}

void TomlEditor::remove(const toml::table& table) {
    const std::size_t header = table.source().begin.line;
    const bool spaced = header > 1 && line_start(header) - line_start(header - 1) == 1;
    splices_.push_back({line_start(header - (spaced ? 1 : 0)), line_start(header + 1)});
    for (const auto& [key, value] : table) {
        splices_.push_back(
            {line_start(key.source().begin.line), line_start(value.source().end.line + 1)});
    }
}

void TomlEditor::append(std::string_view name, std::span<const Field> fields) {
    appended_ += fmt::format("\n[[{}]]\n", name);
    for (const Field& field : fields) {
        appended_ += fmt::format("{} = {}\n", field.key, field.literal);
    }
}

std::string TomlEditor::result() const {
    std::vector<Splice> splices = splices_;
    std::ranges::stable_sort(splices, {}, [](const Splice& s) { return std::pair(s.from, s.to); });
    std::string text;
    std::size_t copied = 0;
    for (const Splice& splice : splices) {
        text.append(text_, copied, std::max(splice.from, copied) - copied).append(splice.text);
        copied = std::max(copied, splice.to);
    }
    return text.append(text_, copied).append(appended_);
}

} // namespace kladfall
