#include "base/files.hpp"
#include "support/arena.hpp"
#include "support/catch.hpp"
#include "support/program.hpp"
#include "tiled/test_map.hpp"
#include <fmt/format.h>
#include <nlohmann/json.hpp>
#include <zlib.h>

namespace kladfall {
namespace {

namespace fs = std::filesystem;

std::string starter() {
    return present(read_text_file(installed().assets / "tiled/starter.tmx").value);
}

TEST_CASE("every shipped level comes back from Tiled's formats letter for letter") {
    const Scratch scratch;
    for (const fs::path& file : level_files(installed().levels)) {
        const std::string text = present(read_text_file(file).value);
        for (const LevelFormat format : {LevelFormat::tmx, LevelFormat::tmj}) {
            const std::string map = export_tiled(present(read_draft(text, "").value), text, format,
                                                 "palette.png", installed().catalog);
            CAPTURE(file);
            CHECK(present(load_map(map).value).source.text == text);
        }
    }
}

TEST_CASE("a level that the real Tiled has saved again loses nothing") {
    const Scratch scratch;
    const std::string level = scratch.write("l.toml", R"(# A comment & <more>.
title = "Клад \"1\" & <2>"
hint = "two\nlines"
map = '''
P.....D./.
.._.|.....
.......<.E
##########'''

[[block]] # turned
at = [5.37, 0.4]
shape = "star"
size = [33, 30]
angle = 33.3
health = 12.5

[[block]]
at = [3, 2]
material = "keg"

[[link]]
plates = [[2, 1]]
shutters = [[4, 1]]

[[window]]
at = [0, 0]
size = [3, 2]
)");
    const std::string ending = GENERATE("tmx", "tmj");
    REQUIRE(run_kladfall({"convert", level, scratch.path("a." + ending)}).status == 0);
    const std::string other = ending == "tmx" ? "b.tmj" : "b.tmx";
    resave(scratch, "a." + ending, other);
    REQUIRE(run_kladfall({"convert", scratch.path(other), scratch.path("back.toml")}).status == 0);
    CHECK(scratch.read("back.toml") == scratch.read("l.toml"));
}

TEST_CASE("joints, finds, mounts, signs, decals and timers come back from the real Tiled") {
    const std::string format = GENERATE("tmx", "tmj");
    const Scratch scratch;
    const std::string text = R"(actor_mass = 70
map = '''
..........
..........
P._......E
##########'''
block = [{at = [4, 1], size = 64, grid = 32, bond = "7", anchored = true, picture = "pictures/idol.png"}]
link = [{name = "1", plates = [[2, 2]], hold = 2.5}]
joint = [{kind = "hinge", at = [4.5, 1.5], link = "1"}, {kind = "rope", at = [5.5, 1.25], to = [7, 0], strength = 90}]
find = [{kind = "key", at = [5.5, 2.5]}]
mount = [{actor = "drone", at = [5, 0.75]}]
sign = [{at = [1, 2], text = "12"}]
decal = [{material = "chalk_arrow", at = [8, 1], half_width = 0.75, angle = 90}]
)";
    REQUIRE(run_kladfall({"convert", scratch.write("l.toml", text), scratch.path("a." + format)})
                .status == 0);
    resave(scratch, "a." + format, "b." + format);
    CHECK(faultless_level(load_any(scratch.path("b." + format))) ==
          faultless_level(load_any(scratch.path("l.toml"))));
}

TEST_CASE("in Tiled, a line of the class rope is a rope, and a point of the class gold is a find") {
    const Level level = faultless_level(load_map(TestMap{
        .objects =
            "<object id='1' type='Rope' x='64' y='32'><polyline points='0,0 32,64'/></object>"
            "<object id='2' type='gold' x='48' y='16'><point/></object>"}
                                                     .xml()));
    CHECK(level.joints == std::vector<JointSpec>{{JointKind::rope, {64, 32}, {96, 96}}});
    CHECK(level.finds == std::vector<FindSpec>{{FindKind::gold, {48, 16}}});
}

TEST_CASE("every encoding that the real Tiled writes gives the same level") {
    const auto [encoding, compression] = GENERATE(table<std::string, std::string>(
        {{"base64", ""}, {"base64", "zlib"}, {"base64", "gzip"}, {"base64", "zstd"}, {"", ""}}));
    const bool infinite = GENERATE(false, true);
    const Scratch scratch;
    fs::copy(installed().assets / "tiled/kladfall.tsx", scratch.path("kladfall.tsx"));
    // Tiled keeps the encoding of the last layer that it reads, and an empty one needs no data.
    std::string map = swapped(
        starter(), " <objectgroup",
        fmt::format(
            R"(<group id="8" name="more"><layer id="9" name="empty" width="16" height="7"><data{}{}/></layer></group><objectgroup)",
            encoding.empty() ? "" : " encoding='base64'",
            compression.empty() ? "" : fmt::format(" compression='{}'", compression)));
    scratch.write("a.tmx", infinite ? swapped(map, "infinite=\"0\"", "infinite=\"1\"") : map);
    const Level wanted = present(load_map(starter()).value).level;
    CAPTURE(encoding, compression, infinite);
    for (const std::string name : {"b.tmx", "b.tmj"}) {
        resave(scratch, "a.tmx", name);
        CHECK_THAT(scratch.read(name), has_text(compression) && has_text(encoding) &&
                                           has_text(infinite ? "chunk" : "data"));
        const Parsed<LevelFile> read = load_any(scratch.path(name));
        CHECK(text_of(read.diagnostics).empty());
        CHECK(present(read.value).level == wanted);
    }
}

TEST_CASE("the starter map plays, and its link and crate work") {
    TestGame game(present(load_any(installed().assets / "tiled/starter.tmx").value).level,
                  installed().catalog, 0);
    game.play("goto 4 2; 40 right; goto 12 2; goto 5 5; shoot right 4; 50 right; expect open 10 5");
    CHECK(game.runner().has_key);
}

TEST_CASE("flip bits, tile objects, polygons and rotations mean what Tiled shows") {
    std::string map = swapped(starter(), "1,14,16,0,3,0,2",
                              fmt::format("1,14,{},0,{},0,2", 0x80000000U | 10U, 0x60000000U | 3U));
    map = swapped(map, " </objectgroup>",
                  R"(<object id="5" gid="15" x="384" y="160" width="32" height="32"/>
<object id="6" gid="22" x="416" y="96" width="32" height="64"/>
<object id="7" x="96" y="32" width="16" height="32" rotation="90"/>
<object id="8" class="metal" x="32" y="32"><polygon points="0,0 20,0 0,20"/></object>
<object id="9" x="0" y="0" width="90" height="20"><text>a note</text></object></objectgroup>)");
    const Level level = present(load_map(map).value).level;
    CHECK(level.tiles[{2, 5}] == Tile::door_left);
    CHECK(level.tiles[{4, 5}] == Tile::ladder);
    CHECK(level.guards == std::vector<Cell>{{12, 4}});
    REQUIRE(level.blocks.size() == 4);
    CHECK(level.blocks[1].material == material_id("glass"));
    CHECK(bounds(level.blocks[1].shape()).min == Vec2{416, 32});
    CHECK(length(bounds(level.blocks[2].shape()).min - Vec2{64, 32}) < 0.01F);
    CHECK(area(level.blocks[3].outline) == 200);
}

TEST_CASE("what has no meaning here is refused by name, at its line") {
    const auto [from, to, message] = GENERATE(table<std::string, std::string, std::string>(
        {{"orthogonal", "isometric", "map.tmx:2:1: the map is 'isometric'"},
         {"kladfall.tsx", "desert.tsx", "map.tmx:10:1: tile 0 of the tileset 'desert.tsx'"},
         {"1,14,16", "1,14,99", "tile 98 of the tileset"},
         {"1,14,16", "1,14", "map.tmx:10:1: the data of the layer 'tiles' is damaged"},
         {"1,14,16", "1,0,16", "the map has no runner"},
         {"type=\"wood\"", "type=\"wod\"", "map.tmx:22:1: unknown material 'wod'"},
         {"type=\"wood\"", "template=\"crate.tx\"", "template"},
         {"0,0 64,0", "0,0 32,0", "map.tmx:23:1: a polyline is a link"},
         {"width=\"16\"", "width=\"100000\"", "512x512"},
         {"</map>", "", "not valid XML"}}));
    const Parsed<LevelFile> read = load_map(swapped(starter(), from, to));
    CHECK_FALSE(read.value);
    CHECK_THAT(text_of(read.diagnostics), has_text(message));
}

TEST_CASE("an empty map file is called empty") {
    CHECK_THAT(text_of(load_map("").diagnostics), has_text("map.tmx:1:1: the file is empty"));
}
TEST_CASE("a compression bomb and endless nesting are refused") {
    std::vector<unsigned char> packed(200'000);
    uLongf size = packed.size();
    const std::vector<unsigned char> zeros(50'000'000);
    compress(packed.data(), &size, zeros.data(), zeros.size());
    std::string digits;
    for (std::size_t bit = 0; bit < size * 8; bit += 6) {
        const unsigned pair = packed[bit / 8] * 256U + packed[bit / 8 + 1];
        digits +=
            "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"[pair >>
                                                                                   (10 - bit % 8) &
                                                                               63U];
    }
    const nlohmann::json map{{"orientation", "orthogonal"},
                             {"width", 4},
                             {"height", 4},
                             {"tilewidth", 32},
                             {"tileheight", 32},
                             {"layers", nlohmann::json::array({{{"type", "tilelayer"},
                                                                {"name", "bomb"},
                                                                {"width", 4},
                                                                {"height", 4},
                                                                {"encoding", "base64"},
                                                                {"compression", "zlib"},
                                                                {"data", digits}}})}};
    CHECK_THAT(text_of(load_map(map.dump(1), "map.tmj").diagnostics),
               has_text("map.tmj:4:1: the data of the layer 'bomb'"));
    CHECK_THAT(text_of(load_map(std::string(100'000, '['), "map.tmj").diagnostics),
               has_text("nested too deeply"));
}

} // namespace
} // namespace kladfall
