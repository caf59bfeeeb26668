#include "support/editor_window.hpp"

#include <imgui.h>

namespace kladfall {
namespace {

constexpr std::string_view short_level = "map = '''\nP......E\n########'''\n";

TEST_CASE("a click and keys that all come within one frame reach their widgets") {
    EditorWindow editor;
    editor.edit(short_level);
    editor.click_widget({1190, 79}); // the title
    editor.type("Łódźx");
    editor.hold(SDL_SCANCODE_BACKSPACE, 0);
    editor.click_widget({1140, 383}); // the map's width
    editor.hold(SDL_SCANCODE_HOME, 0);
    editor.type("1");
    editor.hold(SDL_SCANCODE_RETURN, 0);
    editor.frames(2);
    editor.hold(SDL_SCANCODE_ESCAPE);
    editor.hold(SDL_SCANCODE_RETURN);
    CHECK_THAT(editor.folder.read("mine.toml"), has_text("title = \"Łódź\""));
    CHECK_THAT(editor.folder.read("mine.toml"), has_text("\nP......E..........\n"));
}

TEST_CASE("the editor has the Polish, Greek and Cyrillic letters that play has") {
    EditorWindow editor;
    editor.edit(short_level);
    for (const char16_t letter : std::u16string_view(u"ŁźΩλЖ")) {
        CHECK(ImGui::GetIO().Fonts->Fonts[0]->FindGlyphNoFallback(letter) != nullptr);
    }
}

} // namespace
} // namespace kladfall
