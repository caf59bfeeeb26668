#pragma once

#include "base/find.hpp"

#include <algorithm>
#include <optional>
#include <string_view>
#include <vector>

namespace kladfall {

/// The entries of a data file. Files refer to them by `name`, and the game by index.
template <typename Id, typename T>
struct NamedList {
    std::vector<T> entries;

    bool operator==(const NamedList&) const = default;

    const T& operator[](Id id) const { return entries[static_cast<std::size_t>(id)]; }
    T& operator[](Id id) { return entries[static_cast<std::size_t>(id)]; }

    [[nodiscard]] std::optional<Id> find(std::string_view name) const {
        return find_index<Id>(entries, name, &T::name);
    }

    /// Takes the place and the id of the entry of the same name, if there is one.
    Id put(T entry) {
        const Id id = find(entry.name).value_or(static_cast<Id>(entries.size()));
        entries.resize(std::max(entries.size(), static_cast<std::size_t>(id) + 1));
        (*this)[id] = std::move(entry);
        return id;
    }

    [[nodiscard]] std::vector<std::string_view> names() const {
        std::vector<std::string_view> result;
        result.reserve(entries.size());
        for (const T& entry : entries) {
            result.emplace_back(entry.name);
        }
        return result;
    }
};

} // namespace kladfall
