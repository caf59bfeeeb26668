#include "base/files.hpp"
#include "support/sitting.hpp"

namespace kladfall {
namespace {

constexpr std::string_view stroll =
    "title = 'Stroll'\nhint = 'Go'\nmap = '''\nP.$.H...E\n#########\n#B#B#B#B#'''\n";

std::string stroll_with(std::string_view from, std::string_view to) {
    std::string text(stroll);
    return text.replace(text.find(from), from.size(), to);
}

/// A player with one level of their own at a time.
struct RecordKeeper : Sitting {
    std::filesystem::path file;

    void replace_level(const std::string& name, std::string_view text) {
        std::filesystem::remove_all(folder.path("data/levels"));
        file = folder.write("data/levels/" + name, text);
        start();
    }

    void win_after(int ticks_lost) const {
        shell->router().play_level({file});
        hold(SDL_SCANCODE_LEFT, ticks_lost);
        hold(SDL_SCANCODE_RIGHT, 300);
    }

    [[nodiscard]] const LevelIdentity& identity() const {
        return shell->library().own_levels().at(0).identity;
    }
    [[nodiscard]] LevelProgress record() const {
        return shell->profile().progress_in(identity().play);
    }
    [[nodiscard]] std::string best_replay() const {
        return read_file(shell->profile().best_run_in(identity().play)).value.value_or("");
    }
};

TEST_CASE("a record outlasts any change that leaves play alone, and a slower run") {
    RecordKeeper player;
    player.replace_level("stroll.toml", stroll);
    player.win_after(1);
    const LevelProgress record = player.record();
    const std::string replay = player.best_replay();
    REQUIRE((record.best && !replay.empty()));

    const auto [name, text] = GENERATE(table<std::string, std::string>(
        {{"elsewhere/renamed.toml", std::string(stroll)},
         {"caf\xe9.toml", std::string(stroll)},
         {"stroll.toml", stroll_with("'Go'", "'Go.' # mended")},
         {"stroll.toml",
          stroll_with("title = 'Stroll'", "theme = 'quarry'\nhorizon = 1\nauthor = 'A'")},
         {"stroll.toml", stroll_with("P.$", "PT$") + "[[sign]]\nat = [3, 0]\ntext = 'On'"}}));
    player.replace_level(name, text);
    CHECK(player.record() == record);
    player.win_after(60);
    player.start();
    CHECK(player.record() == record);
    CHECK(player.best_replay() == replay);
    CHECK(text_of(player.shell->profile().take_messages()).empty());
}

TEST_CASE("after a change in play a record is of an earlier version, but never another level's") {
    RecordKeeper player;
    player.replace_level("stroll.toml", stroll);
    player.win_after(1);
    const LevelProgress record = player.record();

    player.replace_level("stroll.toml", stroll_with("...E", "..E."));
    CHECK(player.record() == LevelProgress{});
    const PlayRecord* earlier = player.shell->profile().earlier_record(player.identity());
    CHECK((earlier != nullptr && earlier->progress == record));

    player.replace_level("stroll.toml",
                         "title = 'Other'\nmap = '''\n....\n....\n....\nE.XP\n####'''");
    CHECK(player.record() == LevelProgress{});
    CHECK(player.shell->profile().earlier_record(player.identity()) == nullptr);
}

} // namespace
} // namespace kladfall
