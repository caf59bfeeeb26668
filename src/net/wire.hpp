#pragma once

#include "base/cell.hpp"
#include "base/random.hpp"
#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <variant>
#include <vector>

namespace kladfall {

// A message's layout is written once, as a `serialize` function, which a `Packer` runs to write it
// and an `Unpacker` to read it. Every number has limits, which the reader enforces.

/// What an `Unpacker` throws. Whoever sent the bytes is dropped.
struct Malformed : std::runtime_error {
    Malformed() : std::runtime_error("malformed packet") {}
};

class Packer {
public:
    static constexpr bool reads = false;

    /// Writes a varint: the distance from the lower limit, or zigzag if that limit is negative.
    void integer(std::int64_t& value, Range<std::int64_t> limits) {
        const std::int64_t kept = std::clamp(value, limits.low, limits.high);
        auto bits = static_cast<std::uint64_t>(
            limits.low >= 0 ? kept - limits.low : 2 * std::abs(kept) - (kept < 0 ? 1 : 0));
        for (; bits >= 0x80; bits >>= 7U) {
            bytes += static_cast<char>(bits | 0x80U);
        }
        bytes += static_cast<char>(bits);
    }

    void text(std::string& value, std::size_t longest) {
        std::int64_t size = std::ssize(value);
        integer(size, {0, static_cast<std::int64_t>(longest)});
        bytes.append(value, 0, longest);
    }

    std::string bytes;
};

class Unpacker {
public:
    static constexpr bool reads = true;

    explicit Unpacker(std::string_view bytes) : rest_(bytes) {}

    void integer(std::int64_t& value, Range<std::int64_t> limits) {
        std::uint64_t bits = 0;
        for (unsigned shift = 0;; shift += 7) {
            const auto byte = static_cast<unsigned char>(take(shift < 49 ? 1 : SIZE_MAX)[0]);
            bits |= std::uint64_t{byte & 0x7fU} << shift;
            if (byte < 0x80) {
                break;
            }
        }
        const auto size = static_cast<std::int64_t>(bits);
        const std::int64_t zigzag = size % 2 == 0 ? size / 2 : -(size + 1) / 2;
        value = limits.low >= 0 ? size + limits.low : zigzag;
        if (value < limits.low || value > limits.high) {
            throw Malformed();
        }
    }

    void text(std::string& value, std::size_t longest) {
        std::int64_t size = 0;
        integer(size, {0, static_cast<std::int64_t>(longest)});
        value = take(size);
    }

    [[nodiscard]] bool at_end() const { return rest_.empty(); }

private:
    std::string_view take(std::size_t count) {
        if (count > rest_.size()) {
            throw Malformed();
        }
        const std::string_view disconnect = rest_.substr(0, count);
        rest_.remove_prefix(count);
        return disconnect;
    }

    std::string_view rest_;
};

inline constexpr std::int64_t most_count = UINT32_MAX;

/// An integer, a flag or an enumerator, from 0 or `low` up to `high`.
template <typename Io, typename T>
void serialize_int(Io& io, T& value, std::int64_t high = most_count, std::int64_t low = 0) {
    auto wide = static_cast<std::int64_t>(value);
    io.integer(wide, {low, high});
    if constexpr (Io::reads) {
        value = static_cast<T>(wide);
    }
}

/// A fixed-point number within ±`limit`, with `steps` to a unit. It can never be read as NaN.
template <typename Io>
void serialize_fixed(Io& io, float& value, float limit, float steps = 64) {
    auto fixed = static_cast<std::int64_t>(std::lround(std::clamp(value, -limit, limit) * steps));
    const auto most = static_cast<std::int64_t>(limit * steps);
    io.integer(fixed, {-most, most});
    if constexpr (Io::reads) {
        value = static_cast<float>(fixed) / steps;
    }
}

/// The same from 0 up, for a force or a speed, whose square root may be taken.
template <typename Io>
void serialize_amount(Io& io, float& value, float limit, float steps) {
    std::int64_t fixed = std::lround(std::clamp(value, 0.0F, limit) * steps);
    io.integer(fixed, {0, static_cast<std::int64_t>(limit * steps)});
    if constexpr (Io::reads) {
        value = static_cast<float>(fixed) / steps;
    }
}

/// Bit for bit, where both sides must compute the same from it.
template <typename Io>
void serialize_float(Io& io, float& value, float limit) {
    auto bits = std::bit_cast<std::uint32_t>(std::clamp(value, -limit, limit));
    serialize_int(io, bits);
    if constexpr (Io::reads) {
        value = std::bit_cast<float>(bits);
        if (std::isnan(value) || std::abs(value) > limit) {
            throw Malformed();
        }
    }
}

inline constexpr float farthest_px = 20'000;

template <typename Io>
void serialize_point(Io& io, Vec2& point, float limit = farthest_px, float steps = 64) {
    serialize_fixed(io, point.x, limit, steps);
    serialize_fixed(io, point.y, limit, steps);
}

/// Up to eight, in one byte.
template <typename Io, typename... Flags>
void serialize_flags(Io& io, Flags&... flags) {
    unsigned bits = 0;
    unsigned place = 0;
    ((bits |= (flags ? 1U : 0U) << place++), ...);
    serialize_int(io, bits, (1 << sizeof...(flags)) - 1);
    place = 0;
    ((flags = (bits >> place++ & 1U) != 0), ...);
}

template <typename Io, typename T, typename Serialize>
void serialize_optional(Io& io, std::optional<T>& value, Serialize serialize) {
    bool there = value.has_value();
    serialize_flags(io, there);
    if (!there) {
        value.reset();
    } else {
        serialize(value ? *value : value.emplace());
    }
}

/// Which alternative a variant holds. A reader gets a blank one of that kind.
template <typename Io, typename... Kinds>
void serialize_kind(Io& io, std::variant<Kinds...>& value) {
    std::size_t index = value.index();
    serialize_int(io, index, sizeof...(Kinds) - 1);
    if constexpr (Io::reads) {
        ((index-- == 0 ? void(value.template emplace<Kinds>()) : void()), ...);
    }
}

/// The list grows as it is read, so a false count allocates nothing.
template <typename Io, typename T, typename Serialize>
void serialize_list(Io& io, std::vector<T>& list, std::int64_t longest, Serialize serialize) {
    std::size_t count = std::min<std::size_t>(list.size(), longest);
    serialize_int(io, count, longest);
    for (std::size_t i = 0; i < count; ++i) {
        serialize(Io::reads ? list.emplace_back() : list[i]);
    }
}

} // namespace kladfall
