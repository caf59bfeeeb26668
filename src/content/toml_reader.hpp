#pragma once

// For the readers of this folder only: toml++ is heavy, and no other layer links to it.

#include "base/colour.hpp"
#include "base/encoding.hpp"
#include "base/random.hpp"
#include "base/vec2.hpp"

#include <toml++/toml.h>

#include <span>

namespace kladfall {

/// Parses decoded text, or reports its syntax error.
[[nodiscard]] std::optional<toml::table> parse_toml(std::string_view text, Report& report);

[[nodiscard]] TextPosition position_of(const toml::node& node);

/// Reads one table's values by key, in any case, and reports each one that is wrong.
/// A getter gives nothing for a value that is absent or wrong.
class TableReader {
public:
    TableReader(const toml::table& table, Report& report) : table_(&table), report_(&report) {}

    /// False, with a report, if the file says that it is of a newer format than `newest`.
    bool check_format(int newest);
    /// Reports those of the keys that are absent.
    void require(std::initializer_list<std::string_view> keys);
    /// Reports every key that no getter asked for. Call it last.
    void reject_unknown_keys();

    const toml::node* find(std::string_view key);
    std::optional<std::string> text(std::string_view key);
    std::optional<bool> flag(std::string_view key);
    std::optional<float> number(std::string_view key, Range<float> limits);
    std::optional<int> integer(std::string_view key, Range<int> limits);
    /// `["a", "b"]`, each with its place.
    std::vector<std::pair<std::string, TextPosition>> texts(std::string_view key);
    /// `[x, y]`
    std::optional<Vec2> pair(std::string_view key, Range<float> limits);
    /// `[[x, y], ...]`
    std::optional<std::vector<Vec2>> pairs(std::string_view key, Range<float> limits);
    /// `[low, high]`
    std::optional<Range<float>> range(std::string_view key, Range<float> limits);
    /// `"#rrggbb"`
    std::optional<Colour> colour(std::string_view key);
    /// The entry's `name`, in lower case, which must not be among those `taken`.
    std::string unique_name(std::span<const std::string_view> taken);
    /// Each `[[key]]`, in the order of the file.
    std::vector<TableReader> tables(std::string_view key);

    /// One of `names`, as the enumerator or id with the same index.
    template <typename Id>
    std::optional<Id> choice(std::string_view key, std::span<const std::string_view> names) {
        const std::optional<std::size_t> index = index_among(key, names);
        return index ? std::optional(static_cast<Id>(*index)) : std::nullopt;
    }

    [[nodiscard]] TextPosition position() const { return position_of(*table_); }
    /// Of the key's value, or of the table if it has no such key.
    [[nodiscard]] TextPosition position(std::string_view key) const;
    void error(std::string_view key, std::string message);
    [[nodiscard]] const toml::table& table() const { return *table_; }
    [[nodiscard]] Report& report() const { return *report_; }
    [[nodiscard]] bool faultless() const { return faultless_; }

private:
    /// The key's value as `convert` gives it. If that gives nothing, reports what it `must_be`.
    template <typename Convert>
    auto read(std::string_view key, std::string_view must_be, Convert convert);
    std::vector<const toml::node*> find_all(std::string_view key);
    std::optional<std::size_t> index_among(std::string_view key,
                                           std::span<const std::string_view> names);

    const toml::table* table_;
    Report* report_;
    std::vector<std::string_view> known_keys_;
    std::vector<std::string_view> top_keys_; ///< in an entry: those of the file that holds it
    bool faultless_ = true;
};

/// Reads a whole file. `read` gets the top table and the decoded text, and gives the value.
template <typename T, typename Read>
Parsed<T> read_toml(std::string_view bytes, std::string file, int newest_format, Read read) {
    Report report(std::move(file));
    const std::optional<std::string> text = decode_text(bytes, report);
    const std::optional<toml::table> table = text ? parse_toml(*text, report) : std::nullopt;
    if (text && table) {
        TableReader top(*table, report);
        if (top.check_format(newest_format)) {
            T value = read(top, *text);
            top.reject_unknown_keys();
            return report.finish(std::move(value));
        }
    }
    return {std::nullopt, report.diagnostics()};
}

} // namespace kladfall
