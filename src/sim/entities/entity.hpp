#pragma once

#include "base/rect.hpp"
#include "content/archetype.hpp"
#include "physics/body.hpp"
#include "sim/ids.hpp"
#include <map>
#include <optional>

namespace kladfall {

// The components. They are plain data; the systems are the functions in this folder.

struct Health {
    int now = 1;
    int most = 1;
    bool visible = false;
    Death cause = Death::shot; ///< of the last loss
};

struct Armament {
    WeaponId weapon{};
    std::optional<int> ammo; ///< absent for no limit
    Tick ready_at = 0;
    Tick charge = 0; ///< ticks of the wind-up that have passed
    Vec2 aim{-1, 0};
    int shots_fired = 0; ///< numbers its events, and has no effect on play
};

struct Follow {
    EntityId leader{};
    Vec2 offset;
};

struct Animation {
    int frame = 0;  ///< of its first sprite
    Tick ticks = 0; ///< for which that has been shown
};

struct Contact {
    CollisionEffect effect = CollisionEffect::none;
    int damage = 0;
};

/// The last damage that an entity took.
struct Hurt {
    Tick at = 0;
    Tick until = 0; ///< more damage does nothing before this tick
};

/// An id with components. Its sprites and sounds, which never change, stay in its archetype.
struct Entity {
    EntityId id{};
    ArchetypeId type{};
    Team team = Team::enemies;
    /// An actor's body leaves these two unused. `World::position_of` works for every entity.
    Vec2 position;
    Vec2 previous; ///< a tick ago
    Vec2 home;
    Tick born = 0;
    bool shot = false;            ///< so it is a point, and swept
    std::optional<ActorId> actor; ///< the runner or guard that it is the body of

    std::optional<Vec2> velocity; ///< px a tick
    std::optional<Follow> follow;
    std::optional<Attachment> mount;  ///< its place on the block that it rides
    std::optional<BodyId> fired_from; ///< of a mounted enemy's shot, which spares that structure
    Animation animation;
    std::optional<Rect> hitbox;
    std::optional<Health> health;
    std::optional<Armament> armament;
    std::optional<Contact> contact;
    std::optional<Hurt> hurt;
    Tick waited = 0; ///< ticks for which a hopper has had room for a block

    [[nodiscard]] bool spent() const { return health && health->now <= 0; }
    /// Takes all its health, so that `remove_dead_entities` removes it.
    void expire() { health = Health{0, health ? health->most : 1}; }
};

/// The oldest first. A reference holds until that entity is removed.
using Entities = std::map<EntityId, Entity>;

constexpr bool opposes(Team giver, Team taker) {
    return taker == Team::players ? giver == Team::enemies || giver == Team::items
                                  : taker == Team::enemies && giver == Team::players;
}

} // namespace kladfall
