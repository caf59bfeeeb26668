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
    if (!record.end || record.files.size() < script::embedded_names.size()) {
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
                           const std::filesystem::path& assets) {
    const script::Record& record = script.record;
    if (const std::optional<std::string> fault = fault_in_record(record)) {
        return {std::nullopt, {{script.file, {1}, *fault}}};
    }
    Parsed<Replay> result;
    std::shared_ptr<Catalog> own;
    const std::string& materials = record.files.at(Embedded::materials).text;
    const std::string& actors = record.files.at(Embedded::actors).text;
    if (!same_text(materials, installed.materials_text) ||
        !same_text(actors, installed.actors_text)) {
        std::optional<Catalog> catalog =
            result.take(with_rules(installed, padded(script, Embedded::materials),
                                   padded(script, Embedded::actors), assets));
        if (!catalog) {
            return result;
        }
        own = std::make_shared<Catalog>(std::move(*catalog));
        own->materials_text = materials;
        own->actors_text = actors;
    }
    if (auto scenario = result.take(
            Scenario::from_text(padded(script, Embedded::level), own ? *own : installed))) {
        scenario->source.text = record.files.at(Embedded::level).text;
        scenario->replay_catalog = own;
        record.apply_to(*scenario);
        result.value = {std::move(*scenario), std::move(script)};
    }
    return result;
}

Parsed<Replay> load_replay(const std::filesystem::path& path, const Catalog& installed,
                           const std::filesystem::path& assets) {
    Parsed<Replay> result;
    if (std::optional<Script> script = result.take(load_script(path))) {
        result.value = result.take(read_replay(std::move(*script), installed, assets));
    }
    return result;
}

} // namespace kladfall
