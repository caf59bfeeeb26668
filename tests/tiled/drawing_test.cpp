#include "support/arena.hpp"
#include "support/catch.hpp"
#include "tiled/test_map.hpp"
#include <fmt/format.h>
#include <sstream>

namespace kladfall {
namespace {

/// A PPM picture that is red all over, or only in the half that the shape `wedge` covers.
std::string red_picture(int width, int height, bool wedge) {
    std::string picture = fmt::format("P6 {} {} 255\n", width, height);
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            const bool red =
                !wedge || (2 * x + 1) * height + (2 * y + 1) * width >= 2 * width * height;
            picture += {red ? '\xff' : '\0', '\0', '\0'};
        }
    }
    return picture;
}

/// Has tmxrasterizer draw the map, and checks that its red pixels are just those of the level's
/// blocks, to within `slack` px of their edges. The map must mean the same when Tiled has saved it
/// as JSON. `dot` is the first corner of a polygon, which tmxrasterizer marks.
void check_against_rasterizer(const Scratch& scratch, const TestMap& map, float slack = 1.5F,
                              std::optional<Vec2> dot = {}) {
    add_game_tileset(scratch);
    const Level level = faultless_level(load_any(scratch.write("map.tmx", map.xml())));
    resave(scratch, "map.tmx", "map.tmj");
    if (map.objects.find("template=") != std::string::npos) {
        // tmxrasterizer 1.8 does not open templates, so Tiled fills them in for it.
        resave(scratch, "map.tmx", "map.tmx", "--detach-templates");
    }
    run_tiled(scratch, "tmxrasterizer --no-smoothing --hide-layer ground map.tmx map.ppm");
    std::istringstream picture(scratch.read("map.ppm"));
    std::string magic;
    int width = 0;
    int height = 0;
    int depth = 0;
    (picture >> magic >> width >> height >> depth).ignore();
    std::vector<Polygon> shapes(level.blocks.size());
    std::ranges::transform(level.blocks, shapes.begin(), &BlockSpec::shape);
    int red_pixels = 0;
    std::vector<std::array<int, 2>> wrong_pixels;
    for (const auto [x, y] : CellRange{{}, {width - 1, height - 1}}) {
        const bool red = picture.get() > 127;
        picture.ignore(2);
        const Vec2 point{static_cast<float>(x) + 0.5F, static_cast<float>(y) + 0.5F};
        const auto covers = [&](const Polygon& shape) { return contains(shape, point); };
        const auto borders = [&](const Polygon& shape) {
            return distance_to_outline(shape, point) <= slack;
        };
        if (dot && length(point - *dot) < 6) {
            continue;
        }
        red_pixels += red ? 1 : 0;
        if (red != std::ranges::any_of(shapes, covers) && std::ranges::none_of(shapes, borders)) {
            wrong_pixels.push_back({x, y});
        }
    }
    CHECK(red_pixels > 100);
    CAPTURE(wrong_pixels);
    CHECK(wrong_pixels.empty());
    CHECK(faultless_level(load_any(scratch.path("map.tmj"))) == level);
}

/// With a tile that is a wedge of 24x16 px, so that every flip shows.
TestMap map_with_wedge(const Scratch& scratch, const std::string& attributes,
                       const std::string& inside) {
    scratch.write("wedge.ppm", red_picture(24, 16, true));
    return {.tileset_attributes = "tilewidth='24' tileheight='16' " + attributes,
            .tileset = inside + "<image source='wedge.ppm' width='24' height='16'/>" +
                       xml_tile('O', "", xml_property("shape", "wedge"))};
}

TEST_CASE("a tile object is where tmxrasterizer draws it, for every alignment") {
    const std::string alignment =
        GENERATE("unspecified", "topleft", "top", "topright", "left", "center", "right",
                 "bottomleft", "bottom", "bottomright");
    CAPTURE(alignment);
    const Scratch scratch;
    TestMap map = map_with_wedge(scratch, fmt::format("objectalignment='{}'", alignment),
                                 "<tileoffset x='5' y='-3'/>");
    map.object_layer_attributes = "offsetx='7' offsety='3'";
    map.objects = R"(<object gid="101" x="60" y="50"/>
<object gid="101" x="60" y="150" width="48" height="24"/>
<object gid="101" x="180" y="100" width="36" height="40" rotation="35"/>
<object gid="101" x="300" y="100" width="40" rotation="-120"/>)";
    check_against_rasterizer(scratch, map, 2);
}

