#include "content/shared_keys.hpp"

#include "base/text.hpp"
#include "content/entry_readers.hpp"

#include <fmt/format.h>

namespace kladfall {

std::vector<TableReader> data_entries(TableReader& top, std::string_view key,
                                      const AssetFolders& assets) {
    constexpr std::size_t most_in_a_pack = 200;
    return tables_up_to(top, key, assets.pack ? most_in_a_pack : SIZE_MAX);
}

Destructible read_destructible(TableReader& entry, Destructible defaults,
                               const Patterns& patterns) {
    Destructible d = defaults;
    d.health = d.max_health = entry.number("health", {0, 1e9F}).value_or(d.max_health);
    d.threshold = entry.number("threshold", {0, 1e9F}).value_or(d.threshold);
    d.multiplier = entry.number("multiplier", {0, 1000}).value_or(d.multiplier);
    d.stages = entry.integer("stages", {1, 12}).value_or(d.stages);
    if (const std::optional<std::string> name = entry.text("pattern")) {
        d.pattern = patterns.find(lower_case(*name));
        if (!d.pattern && !name->empty()) {
            entry.report().warn(entry.position("pattern"),
                                fmt::format("unknown pattern {}, so it breaks without debris; {}",
                                            in_quotes(*name), suggestion(*name, patterns.names())));
        }
    }
    return d;
}

} // namespace kladfall
