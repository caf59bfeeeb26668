#include "archive/zip.hpp"
#include "run/pack_store.hpp"
#include "support/arena.hpp"
#include "support/catch.hpp"
#include "support/program.hpp"
#include <fmt/format.h>
#include <zip.h>

namespace kladfall {
namespace {

namespace fs = std::filesystem;

PackFiles smallest_pack(const std::string& prefix = "") {
    return {{prefix + "pack.toml", "name = 'Small'"},
            {prefix + "one.toml", "map = '''\nP.E\n###'''"}};
}

/// A player's folders, and what installing a zip does to them.
struct Recipient {
    Scratch home;
    Folders folders{home.path("config"), home.path("data")};

    [[nodiscard]] Parsed<InstalledPack> install(std::string_view zip) const {
        const Scratch downloads;
        return install_pack(fs::path(downloads.write("sent.zip", zip)), installed().catalog,
                            folders);
    }

    [[nodiscard]] std::vector<fs::path> files() const {
        std::vector<fs::path> all;
        for (const fs::directory_entry& entry : fs::recursive_directory_iterator(home.path())) {
            if (!entry.is_directory()) {
                all.push_back(entry.path());
            }
        }
        std::ranges::sort(all);
        return all;
    }
};

TEST_CASE("zips as Windows and macOS make them hold the same pack") {
    PackFiles made = smallest_pack(GENERATE("", "My pack/", "My pack\\", "./a/b/"));
    made["__MACOSX/My pack/._pack.toml"] = "fork";
    made["My pack/.DS_Store"] = made["My pack/Thumbs.db"] = "litter";
    const Parsed<PackFiles> read = read_zip(write_zip(made), "sent.zip");
    CHECK(text_of(read.diagnostics).empty());
    CHECK(read.value == smallest_pack());
}

TEST_CASE("a pack that is refused says why, and leaves the installed version as it was") {
    const auto [name, bytes, cause] = GENERATE(table<std::string, std::string, std::string>(
        {{"../out.toml", "", "leads out"},
         {"a/../../out.toml", "", "leads out"},
         {"a\\..\\..\\out.toml", "", "leads out"},
         {"/out.toml", "", "leads out"},
         {"C:\\out.toml", "", "leads out"},
         {"ONE.toml", "", "differs only in case"},
         {"one.toml/two.toml", "", "same name"},
         {"what?.toml", "", "Windows forbids"},
         {"images/NUL.png", "", "Windows forbids"},
         {".. /out.toml/../b.toml", "", "leads out"},
         {"a./b.toml", "", "Windows forbids"},
         {"a/a/a/a/a/a/a/a/a.toml", "", "over the limit"},
         {"b/pack.toml", "name = 'B'", "more than one pack.toml"},
         {"pack.toml", "name = 'Small'\nlevels = ['../one.toml']", "pack.toml:2:"},
         {"pack.toml", "name = 'Small'\nlevels = ['absent.toml']", "there is no 'absent.toml'"},
         {"two.toml", "map = 'P'", "two.toml:1:"},
         {"two.toml", "map = 'PE.'\n[[block]]\nat = [2, 0]\npicture = '../../x.png'",
          "two.toml:4:"},
         {"data/actors.toml", "[[actor]]\nname = 'a'\nsprite = [{ image = '../../x.png' }]",
          "actors.toml:3:"}}));
    const Recipient player;
    REQUIRE(player.install(write_zip(smallest_pack())).value);
    const std::vector<fs::path> before = player.files();

    PackFiles sent = smallest_pack();
    sent[name] = bytes;
    const Parsed<InstalledPack> result = player.install(write_zip(sent));
    CHECK_FALSE(result.value);
    CHECK_THAT(text_of(result.diagnostics), has_text(cause) && has_text("sent.zip"));
    CHECK(player.files() == before);
}

TEST_CASE("a link is refused, in a zip and in a folder") {
    const Scratch folder;
    folder.write("secret.txt", "secret");
    REQUIRE_FALSE(write_pack_folder(smallest_pack(), folder.path("pack")));
    fs::create_symlink(folder.path("secret.txt"), folder.path("pack/notes.txt"));
    CHECK_THAT(text_of(read_pack(folder.path("pack")).diagnostics), has_text("it is a link"));

    zip_t* archive =
        zip_open(folder.write("sent.zip", write_zip(smallest_pack())).c_str(), 0, nullptr);
    zip_file_set_external_attributes(archive, 0, 0, ZIP_OPSYS_UNIX, 0120777U << 16U);
    REQUIRE(zip_close(archive) == 0);
    CHECK_THAT(text_of(read_pack(folder.path("sent.zip")).diagnostics), has_text("it is a link"));
}

TEST_CASE("a zip is held to the sizes that it declares, and to the limits") {
    const auto with_declared_size = [](std::string_view little_endian) {
        constexpr std::size_t size_in_header = 24; // of an entry in the zip's directory
        std::string zip = write_zip(smallest_pack());
        return zip.replace(zip.find("PK\1\2") + size_in_header, 4, little_endian);
    };
    const auto refusal = [](const std::string& zip) {
        return text_of(read_zip(zip, "").diagnostics);
    };
    CHECK_THAT(refusal(with_declared_size("\x7f\x7f\x7f\x7f")), has_text("128 MiB"));
    CHECK_THAT(refusal(with_declared_size({"\1\0\0\0", 4})), has_text("damaged"));
    CHECK_THAT(refusal(write_zip(smallest_pack()).substr(0, 100)), has_text("cut short"));

    PackFiles many = smallest_pack();
    while (many.size() <= max_pack_files) {
        many[fmt::format("{}.txt", many.size())] = "";
    }
    CHECK_THAT(refusal(write_zip(many)), has_text("2000 files"));
}

TEST_CASE("a program in a pack is never unpacked") {
    PackFiles sent = smallest_pack();
    sent["setup.exe"] = "MZ";
    const Recipient player;
    CHECK_THAT(text_of(player.install(write_zip(sent)).diagnostics),
               has_text("'setup.exe' is left out"));
    CHECK(player.files().size() == 2);
}

} // namespace
} // namespace kladfall
