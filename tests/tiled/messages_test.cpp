#include "support/arena.hpp"
#include "support/catch.hpp"
#include "tiled/test_map.hpp"
#include <fmt/format.h>

namespace kladfall {
namespace {

struct MapMistake {
    std::string map;
    std::string message;
};

std::string plain_map_with(const std::string& from, const std::string& to) {
    return swapped(TestMap{}.xml(), from, to);
}

std::string map_with_property(std::string_view name, std::string_view value,
                              std::string_view type = "string") {
    return TestMap{.properties = xml_property(name, value, type)}.xml();
}

std::string map_with_object(std::string_view attributes, std::string_view inside = "") {
    return TestMap{.objects = xml_object(attributes, inside)}.xml();
}

std::string map_with_block(std::string_view property, std::string_view value) {
    return map_with_object("width='32' height='32'", xml_property(property, value));
}

std::string map_with_polygon(std::string_view points, std::string_view attributes = "") {
    return map_with_object(attributes, fmt::format("<polygon points='{}'/>", points));
}

/// It is painted on two cells, and must still give one message.
std::string map_with_tile(const std::string& tileset, const std::string& attributes = "") {
    return TestMap{.tileset_attributes = attributes,
                   .tileset = tileset,
                   .cells = {{{2, 2}, gid::own}, {{5, 2}, gid::own}}}
        .xml();
}

std::string map_with_cell(std::uint32_t id) {
    return TestMap{.cells = {{{2, 2}, id}}}.xml();
}

std::string times_over(std::string_view text, int count) {
    std::string all;
    for (int i = 0; i < count; ++i) {
        all += text;
    }
    return all;
}

void check_tiled_message(const MapMistake& mistake, Severity severity) {
    const Parsed<LevelFile> read = load_map(mistake.map);
    CAPTURE(mistake.message, text_of(read.diagnostics));
    CHECK(read.value.has_value() == (severity == Severity::warning));
    CHECK_THAT(text_of(read.diagnostics), has_text(mistake.message));
    CHECK(read.diagnostics.size() == 1);
    for (const Diagnostic& fault : read.diagnostics) {
        for (const char* word : {"TOML", "quotes", "brackets", "key", "[[", " = ", "'at'", " at,",
                                 "'points'", " points", "outline", "whole file"}) {
            CHECK_THAT(fault.message, !has_text(word));
        }
    }
}

TEST_CASE("a mistake in a map's properties is refused in Tiled's words") {
    for (const MapMistake& mistake : std::vector<MapMistake>{
             {map_with_property("par", "soon"),
              "1:1: the property 'par' must be a number from 1 to 36000"},
             {map_with_property("par", "true", "bool"), "the property 'par' must be a number"},
             {map_with_property("par", "1,5", "float"), "the property 'par' must be a number"},
             {map_with_property("format", "1.5"), "the property 'format' must be a whole number"},
             {map_with_property("format", "9"), "update Kladfall"},
             {map_with_property("theme", "celar"), "unknown theme 'celar'; did you mean 'cellar'?"},
             {map_with_property("titel", "A"), "unknown property 'titel'; did you mean 'title'?"},
             {map_with_property("publisher", "A"),
              "unknown property 'publisher'; use one of: format, title"},
             {map_with_property("mapp", "A"), "unknown property 'mapp'; remove it"},
             {map_with_property("map", "A"),
              "the property 'map' stands for something that is drawn"},
             {map_with_property("Block", "A"), "the property 'Block' stands for"},
             {map_with_property("title", "&#xD800;"),
              "a property holds a character that is not valid"},
             {map_with_property("title", "#ff102030", "color"), "'title' is of the type 'color'"},
             {map_with_property("hint", "a.txt", "file"), "'hint' is of the type 'file'"},
             {map_with_property("par", "7", "object"), "'par' is of the type 'object'"},
             {map_with_property("par", "", "class"), "'par' is of the type 'class'"},
             {swapped(map_with_property("theme", "2", "int"),
                      "type=", "propertytype='Theme' type="),
              "'theme' is an enum that is saved as a number"},
             {TestMap{.properties = xml_property("par", "5") + xml_property("Par", "6")}.xml(),
              "the properties 'par' and 'Par' are the same one"},
             {TestMap{.properties = times_over(xml_property("par", "5"), 65)}.xml(),
              "more than 64 properties"},
             {map_with_block("mass", "heavy"),
              "7:1: the property 'mass' must be a number from 0.01 to 100000 (object 7)"},
             {map_with_block("stages", "1.5"), "the property 'stages' must be a whole number"},
             {map_with_block("material", "wod"), "unknown material 'wod'; did you mean 'wood'?"},
             {map_with_block("shape", "egg"), "unknown shape 'egg'"},
             {map_with_block("split", "thirds"), "unknown split 'thirds'"},
             {map_with_block("colour", "red"), "unknown property 'colour'; use one of: material,"},
             {map_with_block("title", "A"), "the property 'title' belongs to the map; move it"},
             {map_with_block("size", "64"),
              "the property 'size' stands for something that is drawn"},
             {map_with_block("angle", "5"), "the property 'angle' stands for"},
             {map_with_tile(xml_tile('O', "", xml_property("mas", "5"))),
              "did you mean 'mass'? (tile 0 of the tileset 'own', in the layer 'things')"}}) {
        check_tiled_message(mistake, Severity::error);
    }
}

TEST_CASE("a mistake in an object is refused in Tiled's words") {
    const std::string line = "<object x='80' y='80'><polyline points='0,0 64,0'/></object>";
    for (const MapMistake& mistake : std::vector<MapMistake>{
             {map_with_object(""), "the object's width and height must each be from 2 to 2048 px"},
             {map_with_object("type='wod' width='8' height='8'"),
              "unknown material 'wod' as the class of a block"},
             {map_with_object("type='12' width='8' height='8'"),
              "unknown material '12' as the class"},
             {map_with_object("width='8' height='8' rotation='9000'"),
              "the object's rotation must be"},
             {map_with_object("width='8' height='140'"), "the block is inside the wall at [4, 7]"},
             {map_with_object("width='900' height='8'"), "the block reaches outside the map"},
             {swapped(map_with_object("width='8' height='8'"), "'128'", "'-50'"),
              "the block reaches outside the map"},
             {swapped(map_with_object("gid='24'"), "'128'", "'-50'"),
              "the object is outside the map"},
             {swapped(map_with_object("gid='1'"), "'128'", "'-64'"),
              "a tile lies outside the map, at [-2, 2]; move it in (object 7)"},
             {map_with_object("width='8,5' height='8'"), "the attribute 'width' must be a number"},
             {map_with_object("width='8' height='1e9'"), "the attribute 'height' must be a number"},
             {map_with_object("gid='-3'"), "the attribute 'gid' must be a whole number"},
             {map_with_object("gid='1' visible='no'"), "the attribute 'visible' must be 0 or 1"},
             {map_with_object("gid='1' width='96' height='32'"),
              "the wall is drawn 3x1 cells large"},
             {map_with_object("gid='9' rotation='90'"), "a door is rotated"},
             {map_with_object("gid='1'", xml_property("letter", "ab")),
              "'letter' must be one character"},
             {map_with_object("gid='24'", xml_property("shape", "star")),
              "remove the property 'shape'"},
             {map_with_object("gid='24'", xml_property("split", "quad")),
              "remove the property 'split'"},
             {map_with_object("width='8' height='8'", xml_property("shape", "star") + "<ellipse/>"),
              "has its shape already"},
             {map_with_object("", "<point/>"), "a point needs a class"},
             {map_with_object("template='gone.tx'"),
              "the template 'gone.tx' cannot be used, as its file cannot be found"},
             {map_with_object("template='map.tmx'"), "as it holds no object"},
             {map_with_polygon("0,0 30,30 30,0 0,40"),
              "the polygon crosses or touches itself; move its corners"},
             {map_with_polygon("0,0 30,0"), "the polygon encloses less than"},
             {map_with_polygon("0,0 3000,0 0,30"), "the polygon's corners are too far"},
             {map_with_polygon("0,0 30,0 0"), "the attribute 'y' must be a number"},
             {map_with_polygon(times_over("1,2 ", 40)),
              "the polygon has 40 corners; use at most 32"},
             {map_with_polygon(times_over("1,2 ", 1001)), "more than 1,000 corners"},
             {map_with_polygon(""), "the polygon has no corners"},
             {map_with_polygon("0,0 30,0 0,30", "type='keg'"), "cannot be a polygon"},
             {map_with_object("type='link' width='8' height='8'"), "'link' must be a polyline"},
             {map_with_object("type='window' width='32' height='64'"),
              "must each be from 2 to 512 cells"},
             {map_with_object("type='window' width='640' height='64'"),
              "the window reaches outside"},
             {map_with_object("type='window' width='64' height='64' rotation='90'"),
              "a rectangle without rotation"},
             {TestMap{.cells = {{{2, 2}, gid::plate}},
                      .objects = "<object x='300' y='9'><polyline points='0,0'/></object>"}
                  .xml(),
              "its corner at [9, 0] is on no plate"},
             {TestMap{
                  .cells = {{{2, 2}, gid::plate}, {{4, 2}, gid::shutter}, {{4, 4}, gid::shutter}},
                  .objects = line + swapped(line, "64,0", "64,64")}
                  .xml(),
              "the plate at [2, 2] is on an earlier polyline"},
             {TestMap{.objects = times_over("<object/>", 20'001)}.xml(),
              "more than 20,000 objects"}}) {
        check_tiled_message(mistake, Severity::error);
    }
}

TEST_CASE("a mistake in a tile, a tileset or a layer is refused in Tiled's words") {
    for (const MapMistake& mistake : std::vector<MapMistake>{
             {plain_map_with(",14,", ",0,"), "the map has no runner; paint the runner's tile"},
             {plain_map_with(",11,", ",0,"),
              "give the map the property 'mode' with the value sandbox"},
             {TestMap{.cells = {{{1, 1}, gid::runner}, {{2, 1}, gid::runner}}}.xml(),
              "at [0, 6]: a level has at most two runners; remove this one"},
             {TestMap{.cells = {{{1, 1}, gid::gbot}, {{2, 1}, gid::gbot}}}.xml(),
              "one GBot; remove this one"},
             {map_with_cell(gid::door_left | gid::diagonal),
              "a door is rotated or flipped diagonally"},
             {map_with_tile(""),
              "tile 0 of the tileset 'own' means nothing here, as it has no property 'letter'"},
             {map_with_tile(xml_tile('?')),
              "the property 'letter' is '?', which stands for nothing"},
             {map_with_tile(xml_tile('C', "class='crate'")),
              "unknown material 'crate' as the class"},
             {map_with_tile(xml_tile('C', "", xml_property("pattern", std::string(65, 'a')))),
              "more than 64 bytes"},
             {map_with_tile(xml_tile('C', "", "<image source='a.png'/>")),
              "the tile has no width or height"},
             {map_with_tile(xml_tile('#'), "tilewidth='64' tileheight='64'"),
              "the wall is drawn 2x2 cells large"},
             {map_with_tile(xml_tile('#'), "objectalignment='centre'"),
              "'objectalignment' cannot be 'centre'; did you mean 'center'?"},
             {map_with_tile(xml_tile('#'), "tilerendersize='huge'"), "'tilerendersize' cannot be"},
             {map_with_tile(xml_tile('#'), "fillmode='crop'"), "'fillmode' cannot be"},
             {map_with_tile("<tileoffset x='left'/>" + xml_tile('#')),
              "the attribute 'x' must be a number of less than a million (the tileset 'own')"},
             {plain_map_with("\"101\"", "\"1\""),
              "the tileset 'own' needs a 'firstgid' of its own"},
             {TestMap{.layers = times_over("<group/>", 1000)}.xml(), "more than 1,000 layers"},
             {plain_map_with("kladfall.tsx", "gone.tsx"), "as its file cannot be found"},
             {plain_map_with("\"csv\"", "\"hex\""), "the layer 'ground' has the encoding 'hex'"},
             {TestMap{.layer_attributes = "offsetx='5'"}.xml(),
              "offset by part of a tile; use whole tiles (the layer 'things')"},
             {TestMap{.object_layer_attributes = "draworder='up'"}.xml(),
              "'draworder' cannot be 'up'"}}) {
        check_tiled_message(mistake, Severity::error);
    }
}

TEST_CASE("what the game leaves out or changes is named in a warning") {
    const std::string tagged = xml_property("depth", "3");
    for (const MapMistake& mistake : std::vector<MapMistake>{
             {plain_map_with("<map ", "<map class='Level' "),
              "the class 'Level' means nothing on a map"},
             {plain_map_with("<map ", "<map skewx='4' "),
              "the attribute 'skewx' is not one of Tiled 1.11"},
             {TestMap{.layer_attributes = "visible='0'"}.xml(),
              "hidden in Tiled, but is part of the level"},
             {TestMap{.layer_attributes = "opacity='0'"}.xml(), "hidden in Tiled"},
             {TestMap{.layer_attributes = "parallaxy='0.5'"}.xml(),
              "the parallax factor is left out"},
             {TestMap{.object_layer_attributes = "class='glass'"}.xml(),
              "the class 'glass' means nothing on a layer"},
             {TestMap{.layers = "<group name='g'>" + tagged + "</group>"}.xml(),
              "the property 'depth' means nothing on a layer, and is left out (the layer 'g')"},
             {TestMap{.layers = "<imagelayer name='sky'/>"}.xml(),
              "an image layer is left out (the layer 'sky')"},
             {map_with_tile(tagged + xml_tile('#')), "'depth' means nothing on a tileset"},
             {map_with_tile(xml_tile('#'), "class='Walls'"), "'Walls' means nothing on a tileset"},
             {map_with_tile(xml_tile('#', "", tagged)),
              "'depth' means nothing on a tile that is no block"},
             {map_with_tile(xml_tile('#', "type='metal'")),
              "'metal' means nothing on a tile that is no block"},
             {map_with_tile(
                  xml_tile('#', "", "<animation><frame tileid='1' duration='9'/></animation>")),
              "animation is left out"},
             {map_with_tile(
                  xml_tile('O', "", "<objectgroup><object width='9' height='9'/></objectgroup>")),
              "collision shapes are left out"},
             {map_with_tile(xml_tile('#'), "tilewidth='16' tileheight='16'"),
              "the wall is not drawn exactly on one cell"},
             {map_with_tile("<tileoffset x='4'/>" + xml_tile('$')),
              "the chest is not drawn exactly on one cell"},
             {map_with_cell(gid::bridge | gid::vertical), "the bridge is rotated or upside down"},
             {map_with_cell(gid::plate), "opens nothing; paint a shutter for it"},
             {map_with_cell(gid::shutter), "paint a plate for it"},
             {map_with_object("gid='19' visible='0'"),
              "hidden in Tiled, but is part of the level; show it or delete it (object 7)"},
             {map_with_object("gid='24' width='64' height='64'"),
              "a barrel keeps its own shape and its size of 26x32 px"},
             {map_with_object("type='cart' width='32' height='32'", "<ellipse/>"),
              "a cart keeps its own shape"},
             {map_with_object("gid='19' type='glass'", xml_property("material", "dirt")),
              "'glass' means nothing on a block with the property 'material'"},
             {map_with_object("type='window' width='70' height='64'"),
              "a window lies on whole cells"},
             {map_with_object("type='window' width='64' height='64'", tagged),
              "'depth' means nothing on a window"},
             {map_with_object("type='stone'", "<text>note</text>"),
              "'stone' means nothing on a text"},
             {TestMap{.cells = {{{4, 3}, gid::plate}, {{6, 3}, gid::shutter}},
                      .objects = xml_object("", tagged + "<polyline points='5,5 69,5'/>")}
                  .xml(),
              "'depth' means nothing on a polyline"},
             {map_with_block("pattern", "confeti"), "unknown pattern 'confeti'"}}) {
        check_tiled_message(mistake, Severity::warning);
    }
}

TEST_CASE("a message about an infinite map counts cells as Tiled does") {
    const std::string map =
        R"({"orientation": "orthogonal", "infinite": true, "tilewidth": 32, "tileheight": 32,
"tilesets": [{"firstgid": 1, "source": "kladfall.tsx"}],
"layers": [{"type": "tilelayer", "chunks": [{"x": -16, "y": 32, "width": 3, "height": 1, "data": [14, 1, 11]}]},
{"type": "objectgroup", "objects": [
{"id": 4, "x": -480, "y": 1024, "width": 32, "height": 32}]}]})";
    CHECK_THAT(text_of(load_map(map, "map.tmj").diagnostics),
               has_text("map.tmj:5:1: the block is inside the wall at [-15, 32]; move it or clear "
                        "that cell (object 4)"));
}

TEST_CASE("a map that repeats a large template or a block tile without end is refused") {
    const Scratch scratch;
    scratch.write("big.tx", "<template><object width='8' height='8'/></template>" +
                                std::string(1'000'000, ' '));
    const TestMap copies{.objects = times_over(xml_object("template='big.tx'"), 20)};
    CHECK_THAT(text_of(load_any(scratch.write("a.tmx", copies.xml())).diagnostics),
               has_text("more than 16 MiB"));
    const TestMap blocks{.tileset = xml_tile('O', "type='glass'"),
                         .layers = "<layer width='110' height='100'><data encoding='csv'>" +
                                   times_over("101,", 11'000) + "</data></layer>"};
    CHECK_THAT(text_of(load_map(swapped(blocks.xml(), R"(width="12" height="8")",
                                        R"(width="110" height="100")"))
                           .diagnostics),
               has_text("more than 10,000 blocks"));
}

} // namespace
} // namespace kladfall
