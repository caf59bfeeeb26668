#include "editor/edits.hpp"
#include "editor/links.hpp"
#include "support/catch.hpp"

namespace kladfall {
namespace {

TEST_CASE("edits keep a level's joints and finds, and a link's name and timer") {
    const std::string text =
        "map = '''\n_.|._\n#####'''\n\n[[link]]\nname = \"lift\"\nplates = [[0, 0]]\nhold = 3\n\n"
        "[[joint]]\nkind = \"hinge\" # mine\nat = [1, 0.5]\nlink = \"lift\"\n\n[[find]]\nkind = "
        "\"key\"\nat = [3, 0.5]\n";
    Draft draft = draft_of(text);
    link_cells(draft, {0, 0}, {2, 0});
    unlink_cell(draft, Cell{2, 0});
    paint_line(draft, {3, 0}, {3, 0}, 'B');

    const std::string saved = write_draft(draft, text);
    CHECK(draft_of(saved).entries == draft_of(text).entries);
    CHECK_THAT(saved, has_text("# mine"));
}

} // namespace
} // namespace kladfall
