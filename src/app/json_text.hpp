#pragma once

#include "base/diagnostic.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace kladfall {

using Listing = nlohmann::ordered_json;

/// On one line of standard output. A file's name need not be UTF-8.
inline void print_json(const Listing& value) {
    fmt::print("{}\n", value.dump(-1, ' ', false, Listing::error_handler_t::replace));
}

[[nodiscard]] inline Listing diagnostic_json(const Diagnostic& d) {
    return {{"file", d.file},
            {"line", d.position.line},
            {"column", d.position.column},
            {"severity", d.severity == Severity::error ? "error" : "warning"},
            {"message", d.message},
            {"cell", d.cell ? Listing{d.cell->x, d.cell->y} : Listing()}};
}

} // namespace kladfall
