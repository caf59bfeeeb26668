#include "audio/speaker.hpp"
#include "support/arena.hpp"
#include <SDL.h>

namespace kladfall {
namespace {

TEST_CASE("a missing sound gets one warning, and the others play on") {
    SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, "dummy", SDL_HINT_OVERRIDE);
    Speaker speaker(installed().assets / "sounds");
    REQUIRE_FALSE(speaker.fault());
    for (int tick = 0; tick < 10; ++tick) {
        speaker.play(std::array{Cue{"gone"}, Cue{"shot"}}, {{}, {100, 100}});
    }
    const std::vector<Diagnostic> warnings = speaker.take_warnings();
    CHECK(warnings.size() == 1);
    CHECK_THAT(text_of(warnings), has_text("gone.wav: warning: cannot load the sound"));
}

} // namespace
} // namespace kladfall
