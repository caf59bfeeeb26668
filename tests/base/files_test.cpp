#include "base/files.hpp"
#include "support/arena.hpp"
#include "support/program.hpp"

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
    fs::create_directory(folder.path("save." + std::to_string(getpid()) + ".tmp"));
    CHECK_THAT(to_string(present(write_file_atomically(folder.path("save"), "new"))),
               has_text("save: cannot write it: "));
    CHECK(folder.read("save") == "old");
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
