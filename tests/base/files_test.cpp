#include "base/atomic_write.hpp"
#include "base/files.hpp"
#include "support/arena.hpp"
#include "support/program.hpp"

#include <fcntl.h>
#include <unistd.h>

namespace kladfall {
namespace {

namespace fs = std::filesystem;

TEST_CASE("an atomic write replaces the file, follows a link and leaves no draft") {
    const Scratch folder;
    folder.write("save", "old");
    fs::create_symlink("save", folder.path("link"));
    CHECK_FALSE(write_file_atomically(folder.path("link"), "new"));
    CHECK(folder.read("save") == "new");
    CHECK(fs::is_symlink(folder.path("link")));
    CHECK(std::distance(fs::directory_iterator(folder.path()), {}) == 2);
}

TEST_CASE("a write that fails says why and leaves the old file whole") {
    const Scratch folder;
    folder.write("save", "old");
    fs::create_directory(folder.path(".kladfall-" + std::to_string(getpid()) + ".tmp"));
    CHECK_THAT(to_string(present(write_file_atomically(folder.path("save"), "new"))),
               has_text("save: cannot write it: "));
    CHECK(folder.read("save") == "old");
}

TEST_CASE("a read-only file is refused by name, and left as it is") {
    const Scratch folder;
    fs::permissions(folder.write("save", "old"), fs::perms::owner_read);
    CHECK_THAT(to_string(present(write_file_atomically(folder.path("save"), "new"))),
               has_text("save: cannot write it: it is read-only"));
    CHECK(folder.read("save") == "old");
}

TEST_CASE("a dangling link gets its target, and a loop of links is refused") {
    const Scratch folder;
    fs::create_symlink("second", folder.path("first"));
    fs::create_symlink("target", folder.path("second"));
    CHECK_FALSE(write_file_atomically(folder.path("first"), "new"));
    CHECK(fs::is_symlink(folder.path("first")));
    CHECK(folder.read("target") == "new");
    fs::create_symlink("loop", folder.path("loop"));
    CHECK(write_file_atomically(folder.path("loop"), "new"));
}

TEST_CASE("a write to an open descriptor's name appends to the log behind it") {
    const Scratch folder;
    const int log = open(folder.write("log", "before\n").c_str(), O_WRONLY | O_APPEND | O_CLOEXEC);
    fs::create_symlink(fmt::format("/proc/self/fd/{}", log), folder.path("stdout"));
    CHECK_FALSE(write_file_atomically(folder.path("stdout"), "one\n"));
    CHECK_FALSE(write_file_atomically(fmt::format("/dev/fd/{}", log), "two\n"));
    close(log);
    CHECK(folder.read("log") == "before\none\ntwo\n");
}

TEST_CASE("a private file stays private, and so does the copy that convert keeps of it") {
    const Scratch folder;
    const fs::perms mine = fs::perms::owner_read | fs::perms::owner_write;
    fs::permissions(folder.write("out.tmj", "secret"), mine);
    const std::string level = folder.write("in.toml", "map = '''\nPE\n##'''");
    REQUIRE(run_kladfall({"convert", level, folder.path("out.tmj")}).status == 0);
    CHECK(folder.read("out.tmj.bak") == "secret");
    CHECK(fs::status(folder.path("out.tmj")).permissions() == mine);
    CHECK(fs::status(folder.path("out.tmj.bak")).permissions() == mine);
}

TEST_CASE("the draft of a process that still runs is left alone") {
    const Scratch folder;
    const std::string draft = folder.write(fmt::format(".kladfall-{}.tmp", getppid()), "half");
    CHECK_FALSE(write_file_atomically(folder.path("save"), "new"));
    CHECK(fs::exists(draft));
}

TEST_CASE("a missing, an oversized or a folder's file is refused by name") {
    const Scratch folder;
    CHECK_THAT(text_of(read_file(folder.path("none")).diagnostics),
               has_text("none: cannot read it"));
    CHECK_THAT(text_of(read_file(folder.path()).diagnostics), has_text("cannot read it"));
    CHECK(read_file(folder.write("full", std::string(max_file_bytes, ' '))).value);
    CHECK_THAT(
        text_of(read_file(folder.write("big", std::string(max_file_bytes + 1, ' '))).diagnostics),
        has_text("4 MiB"));
}

} // namespace
} // namespace kladfall
