#include "content/decal_writer.hpp"
#include "support/data_copy.hpp"

namespace kladfall {
namespace {

TEST_CASE("the shipped data files read without a warning") {
    CHECK(text_of(load_catalog(installed().assets).diagnostics).empty());
}

TEST_CASE("a mistake in any data file gets its file, line and cause") {
    const auto [file, from, to, cause] =
        GENERATE(table<std::string, std::string, std::string, std::string>({
            {"materials.toml", "friction = 0.5", "frction = 0.5", "did you mean 'friction'?"},
            {"materials.toml", "density = 35", "density = -1", "'density'"},
            {"materials.toml", "name = \"wood\"", "name = \"Stone\"", "'stone'"},
            {"materials.toml", "format = 1", "format = 2", "newer"},
            {"patterns.toml", "count = [2, 4]", "count = [2, 40]", "'count'"},
            {"patterns.toml", "mass = 1.5", "mass = nan", "'mass'"},
            {"decals.toml", "type = \"scorch\"", "type = \"scorh\"", "did you mean 'scorch'?"},
            {"decals.toml", "[0.03, 0.08]", "[0.08, 0.03]", "'half_width'"},
        }));
    const DataCopy copy;
    const int line = copy.change(file, from, to);
    const Parsed<Catalog> catalog = load_catalog(copy.assets());
    CHECK_FALSE(catalog.value);
    CHECK_THAT(text_of(catalog.diagnostics), has_text(fmt::format("{}:{}:", file, line)));
    CHECK_THAT(text_of(catalog.diagnostics), has_text(cause));
}

TEST_CASE("a designer changes the game without compiling, and a missing file is only a warning") {
    const DataCopy copy;
    copy.change("materials.toml", "health = 250", "health = 10");
    const int image = copy.change("materials.toml", "blocks/stone.png", "blocks/gone.png");
    const int sound = copy.change("materials.toml", "\"hit_stone\"", "\"thud\"");
    const ProgramResult result = run_kladfall(
        {"run", copy.write("l.toml", "map = '''\nP.O.E\n#####'''"), "--inputs",
         copy.write("s", "shoot right; expect clear 2 0"), "--screenshot", copy.path("p.png")},
        {"KLADFALL_DATA=" + copy.path()});
    CHECK(result.status == 0);
    CHECK_THAT(result.err,
               has_text(fmt::format(":{}:11: warning: there is no 'blocks/gone.png'", image)));
    CHECK_THAT(result.err, has_text(fmt::format(":{}:13: warning: there is no 'thud.wav'", sound)));
}

TEST_CASE("saving decals changes only the lines that differ, and keeps others' edits") {
    const DataCopy copy;
    const DecalStyles& before = installed().catalog.decals;
    DecalStyles after = before;
    after.materials.entries[0].opacity = 0.25F;
    copy.change("decals.toml", "opacity = 1\n", "opacity = 1 # прозрачность\n");
    copy.change("decals.toml", "[0.03, 0.08]", "[0.04, 0.09]");
    std::string expected = copy.data("decals.toml");
    expected.replace(expected.find("1 # "), 1, "0.25");

    CHECK(text_of(save_decal_styles(copy.assets(), before, after)).empty());
    CHECK(copy.data("decals.toml") == expected);
}

TEST_CASE("all that the decal panel can change is saved whole, and a name stays text") {
    const DataCopy copy;
    const DecalStyles& before = installed().catalog.decals;
    DecalStyles after = before;
    after.materials.entries[1].show_gloss = false;
    after.materials.entries[2].relief.clear();
    after.materials.entries.push_back({"odd", "a \"b\" \\ {0}\n[x].png"});
    after.mappings.erase(after.mappings.begin() + 2);
    after.mappings[0].rotation = {-5, 12.5F};
    after.mappings.push_back(
        {Surface::glass, DecalType::scorch, present(after.materials.find("odd"))});

    CHECK(text_of(save_decal_styles(copy.assets(), before, after)).empty());
    CHECK(present(load_catalog(copy.assets()).value).decals == after);
}

TEST_CASE("decals are not saved over a file that has a fault") {
    const DataCopy copy;
    const int line = copy.change("decals.toml", "opacity = 0.8", "opacity = ");
    const std::string broken = copy.data("decals.toml");
    DecalStyles after = installed().catalog.decals;
    after.mappings.clear();
    CHECK_THAT(text_of(save_decal_styles(copy.assets(), installed().catalog.decals, after)),
               has_text(fmt::format("decals.toml:{}:", line)));
    CHECK(copy.data("decals.toml") == broken);
}

} // namespace
} // namespace kladfall
