#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace kladfall {

inline constexpr int sample_rate = 44'100;

/// Mixes the sound effects, apart from the music. SDL_mixer's own channels have no pitch, and
/// their sum clips before anything could limit it. Samples are 16-bit stereo.
class EffectBus {
public:
    static constexpr std::size_t most_voices = 32;
    /// Shares of full scale. The songs peak under 0.4, so the two together cannot clip.
    static constexpr float peak_limit = 0.58F;
    static constexpr float loudness_limit = 0.11F; ///< RMS, over about a third of a second

    struct Voice {
        std::span<const std::int16_t> samples;
        float pitch = 1;
        float left = 1;
        float right = 1;
        double position = 0; ///< in frames
    };

    EffectBus() { voices_.reserve(most_voices); }

    /// With all voices in use, it takes the place of the oldest.
    void start(Voice voice);

    /// Adds the next part of the effects to what is in `stream`.
    void mix_into(std::span<std::int16_t> stream);

private:
    std::vector<Voice> voices_;
    float power_ = 0;
    float gain_ = 1;
};

} // namespace kladfall