TEST_CASE("a flipped tile is where tmxrasterizer draws it, on a layer and as an object") {
    const std::string offset = GENERATE("", "<tileoffset x='5' y='-3'/>");
    CAPTURE(offset);
    const Scratch scratch;
    TestMap map = map_with_wedge(scratch, "", offset);
    for (int flips = 0; flips < 8; ++flips) {
        const std::uint32_t id = gid::own + flips * gid::diagonal;
        map.cells.push_back({{flips + 1, 1}, id});
        map.objects +=
            fmt::format("<object gid='{}' x='{}' y='150' width='30' height='18' rotation='20'/>",
                        id, 20 + flips * 42);
    }
    check_against_rasterizer(scratch, map);
}

TEST_CASE("tiles of a collection of images are as large as tmxrasterizer draws them") {
    const Scratch scratch;
    scratch.write("tall.ppm", red_picture(20, 70, false));
    scratch.write("wide.ppm", red_picture(64, 32, false));
    check_against_rasterizer(
        scratch,
        {.tileset_attributes = "tilewidth='64' tileheight='70' columns='0'",
         .tileset = xml_tile('C', "", "<image source='tall.ppm' width='20' height='70'/>") +
                    swapped(xml_tile('M', "", "<image source='wide.ppm' width='64' height='32'/>"),
                            "'0'", "'5'"),
         .cells = {{{1, 3}, gid::own},
                   {{3, 3}, gid::own + 5},
                   {{6, 3}, (gid::own + 5) | gid::diagonal}},
         .layer_attributes = "offsetx='32' offsety='64'",
         .objects = "<object gid='101' x='300' y='100'/>"});
}

TEST_CASE("shapes in groups and moved layers are where tmxrasterizer draws them") {
    const Scratch scratch;
    scratch.write("square.ppm", red_picture(32, 32, false));
    check_against_rasterizer(
        scratch,
        {.tileset = "<image source='square.ppm' width='32' height='32'/>" + xml_tile('O'),
         .cells = {{{8, 0}, gid::own}},
         .layer_attributes = "x='2' y='1'",
         .objects = "<object x='16' y='8' width='128' height='16' rotation='90'/>",
         .object_layer_attributes = "color='#ff0000' x='1' y='1'",
         .layers = R"(<group offsetx="10" offsety="4"><objectgroup color="#ff0000" offsetx="3">
<object x="60" y="20" width="60" height="30" rotation="30"/>
<object x="180" y="40" width="70" height="40" rotation="-20"><ellipse/></object>
<object x="120" y="150" rotation="45"><polygon points="0,0 -6,30 -30,30 -30,-30 20,-30 30,30 6,30"/></object>
</objectgroup></group>)"},
        3, Vec2{133, 154}); // it draws a line round each shape
}

