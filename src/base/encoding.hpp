#pragma once

#include "base/diagnostic.hpp"

#include <string_view>

namespace kladfall {

/// Turns a text file into valid UTF-8 with LF endings. It is UTF-16 if its byte order mark says so,
/// and else UTF-8. Its line endings may be of any kind.
[[nodiscard]] std::optional<std::string> decode_text(std::string_view bytes, Report& report);

/// Decoded text, put back into the encoding and the line endings of the file `like`.
[[nodiscard]] std::string encode_like(std::string_view text, std::string_view like);

} // namespace kladfall
