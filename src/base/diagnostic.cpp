#include "base/diagnostic.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace kladfall {

std::string to_string(const Diagnostic& diagnostic) {
    const char* label = diagnostic.severity == Severity::warning ? "warning: " : "";
    if (diagnostic.position.line == 0) {
        return fmt::format("{}: {}{}", diagnostic.file, label, diagnostic.message);
    }
    return fmt::format("{}:{}:{}: {}{}", diagnostic.file, diagnostic.position.line,
                       diagnostic.position.column, label, diagnostic.message);
}

void Report::error(TextPosition position, std::string message, std::optional<Cell> cell) {
    failed_ = true;
    add(position, std::move(message), Severity::error, cell);
}

void Report::warn(TextPosition position, std::string message, std::optional<Cell> cell) {
    add(position, std::move(message), Severity::warning, cell);
}

void Report::add(TextPosition position, std::string message, Severity severity,
                 std::optional<Cell> cell) {
    // A file that is not of the format at all would otherwise give a fault for each character.
    constexpr std::size_t most = 200;
    if (diagnostics_.size() < most) {
        diagnostics_.push_back({file_, position, std::move(message), severity, cell});
    } else {
        ++left_out_;
    }
}

std::vector<Diagnostic> Report::diagnostics() const {
    std::vector<Diagnostic> sorted = diagnostics_;
    std::ranges::stable_sort(sorted, {}, &Diagnostic::position);
    if (left_out_ > 0) {
        sorted.push_back({file_,
                          {},
                          fmt::format("and {} more; mend these first", left_out_),
                          failed_ ? Severity::error : Severity::warning});
    }
    return sorted;
}

} // namespace kladfall
