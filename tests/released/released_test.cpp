#include "base/files.hpp"
#include "content/level_reader.hpp"
#include "profile/profile.hpp"
#include "support/arena.hpp"
#include "support/catch.hpp"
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

TEST_CASE("the settings and progress of release 1.0 still open whole") {
    const Scratch home;
    std::filesystem::copy(stored_by("1.0"), home.path());
    Profile profile({home.path(), home.path()});
    CHECK(text_of(profile.take_messages()).empty());
    CHECK(profile.settings().music_volume == 30);
    CHECK(profile.settings().bindings.binds(Action::fire, Control::key(SDL_SCANCODE_O)));
    CHECK(profile.standing_in("the-way-down").medals.finished);
    CHECK(profile.standing_in("the-way-down").best.has_value());
}

} // namespace
} // namespace kladfall
