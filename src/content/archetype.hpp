#pragma once

#include "base/colour.hpp"
#include "base/units.hpp"
#include "base/vec2.hpp"
#include "content/material.hpp"
#include "content/named_list.hpp"
#include <array>
#include <optional>
#include <string>
#include <vector>

namespace kladfall {

enum class ArchetypeId : std::uint32_t {};
enum class WeaponId : std::uint32_t {};

/// Players and enemies hurt each other, items act on players, and scenery on nothing.
enum class Team : std::uint8_t { players, enemies, items, scenery };
inline constexpr std::array<std::string_view, 4> team_names{"players", "enemies", "items",
                                                            "scenery"};

/// What a touch does to one of an opposing team.
enum class CollisionEffect : std::uint8_t { none, damage, capture, arm, heal };
inline constexpr std::array<std::string_view, 5> collision_effect_names{"none", "damage", "capture",
                                                                        "arm", "heal"};

struct Weapon {
    std::string name;
    ArchetypeId shot{};
    int count = 1;
    float spread = 0; ///< radians, from the first shot of a fan to the last
    float speed = 14; ///< px a tick
    Tick reload = 15;
    Tick wind_up = 0; ///< in an enemy's hands
    int ammo = 0;     ///< that a pick-up gives
    int icon = 0;     ///< its column in icons2.png
    std::string sound;
    std::string wind_up_sound;
};

/// One picture of those that are stacked to show an entity.
struct SpriteLayer {
    /// What picks the frame: a timer, the aim, or the wind-up, which is shown at the muzzle.
    enum class Role : std::uint8_t { timed, aimed, wind_up };
    static constexpr std::array<std::string_view, 3> role_names{"timed", "aimed", "wind_up"};

    std::string image;
    int side = tile_px; ///< px, of the sheet's cells
    int row = 0;
    int first = 0; ///< column
    int frames = 1;
    Tick frame_ticks = 6;
    int layer = 0; ///< higher ones lie on top
    Role role = Role::timed;
    /// For a backdrop, which is the whole image: the share of the view's motion that it follows.
    std::optional<float> parallax;
};

/// What the factory builds an entity from. docs/data.md describes each field.
/// Lengths are in px, times in ticks, and speeds in px a tick.
struct Archetype {
    struct Part {
        ArchetypeId type{};
        Vec2 offset;
    };
    struct Supply {
        MaterialId material{};
        int size = tile_px;
        Tick delay = 0;
    };

    std::string name;
    char letter = '\0'; ///< that places it in a map, in upper case
    Team team = Team::enemies;

    int health = 0; ///< with none, nothing can hurt it
    bool shows_health = false;
    bool armoured = false; ///< against shots
    bool boss = false;
    Tick immunity = 0;          ///< after damage
    int crush_damage = 0;       ///< that it takes for each tile of a falling block's side
    std::vector<Vec2> hitboxes; ///< sizes, for each frame in turn
    CollisionEffect effect = CollisionEffect::none;
    int damage = 1;

    std::optional<WeaponId> weapon; ///< that it fires, or that its touch gives
    float range = 12 * tile_size;   ///< of its sight
    float muzzle = 13;

    float speed = 0; ///< of a walker's run, or of flight
    float climb_speed = 0;
    Vec2 sway;
    Tick sway_period = 240;

    float block_damage = 0; ///< as a shot
    Tick lifetime = 0;      ///< 0 for no end

    std::vector<Part> parts;
    std::optional<ArchetypeId> next_phase;
    int phase_health = 0; ///< at which it becomes its next phase
    std::optional<Supply> supply;

    std::vector<SpriteLayer> sprites;
    std::optional<Colour> glow;
    std::string create_sound;
    std::string hurt_sound;
    std::string destroy_sound;
};

/// All of actors.toml.
struct Cast {
    NamedList<ArchetypeId, Archetype> archetypes;
    NamedList<WeaponId, Weapon> weapons;
    ArchetypeId runner{};
    ArchetypeId guard{};
};

} // namespace kladfall
