#pragma once

#include "base/diagnostic.hpp"
#include "base/grid.hpp"
#include <array>
#include <string>
#include <variant>
#include <vector>

namespace kladfall {

/// A level as it is written rather than as it is played: letters, and keys with their values. It
/// need not be valid. The editor and the Tiled converter work on it.
struct Draft {
    using Pair = std::array<double, 2>;
    using Pairs = std::vector<Pair>;
    using Value = std::variant<bool, double, std::string, Pair, Pairs>;

    /// The keys of one table, in lower case.
    struct Entry {
        std::vector<std::pair<std::string, Value>> fields;
        TextPosition position; ///< in the file that it was read from

        /// In any order, and wherever they stand.
        bool operator==(const Entry& other) const;

        [[nodiscard]] const Value* find(std::string_view key) const;
        template <typename T>
        [[nodiscard]] T get(std::string_view key, const T& otherwise = {}) const {
            const Value* value = find(key);
            return value != nullptr && std::holds_alternative<T>(*value) ? std::get<T>(*value)
                                                                         : otherwise;
        }
        void set(std::string_view key, Value value);
        void erase(std::string_view key);
    };

    enum Kind : std::uint8_t { block, link, window, joint, find, mount, sign, decal };
    static constexpr std::array<std::string_view, 8> kind_names{
        "block", "link", "window", "joint", "find", "mount", "sign", "decal"};

    Entry top;
    Grid<char> map; ///< in capitals, with `.` for empty and `?` for what is not ASCII
    std::array<std::vector<Entry>, kind_names.size()> entries; ///< by kind
    std::vector<TextPosition> row_starts; ///< in the file that it was read from

    bool operator==(const Draft& other) const {
        return top == other.top && map == other.map && entries == other.entries;
    }

    [[nodiscard]] TextPosition position_of(Cell cell) const;
};

[[nodiscard]] inline Vec2 to_vec(Draft::Pair pair) {
    constexpr double far = 1e6; // whatever a file says, it can be counted in cells
    const auto tamed = [&](double value) {
        return value > -far && value < far ? static_cast<float>(value) : 0;
    };
    return {tamed(pair[0]), tamed(pair[1])};
}

/// Rounded to what is worth writing down.
[[nodiscard]] Draft::Pair to_pair(Vec2 point);

/// From decoded text. It fails only if that is not TOML, or its map is missing or too large.
[[nodiscard]] Parsed<Draft> read_draft(std::string_view text, std::string file);

/// The same, with an empty draft in place of a failure.
[[nodiscard]] inline Draft draft_of(std::string_view text) {
    return read_draft(text, "").value.value_or(Draft{});
}

/// The draft as a level file. Given the text that it grew from, it changes only what differs, so
/// that comments and untouched lines stay.
[[nodiscard]] std::string write_draft(const Draft& draft, std::string_view original = "");

} // namespace kladfall
