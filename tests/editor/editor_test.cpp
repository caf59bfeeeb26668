#include "base/encoding.hpp"
#include "base/files.hpp"
#include "support/arena.hpp"
#include "support/catch.hpp"
#include "support/studio.hpp"
#include <numeric>

namespace kladfall {
namespace {

constexpr std::string_view commented = R"(# My level
Title = "Mine"   # working title
map = '''
    ########
    #p  _ |E
    ##
'''

# The crate
[[block]]
at = [2, 1] # here
material = "wood"

# The stone
[[block]]
at = [3, 2]
)";

std::string edited(std::string_view from, std::string_view to) {
    std::string text(commented);
    return text.replace(text.find(from), from.size(), to);
}

TEST_CASE("saving changes only what was edited, and keeps comments and odd spelling") {
    const Studio desk(commented);
    CHECK(desk.text() == commented);
    SECTION("one tile") {
        desk.paint({3, 1}, 'H');
        CHECK(desk.text() == edited("#p  _", "#p H_"));
    }
    SECTION("past the end of a short row") {
        desk.paint({4, 2}, '~');
        desk.paint({6, 2}, 'B');
        CHECK(desk.text() == edited("    ##\n", "    ##..~.B\n"));
    }
    SECTION("a block that is moved") {
        desk.stroke(EditorTool::block, {80, 48}, {97, 48});
        CHECK(desk.text() == edited("[2, 1]", "[2.5, 1]"));
    }
    SECTION("a block that is removed") {
        desk.stroke(EditorTool::block, {80, 48}, {80, 48}, true);
        CHECK(desk.text() == edited("[[block]]\nat = [2, 1] # here\nmaterial = \"wood\"\n", ""));
    }
    SECTION("a new key, whose text stays text") {
        desk.session->document.change().top.set("hint", "a \"'''\n[[b]]");
        CHECK(desk.text() == edited("map =", "hint = \"a \\\"'''\\n[[b]]\"\nmap ="));
    }
}

TEST_CASE("a file from Notepad is saved as it came") {
    const std::string like = GENERATE(as<std::string>{}, "\xef\xbb\xbf\r\n", "\xff\xfe\r");
    Studio desk(commented);
    desk.sitting.folder.write("mine.toml", encode_like(edited("Mine", "Клад 😀"), like));
    desk.session = desk.open();
    CHECK(desk.session->document.draft().top.get<std::string>("title") == "Клад 😀");
    const std::string before = desk.sitting.folder.read("mine.toml");
    desk.paint({3, 1}, 'H');
    desk.session->save();
    const std::string after = desk.sitting.folder.read("mine.toml");
    REQUIRE(after.size() == before.size());
    CHECK(std::inner_product(after.begin(), after.end(), before.begin(), 0, std::plus{},
                             std::not_equal_to{}) == 1);
}

TEST_CASE("any edits read back as they were made, and undo and redo pass through each of them") {
    const Studio desk(commented);
    Document& document = desk.session->document;
    EditorTools& tools = desk.session->tools;
    Random rng(GENERATE(range(0, 6)));
    const auto somewhere = [&] { return Vec2{rng.between(-20, 280), rng.between(-20, 120)}; };
    std::vector<Draft> states{document.draft()};
    const auto note = [&] {
        if (document.draft() != states.back()) {
            states.push_back(document.draft());
        }
    };
    for (int edit = 0; edit < 160; ++edit) {
        tools.letter = "#_|B.P"[rng.below(6)];
        const Vec2 from = somewhere();
        const Vec2 to = somewhere();
        const auto tool = static_cast<EditorTool>(rng.below(tool_table.size()));
        desk.stroke(tool, from, to, rng.chance(0.15F));
        note();
        switch (rng.below(8)) {
        case 0: tools.copy(); break;
        case 1: desk.paste(from); break;
        case 5: desk.session->mirror(rng.chance(0.5F) ? Axis::horizontal : Axis::vertical); break;
        case 2: tools.remove(); break;
        case 3: tools.turn(15); break;
        case 4:
            tools.cancel();
            resize_map(document.change(), {{edit % 3 - 1, 0}, {6 + edit % 4, 2 + edit % 2}},
                       desk.session->catalog);
            break;
        default: break;
        }
        document.commit();
        note();
        REQUIRE(read_draft(desk.text(), "").value == document.draft());
        desk.session->tick();
    }
    CHECK_THAT(desk.text(), has_text("# working title"));
    for (std::size_t i = states.size() - 1; i > 0; --i) {
        document.undo();
        REQUIRE(document.draft() == states[i - 1]);
    }
    CHECK(desk.text() == commented);
    while (document.can_redo()) {
        document.redo();
    }
    CHECK(document.draft() == states.back());
}

TEST_CASE("the tools draw, fill, paste, shape blocks and link plates") {
    const Studio desk(commented);
    EditorTools& tools = desk.session->tools;
    const Draft& draft = desk.session->document.draft();
    tools.letter = '~';
    desk.stroke(EditorTool::fill, Cell{5, 2}.centre(), Cell{5, 2}.centre());
    CHECK(draft.map[{2, 1}] == '~');
    CHECK(draft.map[{4, 1}] == '_');

    desk.stroke(EditorTool::link, Cell{4, 1}.centre(), {});
    desk.stroke(EditorTool::link, Cell{6, 1}.centre(), {});
    CHECK_THAT(desk.text(), has_text("[[link]]\nplates = [[4, 1]]\nshutters = [[6, 1]]"));
    desk.paint({4, 1}, '.');
    CHECK(draft.entries[Draft::link].empty());

    desk.stroke(EditorTool::block, {160, 64}, {184, 80});
    desk.stroke(EditorTool::block, {184, 80}, {200, 96});
    tools.turn(-15);
    CHECK_THAT(desk.text(),
               has_text("at = [5, 2]\nmaterial = \"stone\"\nsize = [40, 32]\nangle = 345"));
    for (const Vec2 corner : {Vec2{32, 32}, Vec2{64, 32}, Vec2{32, 64}, Vec2{33, 33}}) {
        desk.stroke(EditorTool::polygon, corner, corner);
    }
    CHECK_THAT(desk.text(), has_text("at = [1, 1]\npoints = [[0, 0], [32, 0], [0, 32]]"));

    desk.stroke(EditorTool::select, Cell{2, 0}.centre(), Cell{2, 1}.centre());
    tools.copy();
    desk.paste(Cell{7, 1}.centre());
    CHECK(draft.map[{7, 1}] == '#');
    CHECK(draft.entries[Draft::block].back().get<Draft::Pair>("at") == Draft::Pair{7, 2});
}

TEST_CASE("faults and warnings are marked on the map as it is edited") {
    const Studio desk(commented);
    desk.paint({2, 1}, '#');
    desk.idle();
    CHECK(desk.session->preview.diagnostics().at(0).cell == Cell{2, 1});
    desk.session->document.undo();
    desk.paint({3, 1}, 'G');
    desk.idle();
    CHECK_THAT(text_of(desk.session->preview.diagnostics()),
               has_text("the gate at [3, 1] has no key"));
}

TEST_CASE("no work is lost to a crash, to closing, or to another program") {
    Studio desk(commented);
    desk.paint({3, 1}, 'H');
    const std::string work = desk.text();
    SECTION("a crash") {
        desk.idle();
        desk.session = desk.open();
        CHECK(desk.session->question == EditorSession::Question::recover);
        desk.idle();
        desk.session->recover();
        CHECK(desk.text() == work);
    }
    SECTION("a crash, and then another program") {
        desk.idle();
        desk.sitting.folder.write("mine.toml", edited("Mine", "Theirs"));
        for (int crash = 0; crash < 2; ++crash) {
            desk.session = desk.open();
            desk.session->recover();
            CHECK(desk.session->question == EditorSession::Question::changed_outside);
            desk.session->stay();
            desk.idle();
        }
        CHECK_FALSE(desk.session->save());
        CHECK(desk.sitting.folder.read("mine.toml") == edited("Mine", "Theirs"));
        CHECK(desk.session->save(true));
        CHECK_FALSE(desk.session->document.changed_outside());
    }
    SECTION("a crash, and then the menu's editor") {
        Library& library = desk.sitting.shell->library();
        const std::filesystem::path own = level_to_work_on(library);
        desk.session->save_as(own);
        library.refresh();
        CHECK(level_to_work_on(library) != own);
        desk.paint({3, 1}, 'B');
        desk.idle();
        CHECK(level_to_work_on(library) == own);
    }
    SECTION("closing") {
        desk.session->request_exit({});
        CHECK_FALSE(desk.session->exit);
        desk.session->save();
        CHECK(desk.session->exit);
        CHECK(desk.open()->question == EditorSession::Question::none);
    }
    SECTION("another program") {
        desk.sitting.folder.write("mine.toml", edited("Mine", "Theirs"));
        desk.idle();
        CHECK_FALSE(desk.session->save());
        CHECK(desk.sitting.folder.read("mine.toml") == edited("Mine", "Theirs"));
        CHECK(desk.session->document.read_again().empty());
        desk.session->document.undo();
        CHECK(desk.text() == work);
    }
}

TEST_CASE("a bare name is saved beside the level, and the next edit ends that news") {
    const Studio desk(commented);
    desk.session->typed_name = "other";
    desk.session->save_as(desk.session->typed_file());
    desk.idle();
    CHECK(desk.sitting.folder.read("other.toml") == commented);
    CHECK_THAT(desk.session->status, has_text("other.toml"));
    CHECK(desk.session->preview.reviewed());
    desk.paint({3, 1}, 'H');
    desk.session->tick();
    CHECK(desk.session->status.empty());
    CHECK_FALSE(desk.session->preview.reviewed());
}

TEST_CASE("Save As takes dots in a name, and ~ for the home folder") {
    const Studio studio(commented);
    const auto file_for = [&](const std::string& typed) {
        studio.session->typed_name = typed;
        return studio.session->typed_file();
    };
    studio.session->save_as(file_for("cave v1.2"));
    CHECK(studio.sitting.folder.read("cave v1.2.toml") == commented);
    CHECK(file_for("~cave") == studio.sitting.folder.path("~cave.toml"));
    if (!home_folder().empty()) {
        CHECK(file_for("~/cave") == (home_folder() / "cave.toml").lexically_normal());
    }
}

TEST_CASE("a designer's own winning run is stored as the solution, and a losing one is not") {
    Studio desk(commented);
    desk.sitting.folder.write("mine.toml", "map = '''\nPC...E\n##~###'''");
    desk.idle();
    desk.session->preview.offer_solution("20 right");
    desk.idle();
    CHECK(desk.session->preview.winner().empty());
    desk.sitting.folder.write("mine.toml", "map = '''\nP....E\n######'''");
    desk.idle();
    desk.sitting.shell->router().test_play(
        present(desk.session->scenario()), [&](const Attempt& run, bool) {
            desk.session->preview.offer_solution(run.recording.to_script(run.scenario));
        });
    desk.sitting.hold(SDL_SCANCODE_RIGHT, 110);
    desk.idle();
    desk.session->keep_solution();
    CHECK(desk.session->preview.route().path.size() > 10);
    CHECK(run_kladfall({"run", desk.file, "--inputs", desk.sitting.folder.path("mine.inputs")})
              .status == 0);
}

} // namespace
} // namespace kladfall
