#pragma once

#include "base/colour.hpp"

#include <array>
#include <cstddef>
#include <span>

namespace kladfall {

// The innermost loops of all painting. They work on four pixels at a time, with the vector
// instructions of whatever processor they are compiled for. `over` is at least as long as `under`.

/// Room for a short row, which is left unset, as it is made for every sprite and polygon.
class RowBuffer {
public:
    static constexpr int length = 256;

    [[nodiscard]] std::span<Colour> first(std::size_t count) {
        return {reinterpret_cast<Colour*>(bytes_.data()), count}; // NOLINT(*-reinterpret-cast)
    }

private:
    alignas(16) std::array<std::byte, length * sizeof(Colour)> bytes_;
};

void tint_row(std::span<Colour> row, Colour tint);
/// With straight alpha.
void blend_row(std::span<Colour> under, const Colour* over);
/// The same, but only over what has been painted already.
void coat_row(std::span<Colour> under, const Colour* over);
void add_light_to_row(std::span<Colour> under, const Colour* over);

/// One pixel of `blend_row`.
void blend(Colour& under, Colour over);

} // namespace kladfall
