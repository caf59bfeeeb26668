#include "run/old_records.hpp"

#include "script/replay.hpp"

namespace kladfall {
namespace {

std::vector<PlayRecord> carried_over(const PlayRecord& old, const Library& library) {
    const Installation& files = library.installation();
    const std::string& key = old.level.key;
    const std::optional<Replay> best =
        load_replay(library.folders().best_runs() / old.replay, files.catalog).value;
    if (best && old.progress.best && edition_of(best->scenario.source.text) == old.edition) {
        return {{LevelIdentity::of(best->scenario, key), old.progress, old.replay}};
    }

    // The key of a level that no menu lists is its whole path.
    const ListedLevel* listed = library.find_key(key);
    const std::filesystem::path file =
        listed != nullptr ? listed->file : std::filesystem::path(key);
    const std::optional<Scenario> present = listed != nullptr || file.is_absolute()
                                                ? Scenario::from_file(file, files.catalog).value
                                                : std::nullopt;
    if (!present) {
        return {};
    }
    PlayRecord record{LevelIdentity::of(*present, key), old.progress};
    // The game's own levels have kept their play, whatever has become of their texts.
    if (!old.progress.best || lies_inside(file, files.levels) ||
        edition_of(present->source.text) == old.edition) {
        return {record};
    }
    PlayRecord earlier = record;
    earlier.level.play = "edition " + old.edition;
    record.progress.best.reset();
    return {record, earlier};
}

} // namespace

void carry_over_old_records(Profile& profile, const Library& library) {
    profile.carry_over([&](const PlayRecord& old) { return carried_over(old, library); });
}

} // namespace kladfall
