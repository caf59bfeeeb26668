#include "base/files.hpp"
#include "content/level_reader.hpp"
#include "profile/profile.hpp"
#include "run/old_records.hpp"
#include "run/pack_store.hpp"
#include "run/playback.hpp"
#include "support/arena.hpp"
#include "support/catch.hpp"
#include "support/data_copy.hpp"
#include "support/program.hpp"

namespace kladfall {
namespace {

// Each folder here holds files as that release wrote them. They are never edited or made anew: a
// change of format needs a migration.
std::filesystem::path stored_by(const std::string& release) {
    return installed().assets.parent_path() / "tests/released" / release;
}

TEST_CASE("the level, Tiled map, script and replay of release 1.0 still win") {
    const std::filesystem::path folder = stored_by("1.0");
    for (const char* level : {"level.toml", "level.tmx"}) {
        const ProgramResult run =
            run_kladfall({"run", folder / level, "--inputs", folder / "level.inputs"});
        CAPTURE(run.err);
        CHECK(run.err.empty());
        CHECK(run.out.starts_with("won"));
    }
    const ProgramResult replay = run_kladfall({"replay", "--verify", folder / "run.replay"});
    CAPTURE(replay.err);
    CHECK(replay.err.empty());
    CHECK(replay.status == 0);
}

/// Verifies the replays in that release's recorded.tar.xz whose names start with `kind`, and gives
/// their number.
int verify_recorded(const std::string& release, std::string_view kind) {
    int count = 0;
    for (const std::filesystem::path& file :
         Profile::replays_in(std::filesystem::path(KLADFALL_RECORDED) / release / "replays")) {
        if (file.filename().string().starts_with(kind)) {
            CAPTURE(file.filename());
            Playback playback(present(load_replay(file, installed().catalog).value), {});
            playback.skip_to_the_end();
            CHECK(playback.first_difference().value_or(-1) == -1);
            CHECK(playback.tick() == playback.length());
            ++count;
        }
    }
    return count;
}

TEST_CASE("release 1.0's replay of each level's solution verifies") {
    CHECK(verify_recorded("1.0", "solution") == 45);
}

TEST_CASE("release 1.0's replays of random play verify: alone, with others, and rewound") {
    CHECK(verify_recorded("1.0", "random") == 15);
    CHECK(verify_recorded("1.0", "two-runners") == 16);
    CHECK(verify_recorded("1.0", "seats") == 2);
    CHECK(verify_recorded("1.0", "rewound") == 14);
}

TEST_CASE("release 1.0's replays of sandbox orders, and of the faults in its rules, verify") {
    CHECK(verify_recorded("1.0", "orders") == 5);
    CHECK(verify_recorded("1.0", "quirk") == 5);
}

TEST_CASE("each level of release 1.0 still plays as it did, so its records hold") {
    const Library library(installed(), {});
    int levels = 0;
    for (const std::filesystem::path& file :
         Profile::replays_in(std::filesystem::path(KLADFALL_RECORDED) / "1.0/replays")) {
        if (file.filename().string().starts_with("solution")) {
            CAPTURE(file.filename());
            CHECK(library.find_play(
                      present(load_replay(file, installed().catalog).value).scenario.play) !=
                  nullptr);
            ++levels;
        }
    }
    CHECK(levels == 45);
}

TEST_CASE("the pack, replay, settings and progress of release 1.1 still open whole") {
    const Scratch home;
    std::filesystem::copy(stored_by("1.1"), home.path());
    CHECK(run_kladfall({"test", home.path("pack.zip")}).status == 0);
    CHECK(run_kladfall({"replay", "--verify", home.path("run.replay")}).status == 0);

    Profile profile({home.path(), home.path()});
    CHECK(text_of(profile.take_messages()).empty());
    CHECK(profile.settings().music_volume == 70);
    REQUIRE(install_pack(std::filesystem::path(home.path("pack.zip")), installed().catalog,
                         profile.folders())
                .value);
    const Library library(installed(), profile.folders());
    const std::vector<ListedLevel> levels = library.levels_of(library.packs().at(0).pack);
    CHECK(profile.progress_in(levels.at(0).identity.play) ==
          LevelProgress{{true, true, true}, 146});
    CHECK((levels.at(1).side_room && !levels.at(1).faulty));
}

TEST_CASE("the data files of release 1.0 still read without a warning") {
    const DataCopy copy;
    std::filesystem::copy(KLADFALL_RECORDED "/1.0/data", copy.assets() / "data",
                          std::filesystem::copy_options::overwrite_existing);
    const Parsed<Catalog> read = load_catalog(copy.assets());
    CHECK(text_of(read.diagnostics).empty());
    CHECK(read.value);
}

TEST_CASE("the settings and progress of release 1.0 still open whole") {
    const Scratch home;
    std::filesystem::copy(stored_by("1.0"), home.path());
    Profile profile({home.path(), home.path()});
    CHECK(text_of(profile.take_messages()).empty());
    CHECK(profile.settings().music_volume == 30);
    CHECK(profile.settings().bindings.binds(Action::fire, Control::key(SDL_SCANCODE_O)));
    const Library library(installed(), profile.folders());
    carry_over_old_records(profile, library);
    const LevelProgress carried =
        profile.progress_in(library.find_key("the-way-down")->identity.play);
    CHECK(carried == LevelProgress{{true, true, true}, 26});
}

} // namespace
} // namespace kladfall
