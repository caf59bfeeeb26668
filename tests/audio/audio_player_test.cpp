#include "audio/audio_player.hpp"
#include "support/arena.hpp"
#include "support/catch.hpp"
#include <SDL.h>
#include <cmath>

namespace kladfall {
namespace {

AudioPlayer deaf_speaker() {
    SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, "dummy", SDL_HINT_OVERRIDE);
    return AudioPlayer(installed().assets);
}

std::vector<std::int16_t> loud_tone() {
    std::vector<std::int16_t> samples(std::size_t{2} * sample_rate);
    for (std::size_t i = 0; i < samples.size(); ++i) {
        samples[i] =
            static_cast<std::int16_t>(16'000 * std::sin(static_cast<double>(i & ~1U) * 0.02));
    }
    return samples;
}

TEST_CASE("a missing sound gets one warning, and the others play on") {
    AudioPlayer audio = deaf_speaker();
    REQUIRE_FALSE(audio.fault());
    for (int tick = 0; tick < 10; ++tick) {
        audio.play(std::array{Cue{"gone"}, Cue{"shot"}}, {{}, {100, 100}}, {});
    }
    const std::vector<Diagnostic> warnings = audio.take_warnings();
    CHECK(warnings.size() == 1);
    CHECK_THAT(text_of(warnings), has_text("gone.wav: warning: cannot load the sound"));
}

TEST_CASE("the sound comes back after its device is lost") {
    AudioPlayer audio = deaf_speaker();
    audio.play({}, {}, {"normal"});
    audio.handle({.type = SDL_AUDIODEVICEREMOVED});
    CHECK(audio.fault());
    const bool announced = GENERATE(false, true);
    if (announced) {
        audio.handle({.type = SDL_AUDIODEVICEADDED});
    }
    for (int tick = 0; tick < (announced ? 30 : 150); ++tick) {
        audio.play(std::array{Cue{"shot"}}, {{}, {100, 100}}, {"normal"});
    }
    CHECK_FALSE(audio.fault());
    CHECK(audio.audible_song() == "normal");
}

TEST_CASE("each song plays, and pauses") {
    AudioPlayer audio = deaf_speaker();
    for (const std::string song :
         {"piano", "normal", "boss", "cellar", "quarry", "cistern", "foundry", "sanctum"}) {
        for (int tick = 0; tick < 30; ++tick) {
            audio.play({}, {}, {song});
        }
        CHECK(audio.audible_song() == song);
        audio.play({}, {}, {song, true});
        CHECK_FALSE(audio.audible_song());
    }
    CHECK(audio.take_warnings().empty());
}

TEST_CASE("effects are panned by their place, and varied in pitch") {
    const Rect view{{}, {1000, 500}};
    Random random(0);
    const EffectBus::Voice left = voice_for({"shot", Vec2{50, 100}}, view, random);
    const EffectBus::Voice right = voice_for({"shot", Vec2{950, 100}}, view, random);
    CHECK(left.left > 2 * left.right);
    CHECK(right.right > 2 * right.left);
    CHECK(left.pitch != right.pitch);
    CHECK(voice_for({"win"}, view, random).pitch == 1);

    const std::vector<std::int16_t> tone = loud_tone();
    EffectBus bus;
    bus.start({.samples = tone, .pitch = 2, .left = 0.1F, .right = 0});
    std::vector<std::int16_t> heard(tone.size());
    bus.mix_into(heard);
    CHECK(heard[100] == Approx(tone[200] * 0.1).margin(1));
    CHECK(heard[101] == 0);
    CHECK(heard[tone.size() / 2 + 10] == 0);
}

TEST_CASE("however many effects play, they neither clip nor drown the music") {
    const std::vector<std::int16_t> tone = loud_tone();
    EffectBus bus;
    for (int i = 0; i < 100; ++i) {
        bus.start({tone});
    }
    std::vector<std::int16_t> heard(tone.size());
    bus.mix_into(heard);
    CHECK(std::ranges::max(heard) <= INT16_MAX * EffectBus::peak_limit);
    double power = 0;
    for (const double sample : std::span(heard).last(sample_rate)) {
        power += sample * sample / sample_rate;
    }
    CHECK(std::sqrt(power) / INT16_MAX == Approx(EffectBus::loudness_limit).epsilon(0.15));
}

} // namespace
} // namespace kladfall
