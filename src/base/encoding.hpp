#pragma once

#include "base/diagnostic.hpp"

#include <string_view>

namespace kladfall {

/// Turns a text file as editors save it (UTF-8 or UTF-16, with or without a byte order mark, with
/// any line endings) into valid UTF-8 with LF endings.
[[nodiscard]] std::optional<std::string> decode_text(std::string_view bytes, Report& report);

/// Decoded text, put back into the encoding and the line endings of the file `like`.
[[nodiscard]] std::string encode_like(std::string_view text, std::string_view like);

} // namespace kladfall
