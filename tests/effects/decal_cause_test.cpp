#include "support/arena.hpp"

namespace kladfall {
namespace {

int marks_of(const Game& game, std::string_view material) {
    const DecalMaterialId id = present(game.catalog->decals.materials.find(material));
    return static_cast<int>(std::ranges::count(game.effects.decals.active(), id, &Decal::material));
}

TEST_CASE("each type of decal has a cause in play, and each surface its own look") {
    const auto [mark, map, script] = GENERATE(table<std::string, std::string, std::string>({
        {"hole_concrete", "P.O#\n####", "shoot right"},
        {"hole_metal", "P.|#\n####", "shoot right"},
        {"hole_wood", "P.C#\n####", "shoot right"},
        {"hole_glass", "P.W#\n####", "shoot right"},
        {"hole_dirt", "P.%#\n####", "shoot right"},
        {"hole_leaf", "P.&#\n####", "shoot right"},
        {"scorch", "P....!\n######", "shoot right 3; 20 wait"},
        {"blood", "P..!\n####", "shoot right 3; 20 wait"},
        {"oil", "R.!X\n####", "20 gbot 4 0"},
        {"crack", "O\n.\n.\n.\n#", "60 wait"},
        {"footprint", "P....\n%%%%%\n#####", "goto 4 0"},
        {"wet_print", "P.....\n#==###\n#~~###", "goto 5 0"},
        {"track", "P.U....\n#######", "60 right"},
        {"track", "P.@....\n#######", "60 right"},
        {"gold_dust", "P.$\n###", "goto 2 0"},
        {"splash", "O\n.\n~\n#", "60 wait"},
    }));
    auto game = arena(map);
    game.play(script);
    CAPTURE(mark, map);
    CHECK(marks_of(game, mark) > 0);
}

TEST_CASE("every surface has a mapping for every type, its own or the default one") {
    CHECK(surface_names.size() == 9);
    CHECK(decal_type_names.size() == 9);
    const auto surface = static_cast<Surface>(GENERATE(range(0, 9)));
    const auto type = static_cast<DecalType>(GENERATE(range(0, 9)));
    CHECK(installed().catalog.decals.find(surface, type) != nullptr);
}

TEST_CASE("dry feet leave no prints on stone, and wet ones dry") {
    auto dry = arena("P.....\n######");
    dry.play("goto 5 0");
    CHECK(dry.effects.decals.active().empty());
    auto wet = arena("P...................\n#==#################\n#~~#################");
    wet.play("goto 19 0");
    CHECK(marks_of(wet, "wet_print") == 10);
}

TEST_CASE("with blood off a wound leaves no mark, and a machine still leaves oil") {
    auto game = arena("P...X\n#####");
    game.settings.blood = false;
    game.play("1 blast 90 16");
    CHECK(game.hearts() < 3);
    CHECK(marks_of(game, "blood") == 0);
    CHECK(marks_of(game, "oil") > 0);
}

} // namespace
} // namespace kladfall
