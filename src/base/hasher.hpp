#pragma once

#include "base/cell.hpp"

#include <bit>
#include <optional>
#include <type_traits>

namespace kladfall {

/// FNV-1a over values, never over raw structs, whose padding is not part of their state.
class Hasher {
public:
    template <typename... Values>
    void add(const Values&... values) {
        (add_one(values), ...);
    }

    [[nodiscard]] std::uint64_t value() const { return state_; }

private:
    template <typename T>
        requires std::is_integral_v<T> || std::is_enum_v<T>
    void add_one(T value) {
        const auto bits = static_cast<std::uint64_t>(value);
        for (unsigned shift = 0; shift < 64; shift += 8) {
            state_ = (state_ ^ ((bits >> shift) & 0xffU)) * 0x100000001b3U;
        }
    }
    template <typename T>
    void add_one(const std::optional<T>& value) {
        add(value.has_value(), value.value_or(T{}));
    }
    void add_one(float value) { add_one(std::bit_cast<std::uint32_t>(value)); }
    void add_one(Vec2 value) { add(value.x, value.y); }
    void add_one(Cell value) { add(value.x, value.y); }

    std::uint64_t state_ = 0xcbf29ce484222325U;
};

} // namespace kladfall
