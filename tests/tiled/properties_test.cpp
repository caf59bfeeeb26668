#include "support/arena.hpp"
#include "support/catch.hpp"
#include "tiled/test_map.hpp"
#include <fmt/format.h>

namespace kladfall {
namespace {

TEST_CASE("a tile's class and properties are inherited, also once Tiled has resolved them") {
    const std::string attribute = GENERATE("type", "class");
    const TestMap map{
        .tileset = "<image source='palette.png' width='256' height='160'/>" +
                   xml_tile('O', attribute + "='Glass'", xml_property("mass", "5", "float")),
        .cells = {{{1, 1}, gid::own}},
        .objects = "<object gid='101' x='64' y='96'/>" +
                   xml_object("gid='101' " + attribute + "='metal'", xml_property("Mass", "9")) +
                   "<object gid='19' x='192' y='96'>" + xml_property("letter", "$") + "</object>"};
    const Level level = faultless_level(load_map(map.xml()));
    REQUIRE(level.blocks.size() == 3);
    CHECK(level.blocks[0].material == material_id("glass"));
    CHECK(level.blocks[0].mass == 5.0F);
    CHECK(level.blocks[1].material == material_id("metal"));
    CHECK(level.blocks[1].mass == 9.0F);
    CHECK(level.blocks[2].corner == Vec2{32, 32});
    CHECK(level.blocks[2].material == material_id("glass"));
    CHECK(level.blocks[2].mass == 5.0F);
    CHECK(level.tiles[{6, 2}] == Tile::chest);

    if (attribute == "type") { // Tiled 1.8 knows no "class"
        const Scratch scratch;
        add_game_tileset(scratch);
        scratch.write("a.tmx", swapped(map.xml(), "Mass", "mass"));
        for (const std::string name : {"b.tmx", "b.tmj"}) {
            resave(scratch, "a.tmx", name, "--resolve-types-and-properties --embed-tilesets");
            if (scratch.read(name).find("\"B\"") != std::string::npos) {
                CHECK(faultless_level(load_any(scratch.path(name))) == level);
            } else { // Tiled 1.11.0 leaves the tiles' own properties out of such a map
                CHECK_THAT(text_of(load_any(scratch.path(name)).diagnostics),
                           has_text("no property 'letter'"));
            }
        }
    }
}

TEST_CASE("a template gives its class, shape and properties, in either format") {
    const auto [name, text] = GENERATE(table<std::string, std::string>(
        {{"ball.tx", R"(<template><object type="metal" width="40" height="40"><properties>
<property name="mass" value="3"/><property name="energy_threshold" value="70"/></properties><ellipse/></object></template>)"},
         {"ball.tj",
          R"({"type": "template", "object": {"type": "metal", "width": 40, "height": 40, "ellipse": true,
"properties": [{"name": "mass", "type": "int", "value": 3}, {"name": "energy_threshold", "type": "string", "value": "70"}]}})"}}));
    const Scratch scratch;
    add_game_tileset(scratch);
    scratch.write(name, text);
    const TestMap map{.objects = xml_object("template='" + name + "'", xml_property("mass", "8"))};
    const Level level = faultless_level(load_any(scratch.write("a.tmx", map.xml())));
    REQUIRE(level.blocks.size() == 1);
    CHECK(level.blocks[0].material == material_id("metal"));
    CHECK(level.blocks[0].outline == outline_of(Shape::ball, {40, 40}));
    CHECK(level.blocks[0].mass == 8.0F);
    CHECK(level.blocks[0].energy_threshold == 70.0F);
    resave(scratch, "a.tmx", "b.tmj", "--detach-templates");
    CHECK(faultless_level(load_any(scratch.path("b.tmj"))) == level);
}

TEST_CASE("a property takes the type that its key needs") {
    const auto with = [](const std::string& properties) {
        return faultless_level(load_map(TestMap{.properties = properties}.xml()));
    };
    const std::string type = GENERATE("", "string", "int", "float");
    CHECK(with(xml_property("par", "30", type)).par == 30 * ticks_per_second);
    CHECK(with(xml_property("PAR", " 30 ", type)).par == 30 * ticks_per_second);
    CHECK(with(xml_property("title", "1984", type)).title == "1984");
    CHECK(with(xml_property("par", "10") + xml_property("par", "30", type)).par ==
          30 * ticks_per_second);
}

TEST_CASE("an enum that is saved as a string is that string") {
    const TestMap map{.properties = "<properties><property name='theme' propertytype='Theme' "
                                    "value='quarry'/></properties>"};
    CHECK(faultless_level(load_map(map.xml())).theme == Theme::quarry);
}

TEST_CASE("an ellipse of a round prop's class is that prop") {
    const TestMap ellipse{.objects = xml_object("type='keg' width='32' height='32'", "<ellipse/>")};
    const Level level = faultless_level(load_map(ellipse.xml()));
    REQUIRE(level.blocks.size() == 1);
    CHECK(level.blocks[0].material == material_id("keg"));
    CHECK(level.blocks[0].corner == Vec2{129, 98});
}

TEST_CASE("an exported block that has not moved follows its changed properties") {
    const std::string text =
        "map = '''\nP..E\n####'''\n[[block]]\nat = [1, 0]\nsize = 32\nmaterial = 'wood'\n";
    const std::string map =
        export_tiled(draft_of(text), text, LevelFormat::tmx, "", installed().catalog);
    const std::string wood = R"(<property name="material" type="string" value="wood" />)";
    const auto block_with = [&](const std::string& property) {
        return faultless_level(load_map(swapped(map, wood, property))).blocks.at(0);
    };
    CHECK(block_with("<property name='material' value='keg'/>").material == material_id("keg"));
    CHECK(block_with("<property name='shape' value='wedge'/>").outline.size() == 3);
}

TEST_CASE("an object whose gid is 0 is a rectangle, as in Tiled") {
    const TestMap map{.objects = xml_object("gid='0' width='16' height='8'")};
    CHECK(faultless_level(load_map(map.xml())).blocks.at(0).shape() ==
          to_polygon({{128, 96}, {144, 104}}));
}

} // namespace
} // namespace kladfall
