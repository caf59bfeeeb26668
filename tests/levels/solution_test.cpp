#include "base/files.hpp"
#include "content/level_reader.hpp"
#include "support/arena.hpp"

#include <set>

namespace kladfall {
namespace {

namespace fs = std::filesystem;

std::string solution_of(fs::path level) {
    return present(read_file(level.replace_extension(".inputs")).value);
}

std::vector<fs::path> shipped(Mode mode) {
    std::vector<fs::path> files = level_files(installed().levels);
    std::erase_if(files, [&](const fs::path& file) {
        return present(load_level(file, installed().catalog).value).mode != mode;
    });
    return files;
}

TEST_CASE("every shipped level reads without a warning, and has a title and a hint") {
    CHECK(shipped(Mode::level).size() >= 10);
    for (const fs::path& file : level_files(installed().levels)) {
        const Parsed<Level> level = load_level(file, installed().catalog);
        CHECK(text_of(level.diagnostics).empty());
        CHECK_FALSE(present(level.value).title.empty());
        CHECK_FALSE(present(level.value).hint.empty());
    }
}

TEST_CASE("every level's solution wins, with one hash at 20, 35, 50 and 60 FPS") {
    const fs::path file = GENERATE(from_range(shipped(Mode::level)));
    CAPTURE(file);
    std::set<std::uint64_t> hashes;
    for (const float fps : {20.0F, 35.0F, 50.0F, 60.0F}) {
        TestGame game(present(load_level(file, installed().catalog).value), installed().catalog, 0,
                      {fps});
        game.play(solution_of(file));
        CHECK(game.won());
        CHECK_FALSE(game.world.tampered);
        hashes.insert(state_hash(game.world));
    }
    CHECK(hashes.size() == 1);
}

TEST_CASE("every level's solution wins whichever chest holds the key") {
    const fs::path file = GENERATE(from_range(shipped(Mode::level)));
    const Level level = present(load_level(file, installed().catalog).value);
    std::set<std::pair<int, int>> tried;
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        TestGame game(level, installed().catalog, seed, {20});
        const Cell key = game.world.arena.key_cell().value_or(Cell{});
        if (tried.emplace(key.x, key.y).second) {
            CAPTURE(file, seed);
            game.play(solution_of(file));
            CHECK(game.won());
        }
    }
}

TEST_CASE("nothing in a sandbox breaks or dies before the player has touched it") {
    const fs::path file = GENERATE(from_range(shipped(Mode::sandbox)));
    CAPTURE(file);
    TestGame game(present(load_level(file, installed().catalog).value), installed().catalog, 0);
    game.play("600 wait");
    CHECK(game.seen<event::Destroyed>().empty());
    CHECK(game.seen<event::ActorDied>().empty());
}

} // namespace
} // namespace kladfall
