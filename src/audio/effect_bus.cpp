#include "audio/effect_bus.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace kladfall {
namespace {

using Stereo = std::array<float, 2>;

bool has_ended(const EffectBus::Voice& voice) {
    return 2 * static_cast<std::size_t>(voice.position) + 3 >= voice.samples.size();
}

void add_next(EffectBus::Voice& voice, Stereo& sum) {
    const std::size_t at = 2 * static_cast<std::size_t>(voice.position);
    const auto between = static_cast<float>(voice.position - std::floor(voice.position));
    for (std::size_t side = 0; side < 2; ++side) {
        const float from = voice.samples[at + side];
        const float to = voice.samples[at + side + 2];
        sum[side] +=
            (from + (to - from) * between) / INT16_MAX * (side == 0 ? voice.left : voice.right);
    }
    voice.position += voice.pitch;
}

} // namespace

void EffectBus::start(Voice voice) {
    if (voices_.size() == most_voices) {
        voices_.erase(voices_.begin());
    }
    voices_.push_back(voice);
}

void EffectBus::mix_into(std::span<std::int16_t> stream) {
    constexpr float window = 0.3F * sample_rate;
    constexpr float release = 0.15F * sample_rate;
    for (std::size_t at = 0; at + 1 < stream.size(); at += 2) {
        Stereo sum{};
        for (Voice& voice : voices_) {
            if (!has_ended(voice)) {
                add_next(voice, sum);
            }
        }
        const float peak = std::max({std::abs(sum[0]), std::abs(sum[1]), 1e-6F});
        power_ += (peak * peak - power_) / window;
        // It gives way at once, and comes back slowly.
        gain_ = std::min(
            {gain_ + (1 - gain_) / release, peak_limit / peak, loudness_limit / std::sqrt(power_)});
        for (std::size_t side = 0; side < 2; ++side) {
            const float mixed =
                static_cast<float>(stream[at + side]) + sum[side] * gain_ * INT16_MAX;
            stream[at + side] =
                static_cast<std::int16_t>(std::clamp<float>(mixed, INT16_MIN, INT16_MAX));
        }
    }
    std::erase_if(voices_, has_ended);
}

} // namespace kladfall
