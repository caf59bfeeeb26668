#pragma once

#include <algorithm>
#include <functional>
#include <optional>

namespace kladfall {

/// The index of the first item that equals `value`, as an id or an enumerator.
template <typename Id = std::size_t, typename Projection = std::identity>
[[nodiscard]] std::optional<Id> find_index(const auto& items, const auto& value,
                                           Projection key = {}) {
    const auto found = std::ranges::find(items, value, key);
    return found != items.end() ? std::optional(static_cast<Id>(found - items.begin()))
                                : std::nullopt;
}

} // namespace kladfall
