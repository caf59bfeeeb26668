#pragma once

#include "content/asset_keys.hpp"
#include "content/destructible.hpp"
#include "content/toml_reader.hpp"

#include <filesystem>

namespace kladfall {

// Keys that mean the same in several files. For the readers of this folder only.

/// Each `[[key]]` of a data file. A pack's may have only so many.
[[nodiscard]] std::vector<TableReader> data_entries(TableReader& top, std::string_view key,
                                                    const AssetFolders& assets);

/// The names that one data file has given. It may give each once, whatever the game's files have.
class EntryNames {
public:
    std::string read(TableReader& entry) {
        std::string name =
            entry.unique_name(std::vector<std::string_view>(given_.begin(), given_.end()));
        given_.push_back(name);
        return name;
    }

private:
    std::vector<std::string> given_;
};

/// The keys of a destructible, each of which overrides its part of `defaults`.
[[nodiscard]] Destructible read_destructible(TableReader& entry, Destructible defaults,
                                             const Patterns& patterns);

} // namespace kladfall
