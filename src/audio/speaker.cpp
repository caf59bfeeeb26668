#include "audio/speaker.hpp"

#include <SDL.h>
#include <SDL_mixer.h>
#include <fmt/core.h>

#include <utility>

namespace kladfall {
namespace {

constexpr int channels = 24;

/// Some cues come on every tick for as long as their cause lasts.
Tick rest_after(std::string_view sound) {
    if (sound == "grind" || sound == "scrape" || sound == "roll" || sound == "patter") {
        return 14; // the files are cut to join up at this pace
    }
    return sound == "battery_empty" || sound == "locked" ? 50 : 4;
}

void place(int channel, const Cue& cue, Rect view) {
    const Vec2 at = cue.position.value_or(view.centre());
    const float pan = std::clamp((at.x - view.centre().x) / view.size().x, -0.5F, 0.5F);
    const float out_of_view = length(at - view.nearest_to(at));
    const float level = 255 * std::max(1 - out_of_view / (12 * tile_size), 0.0F);
    Mix_SetPanning(channel, static_cast<Uint8>(level * std::min(1 - pan, 1.0F)),
                   static_cast<Uint8>(level * std::min(1 + pan, 1.0F)));
}

} // namespace

Speaker::Speaker(std::filesystem::path folder) : folder_(std::move(folder)) {
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) {
        fault_ = SDL_GetError();
    } else if (Mix_OpenAudio(44100, MIX_DEFAULT_FORMAT, 2, 512) != 0) {
        fault_ = SDL_GetError();
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    } else {
        Mix_AllocateChannels(channels);
    }
}

Speaker::~Speaker() {
    if (!fault_) {
        sounds_.clear();
        Mix_CloseAudio();
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }
}

Speaker::Sound& Speaker::find(std::string_view name) {
    if (const auto found = sounds_.find(name); found != sounds_.end()) {
        return found->second;
    }
    const std::filesystem::path path = folder_ / fmt::format("{}.wav", name);
    Sound sound{{Mix_LoadWAV(path.c_str()), Mix_FreeChunk}};
    if (!sound.chunk) {
        warnings_.push_back(
            {path.string(),
             {},
             fmt::format("cannot load the sound ({}); a blip stands in", SDL_GetError()),
             Severity::warning});
        sound.chunk.reset(Mix_LoadWAV((folder_ / "missing.wav").c_str()));
    }
    return sounds_.emplace(name, std::move(sound)).first->second;
}

void Speaker::play(std::span<const Cue> cues, Rect view) {
    ++now_;
    load_ *= 0.9F;
    for (const Cue& cue : fault_ ? std::span<const Cue>{} : cues) {
        if (cue.sound.empty()) {
            continue;
        }
        Sound& sound = find(cue.sound);
        const int channel = Mix_GroupAvailable(-1);
        if (!sound.chunk || now_ < sound.free_at || channel < 0) {
            continue;
        }
        // The busier it is, the softer each new sound, so that a collapse does not clip.
        const float volume = cue.volume / std::max(1.0F, 0.6F + load_ / 2);
        load_ += volume;
        sound.free_at = now_ + rest_after(cue.sound);
        Mix_Volume(channel, static_cast<int>(volume * MIX_MAX_VOLUME));
        place(channel, cue, view);
        Mix_PlayChannel(channel, sound.chunk.get(), 0);
    }
}

std::vector<Diagnostic> Speaker::take_warnings() {
    return std::exchange(warnings_, {});
}

} // namespace kladfall
