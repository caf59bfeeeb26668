#pragma once

#include "base/diagnostic.hpp"
#include "base/rect.hpp"
#include "base/units.hpp"
#include "effects/cue.hpp"

#include <filesystem>
#include <map>
#include <memory>
#include <span>

struct Mix_Chunk; // NOLINT(readability-identifier-naming)

namespace kladfall {

/// Plays the files under assets/sounds. With no sound card it does nothing.
class Speaker {
public:
    explicit Speaker(std::filesystem::path folder);
    Speaker(const Speaker&) = delete;
    Speaker(Speaker&&) = delete;
    Speaker& operator=(const Speaker&) = delete;
    Speaker& operator=(Speaker&&) = delete;
    ~Speaker();

    /// Why there is no sound, if there is none.
    [[nodiscard]] const std::optional<std::string>& fault() const { return fault_; }

    /// Once a tick. `view` is the part of the arena that is shown, for panning.
    void play(std::span<const Cue> cues, Rect view);

    [[nodiscard]] std::vector<Diagnostic> take_warnings();

private:
    struct Sound {
        std::unique_ptr<Mix_Chunk, void (*)(Mix_Chunk*)> chunk;
        Tick free_at = 0; ///< when it may start again
    };

    Sound& find(std::string_view name);

    std::filesystem::path folder_;
    std::optional<std::string> fault_;
    std::map<std::string, Sound, std::less<>> sounds_;
    std::vector<Diagnostic> warnings_;
    Tick now_ = 0;
    float load_ = 0; ///< the volume of what has started lately
};

} // namespace kladfall
