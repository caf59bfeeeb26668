#include "content/level_reader.hpp"
#include "editor/links.hpp"
#include "support/studio.hpp"

namespace kladfall {
namespace {

constexpr std::string_view two_links = R"(map = '''
####################
#..................#
#..................#
#..................#
#P.C._.|.C._.|....E#
####################
'''

[[link]]
plates = [[5, 4]]
shutters = [[7, 4]]

[[link]]
plates = [[11, 4]]
shutters = [[13, 4]]
)";

/// A beam on a hinge with a motor, from which a weight hangs.
constexpr std::string_view crane = R"(mode = "sandbox"
map = '''
........................
........................
........................
........................
........................
........................
._..>...................
########################
'''

[[link]]
name = "lift"
plates = [[1, 6]]

[[block]]
at = [2, 1]
size = [96, 32]
bond = "arm"

[[block]]
at = [5, 1]
shape = "wedge"
size = [64, 32]
bond = "arm"

[[block]]
at = [4, 4]
material = "metal"

[[joint]]
kind = "hinge"
at = [2.5, 1.5]
max_angle = 30
motor = "link"
link = "lift"

[[joint]]
kind = "rope"
at = [4.5, 1.5]
to = [4.5, 4.5]

[[find]]
kind = "gold"
at = [3.5, 1.5]
)";

Draft::Pair pair_in(const Studio& studio, Draft::Kind kind, std::size_t index,
                    const char* key = "at") {
    return EntryRef{kind, index}.in(studio.draft()).get<Draft::Pair>(key);
}

TEST_CASE("cells that are cut and pasted, or dragged, take their links along") {
    const Studio studio(two_links);
    studio.stroke(EditorTool::select, Cell{3, 4}.centre(), Cell{13, 4}.centre());
    if (GENERATE(false, true)) {
        studio.session->tools.copy();
        studio.session->tools.remove();
        studio.paste(Cell{4, 4}.centre());
    } else {
        studio.stroke(EditorTool::select, Cell{3, 4}.centre(), Cell{4, 4}.centre());
    }
    CHECK_THAT(studio.text(), has_text("#P..C._.|.C._.|...E#"));
    CHECK_THAT(studio.text(), has_text("plates = [[6, 4]]\nshutters = [[8, 4]]"));
    CHECK_THAT(studio.text(), has_text("plates = [[12, 4]]\nshutters = [[14, 4]]"));
    CHECK(studio.faults().empty());
}

TEST_CASE("a plate that is copied without its shutter works that shutter too") {
    const Studio studio(two_links);
    studio.click(EditorTool::select, Cell{5, 4}.centre());
    studio.session->tools.copy();
    studio.paste(Cell{2, 4}.centre());
    CHECK_THAT(studio.text(), has_text("plates = [[5, 4], [2, 4]]\nshutters = [[7, 4]]"));
    CHECK(studio.faults().empty());
}

TEST_CASE("a paste follows the pointer, and leaves nothing unless it is put down") {
    const Studio studio(two_links);
    EditorTools& tools = studio.session->tools;
    studio.click(EditorTool::select, Cell{3, 4}.centre());
    tools.copy();
    tools.paste();
    tools.drag(Cell{8, 1}.centre());
    tools.drag(Cell{9, 2}.centre());
    CHECK(studio.draft().map[{8, 1}] == '.');
    CHECK(studio.draft().map[{9, 2}] == 'C');
    switch (GENERATE(0, 1, 2)) {
    case 0: tools.cancel(); break;
    case 1: tools.undo(); break;
    default: studio.session->save(); break;
    }
    CHECK(studio.text() == two_links);
    CHECK(studio.sitting.folder.read("mine.toml") == two_links);
}

TEST_CASE("a structure is dragged whole, with what is fixed to it") {
    const Studio studio(crane);
    studio.stroke(EditorTool::select, {100, 36}, {132, 28});
    CHECK(pair_in(studio, Draft::block, 0) == Draft::Pair{3, 0.75});
    CHECK(pair_in(studio, Draft::block, 1) == Draft::Pair{6, 0.75});
    CHECK(pair_in(studio, Draft::find, 0) == Draft::Pair{4.5, 1.25});
    CHECK(pair_in(studio, Draft::joint, 0) == Draft::Pair{3.5, 1.25});
    // The weight was not selected, so its end of the rope stays.
    CHECK(pair_in(studio, Draft::joint, 1) == Draft::Pair{5.5, 1.25});
    CHECK(pair_in(studio, Draft::joint, 1, "to") == Draft::Pair{4.5, 4.5});

    studio.session->tools.remove();
    CHECK(placed_entries(studio.draft()).size() == 1);
}

TEST_CASE("a copy of a machine has a bond and a link of its own") {
    const Studio studio(crane);
    studio.stroke(EditorTool::select, Cell{0, 0}.centre(), Cell{8, 6}.centre());
    studio.session->tools.copy();
    studio.paste(Cell{12, 0}.centre());
    const Level level = present(studio.session->scenario()).level;
    REQUIRE(level.blocks.size() == 6);
    CHECK(level.blocks[3].bond == level.blocks[4].bond);
    CHECK(level.blocks[3].bond != level.blocks[0].bond);
    REQUIRE(level.joints.size() == 4);
    CHECK(level.links.at(present(level.joints[2].motor).link).plates == std::vector{Cell{13, 6}});
    CHECK(level.links.at(present(level.joints[0].motor).link).plates == std::vector{Cell{1, 6}});
}

TEST_CASE("flipping mirrors shapes, doors, limits and motors") {
    const Studio studio(crane);
    const Level before = present(studio.session->scenario()).level;
    const float width = studio.draft().map.bounds().size().x;
    studio.session->tools.selection =
        select_range(studio.draft(), studio.draft().map.cells(), studio.session->catalog);
    studio.session->mirror(Axis::horizontal);

    const Level after = present(studio.session->scenario()).level;
    CHECK_THAT(studio.text(), has_text("...<.._.\n"));
    for (std::size_t i = 0; i < before.blocks.size(); ++i) {
        for (const Vec2 corner : before.blocks[i].shape()) {
            CHECK(distance_to_outline(after.blocks.at(i).shape(), {width - corner.x, corner.y}) <
                  0.01F);
        }
    }
    CHECK(present(after.joints[0].limits).low == -present(before.joints[0].limits).high);
    CHECK(present(after.joints[0].motor).speed == -present(before.joints[0].motor).speed);
    CHECK(after.links.at(0).plates == std::vector{Cell{22, 6}});
}

TEST_CASE("a structure turns as one, and turning it back restores it") {
    const Studio studio(crane);
    const Draft before = draft_of(crane);
    const auto span = [&] {
        const Level level = present(studio.session->scenario()).level;
        return centroid(level.blocks[1].shape()) - level.joints[0].at;
    };
    const Vec2 level_span = span();
    studio.click(EditorTool::select, {100, 36});
    studio.session->tools.turn(15);
    CHECK(length(span() - rotated(level_span, radians(15))) < 0.01F);
    studio.session->tools.turn(-15);
    for (const EntryRef ref : placed_entries(before)) {
        CHECK(length(point_of(ref.in(studio.draft())) - point_of(ref.in(before))) < 0.01F);
    }
}

TEST_CASE("the map is resized from any side, and all that is in it keeps its place") {
    const Studio studio(crane);
    const auto pull = [&](std::size_t side, Vec2 cells) {
        const Vec2 bar = studio.session->tools.map_handles().at(side).centre();
        studio.stroke(EditorTool::brush, bar, bar + cells * tile_size);
    };
    pull(0, {-2, 0});
    pull(1, {0, -3});
    pull(2, {-10, 0});
    pull(3, {0, 1});
    CHECK(studio.draft().map.bounds().max == Vec2{16, 12} * tile_size);
    CHECK(pair_in(studio, Draft::joint, 1, "to") == Draft::Pair{6.5, 7.5});
    CHECK(link_of(studio.draft(), {3, 9}));
    CHECK(studio.session->scenario());

    pull(0, {10, 0});
    CHECK(placed_entries(studio.draft()).empty());
    CHECK(studio.draft().entries[Draft::link].empty());
    for (int step = 0; step < 5; ++step) {
        studio.session->tools.undo();
    }
    CHECK(studio.text() == crane);
}

} // namespace
} // namespace kladfall
