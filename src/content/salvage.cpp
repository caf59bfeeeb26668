#include "content/salvage.hpp"

#include "base/text.hpp"
#include "content/toml_reader.hpp"
#include <algorithm>
#include <fmt/ranges.h>

namespace kladfall {

std::string without_broken_lines(std::string_view bytes) {
    constexpr int most_broken = 20; // each costs a parse of the whole file
    // Lines are dropped as bytes, so that one that is not even text goes the same way.
    auto lines = split_at(bytes, '\n');
    for (int broken = 0; broken <= most_broken && !lines.empty(); ++broken) {
        std::string rest = fmt::format("{}", fmt::join(lines, "\n"));
        Report report("");
        if (const std::optional<std::string> text = decode_text(rest, report);
            text && parse_toml(*text, report)) {
            return rest;
        }
        const std::ptrdiff_t line = report.diagnostics().at(0).position.line;
        lines.erase(lines.begin() + std::clamp<std::ptrdiff_t>(line, 1, std::ssize(lines)) - 1);
    }
    return "";
}

} // namespace kladfall
