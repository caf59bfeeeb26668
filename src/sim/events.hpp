#pragma once

#include "physics/body.hpp"

#include "content/archetype.hpp"
#include "physics/joint.hpp"
#include "sim/ids.hpp"
#include "sim/inputs.hpp"
#include <variant>

namespace kladfall {

enum class Outcome : std::uint8_t { playing, won, lost };
inline constexpr std::array<std::string_view, 3> outcome_names{"playing", "won", "lost"};
enum class BreakCause : std::uint8_t { ground, impact, damage, forced };

/// What broke something.
struct Blow {
    static constexpr float usual_force = 10;

    Vec2 position;
    Vec2 direction;            ///< a unit vector, or zero for a blow from all round
    float force = usual_force; ///< with which the pieces scatter
};

struct BrokenBlock {
    Piece parent;
    std::vector<Piece> children; ///< those that do not bear are left to the rubble world
    BreakCause cause = BreakCause::forced;
    BodyId id{}; ///< this and `first_child` are set only for a bearing block
    BodyId first_child{};
};

/// What happened during a tick, for the picture and the sound. Events hold values, not references,
/// as their subject may be gone by the end of the tick.
namespace event {

struct ShotFired {
    Vec2 muzzle;
    Vec2 direction;
    WeaponId weapon{};
    EntityId shooter{};
    int number = 0; ///< 1 for that entity's first shot
};

struct WindingUp {
    Vec2 point;
    WeaponId weapon{};
};

struct AmmoSpent {
    Vec2 point;
};

struct EntityCreated {
    Vec2 point;
    ArchetypeId type{};
};

struct EntityHurt {
    Vec2 point;
    Vec2 direction;
    ArchetypeId type{};
};

/// An entity with no health left has been removed.
struct EntityDestroyed {
    Vec2 point;
    ArchetypeId type{};
    Team team = Team::enemies;
    bool machine = false; ///< an enemy other than a guard or a shot
};

struct BulletHitCell {
    Vec2 point;
    Vec2 direction;
    Cell cell; ///< may lie outside the map, whose sides act as walls
};

struct BulletHitBlock {
    Vec2 point;
    Vec2 direction;
    Piece block;
};

struct BulletHitArmour {
    Vec2 point;
    Vec2 direction;
};

struct BrickChipped {
    Cell cell;
    int quarter = 0;
    Vec2 direction;
};

struct BrickClosing {
    Cell cell;
};

struct BrickClosed {
    Cell cell;
};

/// A brick, a door or a shutter began or ceased to be in the way.
struct SolidityChanged {
    Cell cell;
    bool solid = false;
};

struct DoorOpened {
    Cell cell;
};

struct DoorRattled {
    Cell cell;
    ActorId actor{};
};

struct ChestOpened {
    Cell cell;
    bool held_key = false;
};

struct BlockStruck {
    Piece block;
    Vec2 point;
    Vec2 normal;      ///< into the block
    float speed = 0;  ///< px/s
    float strain = 0; ///< the share of the energy that would break it
    bool by_terrain = false;
};

/// The one event of each destruction, which every listener gets.
struct Destroyed {
    std::variant<Cell, BrokenBlock> entity; ///< a brick or a block
    Blow blow;
    std::optional<PatternId> pattern;

    [[nodiscard]] const BrokenBlock* block() const { return std::get_if<BrokenBlock>(&entity); }
};

struct FuseLit {
    Vec2 point;
};

struct BlockScorched {
    Piece block;
    Vec2 point;
    Vec2 direction;
};

/// Comes after the events of all that the blast broke.
struct Blasted {
    Vec2 centre;
    Blast blast;
};

struct BlockPlaced {
    Piece block; ///< one that does not bear is left to the rubble world
    order::Place place;
    BodyId id{};
};

/// A prop that leaves tracks has rolled the length of one track.
struct PropRolled {
    Vec2 point; ///< under it
};

struct BlockPlunged {
    Vec2 point;
    float size = 0; ///< px
};

struct PlateMoved {
    Cell cell;
    bool pressed = false;
};

struct ShuttersMoved {
    Cell cell; ///< one of them
    bool open = false;
};

struct BlockLeft {
    Piece block;
    BodyId id{};
};

struct BlocksBonded {
    std::vector<std::pair<BodyId, Pose>> blocks;
};

/// A crack has run on into a member of a structure.
struct StructureCracked {
    Piece block;
    Vec2 point;
    Vec2 direction;
};

struct JointAdded {
    Joint joint;
    Vec2 point;
};

/// A joint was cut or overloaded, or has lost its block.
struct JointSnapped {
    JointId id{};
    JointKind kind = JointKind::hinge;
    Vec2 moving; ///< where its two ends were
    Vec2 base;
    float share = 0; ///< of the way from `moving` to `base`, where it parted

