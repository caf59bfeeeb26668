#pragma once

#include "audio/song.hpp"
#include "audio/voicing.hpp"
#include "base/diagnostic.hpp"
#include "content/asset_folders.hpp"
#include <filesystem>
#include <map>
#include <memory>
#include <mutex>
#include <span>

union SDL_Event;

namespace kladfall {

/// Plays the files under assets/sounds and assets/music. With no sound card it does nothing.
class AudioPlayer {
public:
    explicit AudioPlayer(std::filesystem::path assets);
    AudioPlayer(const AudioPlayer&) = delete;
    AudioPlayer(AudioPlayer&&) = delete;
    AudioPlayer& operator=(const AudioPlayer&) = delete;
    AudioPlayer& operator=(AudioPlayer&&) = delete;
    ~AudioPlayer();

    /// Why there is no sound, if there is none.
    [[nodiscard]] const std::optional<std::string>& fault() const { return fault_; }

    /// It reopens the sound when its device is lost, or when one is plugged in while it has none.
    void handle(const SDL_Event& event);
    /// Once a tick. `view` is the part of the arena that is shown, for panning.
    void play(std::span<const Cue> cues, Rect view, const Mix& mix);

    /// Nothing while the music is paused, or if it could not be loaded.
    [[nodiscard]] std::optional<std::string> audible_song() const;
    [[nodiscard]] std::vector<Diagnostic> take_warnings();

private:
    struct Sound {
        std::vector<std::int16_t> samples;
        Tick free_at = 0; ///< when it may start again
    };
    struct Music;

    void open();
    void close();
    Sound& find(std::string_view name);
    void conduct(const Mix& mix);
    void warn(const std::filesystem::path& path, std::string_view what, std::string_view so);

    AssetFolders assets_;
    std::optional<std::string> fault_;
    bool started_ = false; ///< SDL's audio subsystem
    bool lost_ = false;    ///< it had a device, and keeps trying for one
    std::map<std::filesystem::path, Sound> sounds_;
    std::map<std::string, Sound*, std::less<>> by_name_; ///< for the pack in use
    std::unique_ptr<Music> music_;
    std::string wanted_music_; ///< by name, and then as a file
    std::filesystem::path wanted_file_;
    float fade_ = 0;       ///< of the music, from 0 to 1
    std::mutex bus_mutex_; ///< SDL_mixer's thread reads the bus
    EffectBus bus_;
    Random random_{0};
    std::vector<Diagnostic> warnings_;
    Tick now_ = 0;
};

} // namespace kladfall
