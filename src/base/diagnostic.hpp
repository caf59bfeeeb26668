#pragma once

#include "base/cell.hpp"
#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace kladfall {

/// Counted from 1, columns in characters. A line of 0 stands for the whole file.
struct TextPosition {
    int line = 0;
    int column = 1;

    auto operator<=>(const TextPosition&) const = default;
};

enum class Severity : std::uint8_t { error, warning };

struct Diagnostic {
    std::string file;
    TextPosition position;
    std::string message; ///< what is wrong, and how to mend it
    Severity severity = Severity::error;
    std::optional<Cell> cell; ///< of a level's map, if it is about one
};

/// `file:line:column: message`
[[nodiscard]] std::string to_string(const Diagnostic& diagnostic);

[[nodiscard]] inline bool has_error(const std::vector<Diagnostic>& diagnostics) {
    return std::ranges::count(diagnostics, Severity::error, &Diagnostic::severity) > 0;
}

inline void append(std::vector<Diagnostic>& diagnostics, const std::vector<Diagnostic>& more) {
    diagnostics.insert(diagnostics.end(), more.begin(), more.end());
}

/// What a reader gives: the value unless there was an error, and its errors and warnings.
template <typename T>
struct Parsed {
    std::optional<T> value;
    std::vector<Diagnostic> diagnostics;

    /// Adds the diagnostics of a part, and gives that part's value.
    template <typename Part>
    std::optional<Part> take(Parsed<Part> part) {
        append(diagnostics, part.diagnostics);
        return std::move(part.value);
    }
};

/// Collects the faults of one file, so that they can all be reported at once.
class Report {
public:
    explicit Report(std::string file) : file_(std::move(file)) {}

    void error(TextPosition position, std::string message, std::optional<Cell> cell = {});
    void warn(TextPosition position, std::string message, std::optional<Cell> cell = {});
    [[nodiscard]] const std::string& file() const { return file_; }
    [[nodiscard]] bool failed() const { return failed_; }

    /// In the order of the file.
    [[nodiscard]] std::vector<Diagnostic> diagnostics() const;

    template <typename T>
    [[nodiscard]] Parsed<T> finish(T value) const {
        return {failed_ ? std::nullopt : std::optional<T>(std::move(value)), diagnostics()};
    }

private:
    void add(TextPosition position, std::string message, Severity severity,
             std::optional<Cell> cell);

    std::string file_;
    std::vector<Diagnostic> diagnostics_;
    int left_out_ = 0;
    bool failed_ = false;
};

} // namespace kladfall
