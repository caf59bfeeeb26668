#pragma once

#include "effects/cue.hpp"
#include "effects/debris.hpp"
#include "effects/decals/causes.hpp"
#include "effects/decals/decal_pool.hpp"
#include "effects/governor.hpp"
#include "effects/particles.hpp"
#include "effects/ropes.hpp"
#include "effects/rubble/rubble.hpp"
#include "effects/shake.hpp"

namespace kladfall {

/// What may differ from machine to machine, and be changed at any tick, without changing the game.
struct EffectSettings {
    float fps = 60; ///< the frame rate that the governor goes by

    SizeLimits size;
    DecalLimits decals;
    DebrisLimits debris;
    float haze = 1; ///< the share of the dust and glow that is drawn
    bool blood = true;
    bool shake = true;
    bool flashes = true;
    bool high_contrast = false;
    float extra_load = 0; ///< ms that the window wastes in each frame, to try the governor

    /// For a window, which knows how many frames a second it could draw.
    void follow_frame_rate(float capable_fps) {
        fps = capable_fps;
        haze = haze_at(capable_fps, size);
    }
};

/// The sights and sounds of a run that do not affect play. It reads the world, never writes it.
struct Effects {
    Effects(const Level& level, const World& world, std::uint64_t seed,
            const EffectSettings& settings);

    /// Follows the tick that `world` has just made.
    void step(const World& world, const EffectSettings& settings);
    /// Follows a world that has gone back to an earlier tick, as nearly as it can.
    void rewind(const World& world, const EffectSettings& settings);

    /// Bearing blocks and rubble together.
    [[nodiscard]] int block_count(const World& world) const;

    /// For flames, waves and all else that moves even while the game waits.
    [[nodiscard]] Tick ambient_clock() const { return clock + idled; }

    Tick clock = 0; ///< the world's tick, but it runs on after the level has ended
    Tick idled = 0; ///< ticks for which the game was shown and not stepped
    Random random;
    Rubble rubble;
    Governor governor;
    DecalPool decals;
    WetFeet wet_feet;
    Debris debris;
    Particles particles;
    Ropes ropes;
    Shake shake;
    std::vector<Cue> cues; ///< of the last tick

private:
    void show_gbots_sent_home(const World& world);

    std::vector<Vec2> gbot_places_; ///< a tick ago
};

} // namespace kladfall
