#include "script/replay.hpp"

#include "script/recording.hpp"
#include <fmt/format.h>

namespace kladfall {
namespace {

using script::Embedded;

/// With blank lines before it, so that a fault is reported at its line in the replay.
Source padded(const Script& script, Embedded which) {
    const script::Record::File& file = script.record.files.at(which);
    return {script.file, std::string(file.line, '\n') + file.text};
}

bool same_text(std::string_view embedded, std::string_view own) {
    return embedded == own || embedded.substr(0, embedded.size() - 1) == own; // less a last newline
}

std::optional<std::string> fault_in_record(const script::Record& record) {
    if (!record.files.contains(Embedded::level)) {
        return "this is not a replay, as it holds no level; play a script with: kladfall LEVEL "
               "--inputs FILE";
    }
    if (!record.end || !record.files.contains(Embedded::materials) ||
        !record.files.contains(Embedded::actors)) {
        return "the replay is cut short: it lacks its data files or its 'end' line";
    }
    if (!record.rules || !record.seed) {
        return "the replay lacks its 'rules' or its 'seed' line";
    }
    if (record.end->tick != std::ssize(record.checks)) {
        return fmt::format("the replay ends at tick {}, but has checks for {} ticks",
                           record.end->tick, record.checks.size());
    }
    return std::nullopt;
}

/// Null if the installed one will do.
Parsed<std::shared_ptr<Catalog>> catalog_in(const Script& script, const Catalog& installed,
                                            const std::filesystem::path& level_file) {
    const std::string& materials = script.record.files.at(Embedded::materials).text;
    const std::string& actors = script.record.files.at(Embedded::actors).text;
    PackData added;
    for (std::size_t i = 0; i < data_file_names.size(); ++i) {
        if (const auto which = static_cast<DataFile>(i);
            script.record.files.contains(script::embedded_as(which))) {
            added[which] = padded(script, script::embedded_as(which));
        }
    }
    std::optional<std::filesystem::path> folder =
        level_file.empty() ? std::nullopt : pack_folder_of(level_file);
    if (folder && !adds_to_the_game(*folder)) {
        folder.reset();
    }
    const bool same_rules =
        same_text(materials, installed.materials_text) && same_text(actors, installed.actors_text);
    if (same_rules && added.empty() && !folder) {
        return {std::shared_ptr<Catalog>()};
    }

    Parsed<std::shared_ptr<Catalog>> result;
    std::optional<Catalog> catalog =
        same_rules ? installed
                   : result.take(with_rules(installed, padded(script, Embedded::materials),
                                            padded(script, Embedded::actors), installed.assets));
    if (catalog && (folder || !added.empty())) {
        catalog = result.take(with_pack(std::move(*catalog), added, folder.value_or("")));
    }
    if (catalog) {
        catalog->materials_text = materials;
        catalog->actors_text = actors;
        for (auto& [which, source] : catalog->pack_data) {
            source.text = script.record.files.at(script::embedded_as(which)).text;
        }
        result.value = std::make_shared<Catalog>(std::move(*catalog));
    }
    return result;
}

} // namespace

bool Replay::matches(const World& world) const {
    const script::Record& record = script.record;
    if (record.end && world.tick == record.end->tick && state_hash(world) != record.end->hash) {
        return false;
    }
    return world.tick == 0 ||
           (world.tick <= length() && record.checks[world.tick - 1] == check_of(world));
}

Parsed<Replay> read_replay(Script script, const Catalog& installed,
                           const std::filesystem::path& level_file) {
    const script::Record& record = script.record;
    if (const std::optional<std::string> fault = fault_in_record(record)) {
        return {std::nullopt, {{script.file, {1}, *fault}}};
    }
    Parsed<Replay> result;
    const std::optional<std::shared_ptr<Catalog>> read =
        result.take(catalog_in(script, installed, level_file));
    if (!read) {
        return result;
    }
    const std::shared_ptr<Catalog>& own = *read;
    Source level = padded(script, Embedded::level);
    level.file = level_file.empty() ? level.file : level_file.string();
    if (auto scenario =
            result.take(Scenario::from_text(std::move(level), own ? *own : installed))) {
        scenario->source.text = record.files.at(Embedded::level).text;
        scenario->replay_catalog = own;
        record.apply_to(*scenario);
        result.value = {std::move(*scenario), std::move(script)};
        if (own && own->pack_folder) {
            result.diagnostics.clear(); // of pictures and sounds, which do not travel in a replay
        }
    }
    return result;
}

Parsed<Replay> load_replay(const std::filesystem::path& path, const Catalog& installed) {
    Parsed<Replay> result;
    if (std::optional<Script> script = result.take(load_script(path))) {
        result.value = result.take(read_replay(std::move(*script), installed));
    }
    return result;
}

} // namespace kladfall
