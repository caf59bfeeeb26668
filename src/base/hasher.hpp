#pragma once

#include "base/cell.hpp"

#include "base/random.hpp"
#include <bit>
#include <initializer_list>
#include <optional>
#include <string_view>
#include <type_traits>

namespace kladfall {

/// SplitMix64's mixing over values, never over raw structs, whose padding is not part of their
/// state.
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
        state_ = Random(state_ ^ static_cast<std::uint64_t>(value)).next();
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

[[nodiscard]] inline std::uint64_t hash_of_text(std::string_view text) {
    Hasher hash;
    for (const char letter : text) {
        hash.add(static_cast<unsigned char>(letter));
    }
    return hash.value();
}

/// Folds one more value into a signature: a quick hash, to tell whether something has changed.
[[nodiscard]] constexpr std::uint64_t mixed(std::uint64_t signature, std::uint64_t value) {
    const std::uint64_t product = (signature * 31 + 1 + value) * 0x9e3779b97f4a7c15U;
    return product ^ (product >> 29U);
}

[[nodiscard]] constexpr std::uint64_t mixed(std::uint64_t signature,
                                            std::initializer_list<float> values) {
    for (const float value : values) {
        signature = mixed(signature, std::bit_cast<std::uint32_t>(value));
    }
    return signature;
}

} // namespace kladfall
