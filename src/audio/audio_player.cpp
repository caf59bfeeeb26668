#include "audio/audio_player.hpp"

#include "base/text.hpp"
#include <SDL.h>
#include <SDL_mixer.h>
#include <cstring>
#include <fmt/format.h>
#include <utility>

namespace kladfall {
namespace {

/// Some cues come on every tick for as long as their cause lasts.
Tick rest_after(std::string_view sound) {
    if (sound == "grind" || sound == "scrape" || sound == "roll" || sound == "patter" ||
        sound == "rewind") {
        return 14; // the files are cut to join up at this pace
    }
    return sound == "battery_empty" || sound == "locked" ? 50 : 4;
}

/// In the format of the device. None if it cannot be loaded.
std::vector<std::int16_t> load_samples(const std::filesystem::path& path) {
    if (std::error_code missing; file_size(path, missing) > most_sound_bytes && !missing) {
        SDL_SetError("it is larger than the limit of 64 MiB");
        return {};
    }
    const std::unique_ptr<Mix_Chunk, void (*)(Mix_Chunk*)> chunk{Mix_LoadWAV(path.string().c_str()),
                                                                 Mix_FreeChunk};
    std::vector<std::int16_t> samples(chunk ? chunk->alen / 2 : 0);
    if (!samples.empty()) {
        std::memcpy(samples.data(), chunk->abuf, samples.size() * 2);
    }
    return samples;
}

} // namespace

struct AudioPlayer::Music {
    std::string song;
    std::filesystem::path file;
    std::unique_ptr<Mix_Music, void (*)(Mix_Music*)> handle;
};

AudioPlayer::AudioPlayer(std::filesystem::path assets) : assets_{std::move(assets)} {
    open();
}

void AudioPlayer::open() {
    started_ = started_ || SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
    if (!started_ || Mix_OpenAudioDevice(sample_rate, AUDIO_S16SYS, 2, 512, nullptr, 0) != 0) {
        fault_ = SDL_GetError();
    } else {
        fault_.reset();
        Mix_SetPostMix(
            [](void* self, Uint8* stream, int bytes) {
                AudioPlayer& audio = *static_cast<AudioPlayer*>(self);
                const std::scoped_lock lock(audio.bus_mutex_);
                audio.bus_.mix_into(
                    {reinterpret_cast<std::int16_t*>(stream), static_cast<std::size_t>(bytes) / 2});
            },
            this);
    }
}

AudioPlayer::~AudioPlayer() {
    close();
}

/// The subsystem goes too, as it holds the connection to a sound server that may have restarted.
void AudioPlayer::close() {
    if (!fault_) {
        Mix_SetPostMix(nullptr, nullptr);
        music_.reset();
        Mix_CloseAudio();
        Mix_Quit();
    }
    if (std::exchange(started_, false)) {
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }
}

void AudioPlayer::handle(const SDL_Event& event) {
    if (event.type == SDL_AUDIODEVICEREMOVED && event.adevice.iscapture == 0 && !fault_) {
        close();
        fault_ = "the sound device was lost";
        lost_ = true;
    } else if (event.type == SDL_AUDIODEVICEADDED && event.adevice.iscapture == 0 && fault_) {
        open();
    }
}

void AudioPlayer::warn(const std::filesystem::path& path, std::string_view what,
                       std::string_view so) {
    warnings_.push_back({path.string(),
                         {},
                         fmt::format("cannot load the {} ({}); {}", what, SDL_GetError(), so),
                         Severity::warning});
}

AudioPlayer::Sound& AudioPlayer::find(std::string_view name) {
    if (const auto found = by_name_.find(name); found != by_name_.end()) {
        return *found->second;
    }
    const std::filesystem::path path = assets_.find(fmt::format("sounds/{}.wav", name));
    const auto [entry, fresh] = sounds_.try_emplace(path);
    Sound& sound = entry->second;
    if (fresh) {
        sound.samples = load_samples(path);
    }
    if (fresh && sound.samples.empty()) {
        warn(path, "sound", "a blip stands in");
        sound.samples = load_samples(assets_.game / "sounds/missing.wav");
    }
    by_name_.emplace(name, &sound);
    return sound;
}

/// By the volume, a step each tick: SDL_mixer's own fade would block the next song's start.
void AudioPlayer::conduct(const Mix& mix) {
    constexpr float fade_step = 1.0F / 20;
    if (mix.song != wanted_music_) {
        wanted_music_ = mix.song;
        wanted_file_ = assets_.find(fmt::format("music/{}.ogg", mix.song));
    }
    const std::filesystem::path& path = wanted_file_;
    const bool changing = !music_ || music_->file != path;
    fade_ = std::clamp(fade_ + (changing ? -fade_step : fade_step), 0.0F, 1.0F);
    Mix_VolumeMusic(static_cast<int>(fade_ * mix.music_volume * MIX_MAX_VOLUME));
    if (changing && fade_ == 0) {

        music_ = std::make_unique<Music>(
            Music{mix.song, path, {Mix_LoadMUS(path.string().c_str()), Mix_FreeMusic}});
        if (!music_->handle || Mix_PlayMusic(music_->handle.get(), -1) != 0) {
            warn(path, "song", "the game goes on without it");
        }
    }
    mix.music_paused ? Mix_PauseMusic() : Mix_ResumeMusic();
}

std::optional<std::string> AudioPlayer::audible_song() const {
    return music_ && Mix_PlayingMusic() != 0 && Mix_PausedMusic() == 0 ? std::optional(music_->song)
                                                                       : std::nullopt;
}

void AudioPlayer::play(std::span<const Cue> cues, Rect view, const Mix& mix) {
    constexpr Tick retry_interval = 2 * Tick{ticks_per_second};
    ++now_;
    if (fault_ && lost_ && now_ % retry_interval == 0) {
        close();
        open();
    }
    if (fault_) {
        return;
    }
    if (std::exchange(assets_.pack, mix.pack) != mix.pack) {
        by_name_.clear();
        wanted_music_.clear();
    }
    conduct(mix);
    for (Cue cue : cues) {
        Sound& sound = find(cue.sound);
        cue.volume *= mix.effects_volume;
        EffectBus::Voice voice = voice_for(cue, view, random_);
        if (now_ >= sound.free_at && voice.left + voice.right > 0) {
            sound.free_at = now_ + rest_after(cue.sound);
            voice.samples = sound.samples;
            const std::scoped_lock lock(bus_mutex_);
            bus_.start(voice);
        }
    }
}

std::vector<Diagnostic> AudioPlayer::take_warnings() {
    return std::exchange(warnings_, {});
}

} // namespace kladfall
