#include "support/catch.hpp"
#include "support/frames.hpp"

namespace kladfall {
namespace {

TEST_CASE("a blast leaves its soot on the back wall, but none on the vista") {
    const bool open_sky = GENERATE(false, true);
    const auto wall_after = [&](std::string_view script) {
        auto game = arena("........\n........\n........\n........\n########",
                          {.toml = open_sky ? "horizon = 4" : "", .mode = Mode::sandbox});
        game.play(script);
        return Frames({256, 160}).of(game);
    };
    CHECK((wall_after("1 blast 128 16; 400 wait") == wall_after("401 wait")) == open_sky);
}

} // namespace
} // namespace kladfall
