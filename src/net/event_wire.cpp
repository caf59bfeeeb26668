#include "net/event_wire.hpp"

#include "net/wire.hpp"

namespace kladfall {
namespace {

using namespace event;

template <typename Kind, typename... Kinds>
constexpr bool one_of = (std::is_same_v<Kind, Kinds> || ...);

/// Serializes an event's fields, each within the limits that the effects can take.
template <typename Io>
struct Fields {
    Io& io;
    const World& world;
    bool sent = true; ///< false for a kind that is not sent, and for a block that is not here

    template <typename... T>
    void operator()(T&... fields) {
        (one(fields), ...);
    }

    void one(Vec2& point) { serialize_point(io, point, farthest_px, 8); }
    void one(float& amount) {
        amount = std::abs(amount);
        serialize_amount(io, amount, 1000, 8);
    }

    void one(bool& flag) { serialize_flags(io, flag); }
    void one(Cell& cell) {
        serialize_int(io, cell.x, max_map_side, -1);
        serialize_int(io, cell.y, max_map_side, -1);
    }

    void one(WeaponId& id) {
        serialize_int(io, id, std::ssize(world.catalog->cast.weapons.entries) - 1);
    }

    void one(ArchetypeId& id) {
        serialize_int(io, id, std::ssize(world.catalog->cast.archetypes.entries) - 1);
    }

    void one(ActorId& id) { serialize_int(io, id, std::ssize(world.guards) + max_runners); }
    void one(EntityId& id) { serialize_int(io, id); }
    void one(int& count) { serialize_int(io, count, INT32_MAX); }
    void one(Team& team) { serialize_int(io, team, team_names.size() - 1); }
    void one(ActorKind& kind) { serialize_int(io, kind, 1); }
    void one(Death& death) { serialize_int(io, death, static_cast<int>(Death::shot)); }
    void one(JointKind& kind) { serialize_int(io, kind, joint_kind_names.size() - 1); }
    void one(FindKind& kind) { serialize_int(io, kind, find_kind_names.size() - 1); }
    void one(Blast& blast) {
        one(blast.radius);
        blast.radius = std::clamp(blast.radius, 16.0F, 16 * tile_size);
    }

    /// A block is sent as its position, and looked up there.
    void one(Piece& block) {
        one(block.motion.pose.position);
        if constexpr (Io::reads) {
            const Body* found = world.blocks.space().at(block.motion.pose.position);
            sent = found != nullptr;
            block = sent ? Piece{found->fragment, found->motion} : block;
        }
    }

    /// Lists every kind of event by its number of fields, so a new kind or field does not compile
    /// until it has its place here.
    template <typename E>
    void of(E& e) {
        if constexpr (one_of<E, AmmoSpent, BrickClosing, FuseLit, PropRolled, BlockPushed,
                             GuardReturning, PreciousLost, TimerTicked>) {
            auto& [a] = e;
            (*this)(a);
        } else if constexpr (one_of<E, WindingUp, EntityCreated, BulletHitArmour, DoorRattled,
                                    Blasted, BlockPlunged, ActorReturned, FindDropped, FindTaken,
                                    FindLost>) {
            auto& [a, b] = e;
            (*this)(a, b);
        } else if constexpr (one_of<E, EntityHurt, BulletHitCell, BulletHitBlock, BlockScorched,
                                    Landed, StructureCracked, JointWorked>) {
            auto& [a, b, c] = e;
            (*this)(a, b, c);
        } else if constexpr (one_of<E, EntityDestroyed, GbotBlocked, Footstep, ActorDied>) {
            auto& [a, b, c, d] = e;
            (*this)(a, b, c, d);
        } else if constexpr (one_of<E, ShotFired>) {
            auto& [a, b, c, d, f] = e;
            (*this)(a, b, c, d, f);
        } else if constexpr (one_of<E, BlockStruck>) {
            auto& [a, b, c, d, f, g] = e;
            (*this)(a, b, c, d, f, g);
        } else {
            static_assert(
                one_of<E, BrickChipped, BrickClosed, SolidityChanged, DoorOpened, ChestOpened,
                       Destroyed, BlockPlaced, BlockLeft, PlateMoved, ShuttersMoved, GrinderSwept,
                       LevelEnded, BlocksBonded, JointAdded, JointSnapped>,
                "list this event above to send it, or here if the Mirror raises it");
            sent = false;
        }
    }
};

/// False if the event does not cross the network.
template <typename Io>
bool serialize(Io& io, Event& any, const World& world) {
    Fields<Io> fields{io, world};
    serialize_kind(io, any);
    std::visit([&](auto& one) { fields.of(one); }, any);
    return fields.sent;
}

/// Shots come and go without a sound.
bool is_silent(const Event& event, const Cast& cast) {
    const auto* created = std::get_if<EntityCreated>(&event);
    const auto* gone = std::get_if<EntityDestroyed>(&event);
    return (created != nullptr && cast.archetypes[created->type].create_sound.empty()) ||
           (gone != nullptr && !gone->machine && cast.archetypes[gone->type].destroy_sound.empty());
}

} // namespace

std::optional<std::string> pack_event(Event event, const World& world) {
    Packer out;
    const bool sent = !is_silent(event, world.catalog->cast) && serialize(out, event, world);
    return sent ? std::optional(out.bytes) : std::nullopt;
}

std::optional<ActorId> predictor_of(const Event& event) {
    const auto actor_of = []<typename E>(const E& e) -> std::optional<ActorId> {
        if constexpr (one_of<E, Footstep, Landed, DoorRattled, GbotBlocked>) {
            return e.actor;
        }
        return std::nullopt;
    };
    return std::visit(actor_of, event);
}

std::optional<Event> unpack_event(std::string_view bytes, const World& world) {
    Unpacker in(bytes);
    Event event;
    return serialize(in, event, world) ? std::optional(event) : std::nullopt;
}

} // namespace kladfall
