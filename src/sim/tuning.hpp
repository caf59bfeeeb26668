#pragma once

#include "base/units.hpp"
#include "base/vec2.hpp"

/// The figures that make the game's feel, beside those in assets/data.
/// Lengths are in px and times in ticks, unless named.
namespace kladfall::tuning {

// Walkers: runners and guards.
inline constexpr Vec2 walker_size{20, 28};
inline constexpr float acceleration = 1.1F; ///< full speed in three ticks
inline constexpr float braking = 1.6F;
inline constexpr float fall_acceleration = 0.45F;
inline constexpr float top_fall_speed = 9;
inline constexpr float step_height = 10;
/// From a ladder's middle: its own half-width of 12, and most of 10 px to spare.
inline constexpr float ladder_reach = 21;
inline constexpr int press_memory = 6;
/// A walker is squeezed out from under a block by this much at most, and crushed beyond it.
inline constexpr float block_graze = 9;
inline constexpr float crushing_speed = 3 * tile_size; ///< px/s, of a falling block

/// Blocks with less friction than this are slippery.
inline constexpr float firm_friction = 0.25F;

/// px a tick
struct Gait {
    float run = 0;
    float climb = 0;
    bool slides = false;     ///< on a slippery block
    bool sure_footed = true; ///< as `Rules::sure_footing`
};

// The runner.
inline constexpr int lives = 5;
inline constexpr Tick runner_respawn = 70;
inline constexpr Tick respawn_immunity = 150;

inline constexpr float bullet_force = 7; ///< with which debris scatters; 10 is the usual
inline constexpr float bullet_impulse = 12 * tile_size; ///< kg·px/s
inline constexpr float push_speed = 2.5F * tile_size;   ///< px/s
inline constexpr float push_force = 2000 * tile_size;   ///< kg·px/s²: two tiles of stone, not four

// Guards.

inline constexpr Tick guard_respawn = 5 * Tick{ticks_per_second};
inline constexpr Tick guard_warning = 60;
inline constexpr Tick stagger = 24;
/// After a stagger a guard shrugs off bullets, so that steady fire slows it but cannot pin it.
inline constexpr Tick stagger_recovery = 20;

// Blasts. The damage that it takes to:
inline constexpr float damage_a_heart = 270;   ///< take each heart, the first for any at all
inline constexpr float damage_a_guard = 100;   ///< kill a guard, or take 1 health from an enemy
inline constexpr float damage_a_quarter = 110; ///< chip each quarter off a brick
inline constexpr float fastest_throw = 13 * tile_size; ///< px/s

// GBot.
inline constexpr Vec2 gbot_half_size{9, 9};
inline constexpr float battery_refill = 1.0F / (12 * ticks_per_second); ///< of a full one
inline constexpr int gbot_key_speed = 5;

} // namespace kladfall::tuning
