#include "base/atomic_write.hpp"
#include "base/files.hpp"
#include "profile/profile.hpp"
#include "support/arena.hpp"
#include "support/catch.hpp"
#include "support/program.hpp"
#include <csignal>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

namespace kladfall {
namespace {

Folders home_in(const Scratch& scratch) {
    return {scratch.path(), scratch.path()};
}

LevelProgress won_in(Tick ticks) {
    return {{true, false, false}, ticks};
}

LevelIdentity level_called(const std::string& name) {
    return {name, name};
}

std::string one_win_in(Tick ticks) {
    return progress_text({{"one", {level_called("one"), won_in(ticks)}}});
}

TEST_CASE("settings and progress read back as they were written") {
    const Scratch home;
    const std::string odd_key = "own/\"Клад\"\n[[level]]\\.toml";
    Profile profile(home_in(home));
    for (const Option& option : options_of(profile.settings())) {
        option.set(option.get() == option.limits.low ? option.limits.high : option.limits.low);
    }
    profile.settings().bindings.bind(Action::fire, Control::key(SDL_SCANCODE_BACKSLASH));
    profile.save_settings();
    profile.add_result({"play", odd_key, odd_key}, won_in(500), "replay");

    Profile again(home_in(home));
    CHECK(again.settings() == profile.settings());
    CHECK(again.progress_in("play") == won_in(500));
    CHECK(exists(again.best_run_in("play")));
    CHECK(text_of(again.take_messages()).empty());
}

TEST_CASE("a save that is cut off at any step leaves the old file or the whole new one") {
    const WriteStep last =
        GENERATE(WriteStep::opened, WriteStep::written, WriteStep::synced, WriteStep::renamed);
    const Scratch home;
    const std::string path = home.write("progress.toml", one_win_in(500));
    const pid_t child = fork();
    if (child == 0) {
        const auto cut_off = [&](WriteStep step) {
            if (step == last) {
                _exit(7);
            }
        };
        static_cast<void>(write_file_atomically(path, one_win_in(400), {.reached = cut_off}));
        _exit(0);
    }
    int status = 0;
    waitpid(child, &status, 0);
    REQUIRE(WEXITSTATUS(status) == 7);
    Profile profile(home_in(home));
    CHECK(profile.progress_in("one").best == (last == WriteStep::renamed ? 400 : 500));
    CHECK(text_of(profile.take_messages()).empty());
    profile.save_settings(); // the next write in that folder clears the dead one's draft away
    CHECK(std::distance(std::filesystem::directory_iterator(home.path()), {}) == 2);
}

TEST_CASE("a damaged or newer file is kept aside and reported, never overwritten") {
    const std::string file = GENERATE("progress.toml", "settings.toml");
    const std::string text = GENERATE(as<std::string>{}, "format = 99\nmedals = 9",
                                      "format = 1\n[[lev", "", "\xff\xfe\xfd");
    const bool while_playing = GENERATE(false, true);
    const Scratch home;
    home.write(file + ".kept", "an earlier one");
    if (!while_playing) {
        home.write(file, text);
    }
    Profile profile(home_in(home));
    if (while_playing) {
        home.write(file, text);
    }
    profile.save_settings();
    profile.add_result(level_called("one"), won_in(500), "");
    CHECK_THAT(text_of(profile.take_messages()), has_text("kept aside as " + file + ".kept-2"));
    CHECK(home.read(file + ".kept") == "an earlier one");
    CHECK(home.read(file + ".kept-2") == text);
    CHECK(Profile(home_in(home)).progress_in("one") == won_in(500));
}

TEST_CASE("progress that is cut short or garbled anywhere keeps the levels before that place") {
    const Scratch first;
    Profile writer(home_in(first));
    writer.add_result(level_called("one"), won_in(500), "");
    const std::size_t safe = first.read("progress.toml").size();
    writer.add_result(level_called("two"), won_in(600), "");
    const std::string whole = first.read("progress.toml");
    for (std::size_t cut = safe; cut < whole.size(); cut += 7) {
        for (const std::string& tail : {std::string(), "\xff" + whole.substr(cut)}) {
            CAPTURE(cut, tail.size());
            const Scratch home;
            home.write("progress.toml", whole.substr(0, cut) + tail);
            CHECK(Profile(home_in(home)).progress_in("one") == won_in(500));
            CHECK(Profile(home_in(home)).progress_in("one") == won_in(500)); // and on the next day
        }
    }
}

TEST_CASE("one wrong setting is named by its line, and the others are kept") {
    const Scratch home;
    home.write("settings.toml",
               "format = 1\nblood = false\n[keys]\nfire = ['Spaec']\nleft = ['q']");
    Profile profile(home_in(home));
    CHECK_THAT(text_of(profile.take_messages()),
               has_text("settings.toml:4:8: warning: 'Spaec' is no key"));
    const Settings kept = Profile(home_in(home)).settings();
    CHECK_FALSE(kept.blood);
    CHECK(kept.bindings.binds(Action::left, Control::key(SDL_SCANCODE_Q)));
    CHECK(kept.bindings.binds(Action::fire, Control::key(SDL_SCANCODE_SPACE)));
}

TEST_CASE("a home that cannot be written gets one message, and play goes on") {
    const Scratch home;
    const std::filesystem::path blocked = home.write("file", "");
    Profile profile(GENERATE(true, false) ? Folders{blocked / "c", blocked / "d"} : Folders{});
    profile.save_settings();
    profile.add_run("one", "replay");
    CHECK(profile.add_result(level_called("one"), won_in(500), "replay"));
    CHECK(profile.progress_in("one") == won_in(500));
    CHECK(profile.take_messages().size() == 1);
}

void with_a_full_disk(const std::function<void()>& action) {
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit full{20, usual.rlim_max};
    const auto handler = std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &full);
    action();
    setrlimit(RLIMIT_FSIZE, &usual);
    static_cast<void>(std::signal(SIGXFSZ, handler));
}

TEST_CASE("with a full disk, a damaged file keeps its good medals for the next start") {
    const Scratch home;
    home.write("progress.toml", one_win_in(500) + "[[lev");
    with_a_full_disk(
        [&] { Profile(home_in(home)).add_result(level_called("two"), won_in(600), ""); });
    CHECK(Profile(home_in(home)).progress_in("one") == won_in(500));
}

TEST_CASE("two copies of the game lose none of each other's settings") {
    const Scratch home;
    Profile first(home_in(home));
    Profile second(home_in(home));
    first.settings().blood = false;
    first.settings().bindings.bind(Action::fire, Control::key(SDL_SCANCODE_BACKSLASH));
    first.save_settings();
    second.settings().music_volume = 10;
    second.save_settings();
    first.save_settings();
    Settings both = first.settings();
    both.music_volume = 10;
    CHECK(Profile(home_in(home)).settings() == both);
}

TEST_CASE("a full disk leaves the old progress whole") {
    const Scratch home;
    Profile profile(home_in(home));
    profile.add_result(level_called("one"), won_in(500), "");
    with_a_full_disk([&] { profile.add_result(level_called("two"), won_in(600), ""); });
    CHECK_THAT(text_of(profile.take_messages()), has_text("You can play on, but it is not saved"));
    CHECK(Profile(home_in(home)).progress_in("one") == won_in(500));
}

TEST_CASE("two copies of the game lose none of each other's progress") {
    const Scratch home;
    Profile first(home_in(home));
    Profile second(home_in(home));
    first.add_result(level_called("one"), won_in(500), "");
    CHECK_FALSE(second.add_result(level_called("one"), won_in(600), ""));
    second.add_result(level_called("two"), won_in(700), "");
    CHECK(Profile(home_in(home)).progress_in("one") == won_in(500));
}

} // namespace
} // namespace kladfall
