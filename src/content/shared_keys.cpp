#include "content/shared_keys.hpp"

#include "base/text.hpp"

#include <fmt/format.h>

namespace kladfall {

namespace {

std::string read_asset_name(TableReader& entry, std::string_view key,
                            const std::filesystem::path& folder, std::string_view ending) {
    std::string name = entry.text(key).value_or("");
    const std::string file = fmt::format("{}{}", name, ending);
    if (std::error_code ignored; !name.empty() && !is_regular_file(folder / file, ignored)) {
        entry.report().warn(entry.position(key),
                            fmt::format("there is no {} in {}, so a stand-in takes its place",
                                        in_quotes(file), folder.string()));
    }
    return name;
}

} // namespace

std::string read_image_name(TableReader& entry, std::string_view key,
                            const std::filesystem::path& assets) {
    return read_asset_name(entry, key, assets / "images", "");
}

std::string read_sound_name(TableReader& entry, std::string_view key,
                            const std::filesystem::path& assets) {
    return read_asset_name(entry, key, assets / "sounds", ".wav");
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
