#pragma once

#include <string>
#include <string_view>

namespace kladfall {

/// What is still TOML of a file with one value to a line, which was cut short or garbled.
/// Empty if too much of it is broken.
[[nodiscard]] std::string without_broken_lines(std::string_view bytes);

} // namespace kladfall
