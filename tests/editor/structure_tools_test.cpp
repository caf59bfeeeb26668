#include "base/simple_polygon.hpp"
#include "editor/tracing.hpp"
#include "render/images.hpp"
#include "support/studio.hpp"

namespace kladfall {
namespace {

constexpr std::string_view building_site = R"(map = '''
####################
#..................#
#..................#
#..................#
#..................#
#.......O..........#
#.......O..........#
#P._...OO!........E#
####################
'''
)";

/// Discs that may overlap, some of which are holes, and loose specks.
Raster blotches(Random& rng, int side) {
    Raster picture(side, side * 3 / 4);
    const auto whole = static_cast<float>(side);
    for (int disc = 0; disc < 14; ++disc) {
        const Vec2 centre{rng.between(0, whole), rng.between(0, whole * 0.75F)};
        const float radius = rng.between(0.01F, disc < 9 ? 0.25F : 0.08F) * whole;
        for (const Cell at : CellRange{{}, {picture.width - 1, picture.height - 1}}) {
            if (length(Pixels{at.x, at.y}.vec() - centre) < radius) {
                picture.at(at.x, at.y) = disc < 9 ? Colour{200, 90, 40} : Colour{0, 0, 0, 0};
            }
        }
    }
    return picture;
}

/// Opaque but for its top right quarter.
Raster letter_l() {
    Raster picture(128, 128, {200, 90, 40});
    picture.copy(Raster(64, 64), {0, 0, 64, 64}, 64, 0);
    return picture;
}

TEST_CASE("each tool for structures makes what the level then plays, in one step of undo") {
    const Studio studio(building_site);
    EditorTools& tools = studio.session->tools;
    std::vector<std::string> states;
    const auto use = [&](EditorTool tool, Vec2 from, Vec2 to) {
        states.push_back(studio.text());
        studio.stroke(tool, from * tile_size, to * tile_size);
        REQUIRE(studio.text() != states.back());
    };
    use(EditorTool::bond, {7.1F, 5.1F}, {9.9F, 7.9F});
    use(EditorTool::block, {12, 3}, {16, 4});
    use(EditorTool::joint, {14, 3.5F}, {14, 3.5F});
    tools.presets[Draft::joint].set("kind", "rope");
    use(EditorTool::joint, {12.5F, 1.5F}, {12.5F, 3.5F});
    use(EditorTool::find, {8.5F, 6.5F}, {8.5F, 6.5F});
    use(EditorTool::mount, {8.5F, 4.5F}, {8.5F, 4.5F});
    use(EditorTool::sign, {2.5F, 7.5F}, {2.5F, 7.5F});
    use(EditorTool::decal, {5, 3}, {5, 3});
    studio.click(EditorTool::link, Cell{3, 7}.centre());
    use(EditorTool::link, {14, 3.5F}, {14, 3.5F});

    const Level level = present(studio.session->scenario()).level;
    CHECK(std::ranges::count(level.blocks, std::optional(BondId{}), &BlockSpec::bond) == 4);
    CHECK(studio.draft().map[{9, 7}] == '!'); // a prop cannot be bonded
    REQUIRE(level.joints.size() == 2);
    CHECK(present(level.joints[0].motor).drive == Motor::Drive::link);
    CHECK(level.joints[1].to == Vec2{400, 112});
    CHECK(level.finds.size() + level.mounts.size() + level.signs.size() + level.decals.size() == 4);
    CHECK(studio.faults().empty());

    for (; !states.empty(); states.pop_back()) {
        tools.undo();
        CHECK(studio.text() == states.back());
    }
}

TEST_CASE("the editor tells a block's real mass, and which is too small to bear") {
    const Studio studio(building_site);
    studio.stroke(EditorTool::block, {384, 96}, {448, 128});
    studio.stroke(EditorTool::block, {384, 160}, {408, 192});
    const Catalog& catalog = studio.session->catalog;
    const std::vector<Draft::Entry>& blocks = studio.draft().entries[Draft::block];
    CHECK_FALSE(too_small_to_bear(blocks.at(0), catalog));
    CHECK(too_small_to_bear(blocks.at(1), catalog));

    const World world = present(studio.session->scenario()).first_world();
    CHECK(std::ranges::count_if(world.blocks.space().bodies(), [&](const auto& body) {
              return body.second.fragment.mass == mass_of(blocks[0], catalog);
          }) == 1);
}

TEST_CASE("the physics run in place, and stopping them puts everything back") {
    const Studio studio(building_site);
    studio.click(EditorTool::block, Cell{14, 2}.centre());
    const auto highest = [&] {
        float top = 1000;
        for (const auto& [id, body] :
             studio.session->preview.game()->world.blocks.space().bodies()) {
            top = std::min(top, body.motion.pose.position.y);
        }
        return top;
    };
    studio.session->toggle_running();
    studio.idle();
    CHECK(highest() > 5 * tile_size);
    GENERATE(false, true) ? studio.session->toggle_running() : studio.paint({2, 2}, 'B');
    studio.idle();
    CHECK(highest() == Cell{14, 2}.centre().y);
    CHECK_FALSE(studio.session->preview.running());
}

TEST_CASE("findings are those of the level as it now is, whenever it was changed") {
    const Studio studio(building_site);
    const std::string before = studio.faults();
    studio.paint({5, 7}, 'G');
    for (int tick = GENERATE(19, 20, 21, 22); tick > 0; --tick) {
        studio.session->tick();
    }
    studio.session->tools.undo();
    studio.session->tick();
    CHECK(studio.faults() == before);
    CHECK(studio.session->preview.reviewed());
}

TEST_CASE("any picture is traced into blocks that a level takes, and that cover what is opaque") {
    Random rng(GENERATE(range(0, 25)));
    const Raster picture = blotches(rng, 40 + rng.below(260));
    const float width = rng.between(4, 20) * tile_size;
    const Tracing tracing = trace_picture(picture, width);

    Draft draft{.top = {{{"mode", "sandbox"}}}, .map = {24, 20, '.'}};
    float covered = 0;
    for (const Polygon& outline : tracing.outlines) {
        add_entry(draft, Draft::block, polygon_block(outline, "stone")).in(draft).set("bond", "a");
        covered += area(outline);
    }
    CHECK(text_of(Scenario::from_text({"", write_draft(draft)}, installed().catalog).diagnostics)
              .empty());
    const float px = width / static_cast<float>(picture.width);
    const auto opaque = static_cast<float>(std::ranges::count(picture.pixels, 255, &Colour::a));
    CHECK(covered / (opaque * px * px) == Approx(1).margin(0.06));
}

TEST_CASE("a PNG becomes one structure that shows it, also when flipped and saved elsewhere") {
    const Studio studio(building_site);
    const Scratch& folder = studio.sitting.folder;
    EditorSession& session = *studio.session;
    session.ask_to_import(folder.write("art/My L.png", encode_png(letter_l())));
    session.finish_import();
    studio.click(EditorTool::select, {448, 192});

    const auto picture_and_span = [&] {
        const Level level = present(session.scenario()).level;
        REQUIRE(level.pictures.size() == 1);
        CHECK(level.pictures[0].pose.position == Vec2{384, 128});
        CHECK(level.pictures[0].size == Vec2{128, 128});
        return present(read_picture(level.pictures[0].file).value);
    };
    const auto solid_at = [&](Vec2 at) {
        return entry_under(studio.draft(), at, session.catalog).has_value();
    };
    CHECK(picture_and_span() == letter_l());
    CHECK((solid_at({400, 140}) && !solid_at({500, 140})));

    session.mirror(Axis::horizontal);
    CHECK((!solid_at({400, 140}) && solid_at({500, 140})));
    CHECK(picture_and_span().at(10, 10).a == 0);
    session.mirror(Axis::horizontal);
    CHECK_THAT(studio.text(), has_text("picture = \"my-l.png\""));

    folder.write("other/my-l.png", "someone else's");
    REQUIRE(session.save_as(folder.path("other/copy.toml")));
    CHECK(picture_and_span() == letter_l());
    CHECK(folder.read("other/my-l.png") == "someone else's");
}

TEST_CASE("a picture that cannot be imported says why, and changes nothing") {
    const Studio studio(building_site);
    EditorSession& session = *studio.session;
    session.ask_to_import(studio.sitting.folder.write("text.png", "no picture"));
    CHECK_THAT(session.status, has_text("text.png: cannot load the image"));
    session.ask_to_import(studio.sitting.folder.write("clear.png", encode_png(Raster(64, 64))));
    session.finish_import();
    CHECK_THAT(session.status, has_text("too little of it is opaque"));
    REQUIRE(session.import);
    session.import = {"wide.png", letter_l(), 1e9};
    session.finish_import();
    CHECK_THAT(session.status, has_text("larger than the map"));
    CHECK(studio.text() == building_site);
}

} // namespace
} // namespace kladfall