    [[nodiscard]] Vec2 point() const { return lerp(moving, base, share); }
};

/// Repeats for as long as a joint moves or strains.
struct JointWorked {
    Vec2 point;
    JointKind kind = JointKind::hinge;
    bool straining = false;
};

struct FindDropped {
    Vec2 point;
    FindKind kind = FindKind::gold;
};

struct FindTaken {
    Vec2 point;
    FindKind kind = FindKind::gold;
};

/// It has left the arena.
struct FindLost {
    Vec2 point;
    FindKind kind = FindKind::gold;
};

struct PreciousLost {
    Vec2 point;
};

/// A timed link has a whole number of seconds left.
struct TimerTicked {
    Cell cell; ///< one of its plates
};

struct BlockPushed {
    Vec2 point;
};

/// GBot or the sandbox's pointer passed this way, if only by hovering.
struct GrinderSwept {
    Rect from;
    Vec2 move;
};

struct GbotBlocked {
    Vec2 point;
    Vec2 normal;
    bool flat_battery = false;
    ActorId actor{}; ///< its pilot
};

struct Footstep {
    Vec2 feet;
    bool on_ladder = false;
    ActorKind kind = ActorKind::runner;
    ActorId actor{};
};

struct Landed {
    Vec2 feet;
    float speed = 0; ///< px a tick
    ActorId actor{};
};

struct ActorDied {
    Vec2 centre;
    ActorKind kind = ActorKind::runner;
    Death cause = Death::caught;
    ActorId actor{};
};

struct GuardReturning {
    Cell cell;
};

struct ActorReturned {
    Vec2 centre;
    ActorKind kind = ActorKind::runner;
};

struct LevelEnded {
    Outcome outcome = Outcome::won;
};

} // namespace event

using Event = std::variant<
    event::ShotFired, event::BulletHitCell, event::BulletHitBlock, event::BulletHitArmour,
    event::BrickChipped, event::BrickClosing, event::BrickClosed, event::SolidityChanged,
    event::DoorOpened, event::DoorRattled, event::ChestOpened, event::BlockStruck, event::Destroyed,
    event::FuseLit, event::BlockScorched, event::Blasted, event::BlockPlaced, event::PropRolled,
    event::BlockPlunged, event::PlateMoved, event::ShuttersMoved, event::WindingUp,
    event::AmmoSpent, event::EntityCreated, event::EntityHurt, event::EntityDestroyed,
    event::BlockLeft, event::BlockPushed, event::GrinderSwept, event::GbotBlocked, event::Footstep,
    event::Landed, event::ActorDied, event::GuardReturning, event::ActorReturned, event::LevelEnded,
    event::BlocksBonded, event::StructureCracked, event::JointAdded, event::JointSnapped,
    event::JointWorked, event::FindDropped, event::FindTaken, event::FindLost, event::PreciousLost,
    event::TimerTicked>;
using Events = std::vector<Event>;

/// The block that an event says was destroyed, or null.
[[nodiscard]] inline const BrokenBlock* broken_block(const Event& any) {
    const auto* destroyed = std::get_if<event::Destroyed>(&any);
    return destroyed != nullptr ? destroyed->block() : nullptr;
}

template <typename... Kinds>
[[nodiscard]] bool holds(const Event& event) {
    return (std::holds_alternative<Kinds>(event) || ...);
}

/// Calls `listener.on(event)` for each event that it has such a function for.
template <typename Listener>
void dispatch(const Events& events, Listener&& listener) { // NOLINT(*-missing-std-forward)
    for (const Event& any : events) {
        std::visit(
            [&](const auto& one) {
                if constexpr (requires { listener.on(one); }) {
                    listener.on(one);
                }
            },
            any);
    }
}

} // namespace kladfall
