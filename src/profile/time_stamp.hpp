#pragma once

#include <array>
#include <ctime>
#include <string>

namespace kladfall {

/// The local time, for a file's name: "2026-12-31_235959".
[[nodiscard]] inline std::string time_stamp() {
    const std::time_t now = std::time(nullptr);
    std::array<char, 32> text{};
    const std::tm* local = std::localtime(&now); // NOLINT(*-mt-unsafe): one thread stores files
    return {text.data(), std::strftime(text.data(), text.size(), "%Y-%m-%d_%H%M%S", local)};
}

} // namespace kladfall
