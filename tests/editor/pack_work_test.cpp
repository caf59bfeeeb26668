#include "support/studio.hpp"

namespace kladfall {
namespace {

constexpr std::string_view short_hall = "title = 'The Hall'\nmap = '''\nP....E\n######'''\n";

TEST_CASE("a new level takes its file's name from its title, and never another's file") {
    Studio studio(short_hall);
    const Scratch& folder = studio.sitting.folder;
    for (const char* name : {"the-way-down.toml", "the-way-down-2.toml"}) {
        studio.session = std::make_unique<EditorSession>(
            studio.sitting.shell->library(),
            present(Document::open(new_level_in(folder.path("new"))).value), true);
        for (const char* title : {"The Way: Down", "Later"}) {
            studio.session->document.change().top.set("title", title);
            REQUIRE(studio.session->save());
            CHECK(studio.session->document.file().filename() == name);
        }
    }
    CHECK(level_files(folder.path("new")).size() == 2);
}

TEST_CASE("a pack is started, filled, put in order and exported without leaving the editor") {
    const Studio studio(short_hall);
    const Scratch& folder = studio.sitting.folder;
    EditorSession& session = *studio.session;
    folder.write("mine.inputs", "120 right\n");
    session.start_pack_with_level("Night Shift");
    CHECK(folder.read("night-shift/the-hall.inputs") == "120 right\n");
    REQUIRE(session.save_as(folder.path("night-shift/attic.toml")));

    session.open_pack_dialog();
    PackWork work = present(session.pack_work);
    work.rows = {{"attic.toml"}, {"Empty", true}, {"Below", true}, {"the-hall.toml"}};
    work.manifest.author = "Ann \"A\"";
    REQUIRE_FALSE(work.save());
    REQUIRE(session.save_as(folder.path("night-shift/cellar.toml")));
    session.export_pack();
    CHECK_THAT(session.status, has_text("night-shift.zip"));

    studio.sitting.drop(folder.path("night-shift.zip"));
    const Library& library = studio.sitting.shell->library();
    const auto sent = std::ranges::find(library.packs(), true, &ListedPack::installed);
    REQUIRE(sent != library.packs().end());
    CHECK(sent->pack->manifest.author == "Ann \"A\"");
    std::string order;
    for (const std::filesystem::path& level : sent->pack->levels()) {
        order += level.stem().string() + ":" + sent->pack->chapter_of(level) + " ";
    }
    CHECK(order == "attic: the-hall:Below cellar:Below ");
}

TEST_CASE("a pack with a faulty level is not exported") {
    const Studio studio(short_hall);
    studio.session->start_pack_with_level("Odd");
    studio.paint({0, 0}, '.');
    studio.session->export_pack();
    CHECK_THAT(studio.session->status, has_text("the-hall.toml:"));
    CHECK_FALSE(std::filesystem::exists(studio.sitting.folder.path("odd.zip")));
}

TEST_CASE("the browser lists folders first, and levels by their titles") {
    const Scratch folder;
    folder.write("a/hall.toml", short_hall);
    folder.write("a/broken.toml", "title = ");
    folder.write("a/pack.toml", "name = 'A'");
    folder.write("a/z/.keep", "");
    folder.write("a/.hidden/b.toml", short_hall);
    folder.write("a/idol.PNG", "");
    const auto labels = [&](Browser::Seeking seeking) {
        std::string all;
        for (const Browser::Item& item : Browser(folder.path("a"), seeking).items) {
            all += item.label + ";";
        }
        return all;
    };
    CHECK(labels(Browser::Seeking::level) == "z;broken.toml;The Hall;");
    CHECK(labels(Browser::Seeking::picture) == "z;idol.PNG;");
    CHECK(Browser(folder.path("absent"), Browser::Seeking::level).items.empty());
}

} // namespace
} // namespace kladfall
