#pragma once

#include "base/diagnostic.hpp"

#include <string_view>

namespace kladfall {

/// Turns a text file as editors save it (UTF-8 or UTF-16, with or without a byte order mark, with
/// any line endings) into valid UTF-8 with LF endings.
[[nodiscard]] std::optional<std::string> decode_text(std::string_view bytes, Report& report);

} // namespace kladfall