TEST_CASE("an object from a template is where tmxrasterizer draws it") {
    const Scratch scratch;
    std::filesystem::create_directory(scratch.path("kit"));
    scratch.write("kit/wedge.ppm", red_picture(24, 16, true));
    scratch.write("kit/own.tsx",
                  "<tileset name='kit' tilewidth='24' tileheight='16' objectalignment='center'>"
                  "<image source='wedge.ppm' width='24' height='16'/>" +
                      xml_tile('O', "", xml_property("shape", "wedge")) + "</tileset>");
    scratch.write("kit/ramp.tx",
                  "<template><tileset firstgid='1' source='own.tsx'/>"
                  "<object gid='1' width='36' height='24' rotation='15'/></template>");
    check_against_rasterizer(scratch,
                             {.objects = R"(<object id="1" template="kit/ramp.tx" x="60" y="60"/>
<object id="2" template="kit/ramp.tx" x="160" y="60" rotation="0"/>
<object id="3" template="kit/ramp.tx" x="260" y="60" width="24" height="32"/>)"});
}

// Tiled 1.8 cannot draw these attributes of 1.9, so the rectangles are worked out by hand.
TEST_CASE("the render size, the fill mode and a part of an image give a tile its rectangle") {
    const auto [attributes, part, on_layer, as_object] =
        GENERATE(table<std::string, std::string, Rect, Rect>({
            {"", "x='8' y='8' width='16' height='8'", Rect{{64, 88}, {80, 96}},
             Rect{{128, 32}, {192, 96}}},
            {"tilerendersize='grid'", "", Rect{{64, 64}, {96, 96}}, Rect{{128, 32}, {192, 96}}},
            {"fillmode='preserve-aspect-fit'", "", Rect{{64, 76}, {104, 96}},
             Rect{{128, 48}, {192, 80}}},
            {"tilerendersize='grid' fillmode='preserve-aspect-fit'", "", Rect{{64, 72}, {96, 88}},
             Rect{{128, 48}, {192, 80}}},
        }));
    CAPTURE(attributes, part);
    const TestMap map{.tileset_attributes = attributes,
                      .tileset =
                          xml_tile('O', part, "<image source='a.png' width='40' height='20'/>"),
                      .cells = {{{2, 2}, gid::own}},
                      .objects = xml_object("gid='101' width='64' height='64'")};
    std::vector<Polygon> shapes;
    for (const BlockSpec& block : faultless_level(load_map(map.xml())).blocks) {
        shapes.push_back(block.shape());
    }
    CHECK(shapes.size() == 2);
    CHECK(std::ranges::count(shapes, to_polygon(on_layer)) == 1);
    CHECK(std::ranges::count(shapes, to_polygon(as_object)) == 1);
}

TEST_CASE("a tile that is no block takes the cell that it is drawn on") {
    const Level level = faultless_level(load_map(
        TestMap{.tileset_attributes = "tilewidth='32' tileheight='32' objectalignment='topright'",
                .tileset = "<tileoffset x='0' y='-32'/>" + xml_tile('$'),
                .cells = {{{8, 5}, gid::own}},
                .objects = xml_object("gid='101'")}
            .xml()));
    CHECK(level.tiles[{8, 4}] == Tile::chest);
    CHECK(level.tiles[{3, 2}] == Tile::chest);
}

TEST_CASE("a door points where its arrow does") {
    const auto [flips, degrees, door] = GENERATE(
        table<std::uint32_t, int, Tile>({{0, 0, Tile::door_left},
                                         {gid::horizontal, 0, Tile::door_right},
                                         {gid::vertical, 0, Tile::door_left},
                                         {gid::horizontal | gid::vertical, 0, Tile::door_right},
                                         {0, 180, Tile::door_right},
                                         {gid::horizontal, 180, Tile::door_left}}));
    CAPTURE(flips, degrees);
    const Level level = faultless_level(
        load_map(TestMap{.objects = xml_object(fmt::format("gid='{}' rotation='{}'",
                                                           gid::door_left | flips, degrees))}
                     .xml()));
    CHECK(level.tiles[degrees == 0 ? Cell{4, 2} : Cell{3, 3}] == door);
}

TEST_CASE("a prop that is turned on a tile layer lies on its side") {
    const Level level = faultless_level(load_map(
        TestMap{.cells = {{{2, 2}, gid::barrel | gid::diagonal | gid::horizontal}}}.xml()));
    REQUIRE(level.blocks.size() == 1);
    CHECK(length(bounds(level.blocks[0].shape()).min - Vec2{64, 67}) < 0.01F);
    CHECK(length(bounds(level.blocks[0].shape()).max - Vec2{96, 93}) < 0.01F);
}

TEST_CASE("the tile that Tiled draws last keeps a cell") {
    // Both lie on [4, 2]. The ladder's origin is its top, so from the top down it is drawn first.
    TestMap map{.tileset_attributes = "objectalignment='topleft'",
                .tileset = xml_tile('H'),
                .objects = xml_object("gid='1'") + "<object gid='101' x='128' y='64'/>"};
    CHECK(faultless_level(load_map(map.xml())).tiles[{4, 2}] == Tile::wall);
    map.object_layer_attributes = "draworder='index'";
    CHECK(faultless_level(load_map(map.xml())).tiles[{4, 2}] == Tile::ladder);
    map.layers = "<layer x='4' y='2' width='1' height='1'><data encoding='csv'>2</data></layer>";
    CHECK(faultless_level(load_map(map.xml())).tiles[{4, 2}] == Tile::brick);
}

} // namespace
} // namespace kladfall
