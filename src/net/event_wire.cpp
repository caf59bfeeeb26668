#include "net/event_wire.hpp"

#include "net/wire.hpp"

namespace kladfall {
namespace {

using Told =
    std::tuple<event::ShotFired, event::WindingUp, event::AmmoSpent, event::EntityCreated,
               event::EntityHurt, event::EntityDestroyed, event::BulletHitCell,
               event::BulletHitBlock, event::BulletHitArmour, event::BrickClosing,
               event::DoorRattled, event::BlockStruck, event::FuseLit, event::BlockScorched,
               event::Blasted, event::PropRolled, event::BlockPlunged, event::BlockPushed,
               event::GbotBlocked, event::Footstep, event::Landed, event::ActorDied,
               event::GuardReturning, event::ActorReturned>;

/// Carries each kind of field within what the effects can take.
template <typename Io>
struct Fields {
    Io& io;
    const World& world;
    bool whole = true;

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
    void one(Team& team) { serialize_int(io, team, team_names.size() - 1); }
    void one(ActorKind& kind) { serialize_int(io, kind, 1); }
    void one(Death& death) { serialize_int(io, death, static_cast<int>(Death::shot)); }
    void one(Blast& blast) {
        one(blast.radius);
        blast.radius = std::clamp(blast.radius, 16.0F, 16 * tile_size);
    }

    /// By its middle.
    void one(Piece& block) {
        one(block.motion.pose.position);
        if constexpr (Io::reads) {
            const Body* found = world.blocks.space().at(block.motion.pose.position);
            whole = found != nullptr;
            block = whole ? Piece{found->fragment, found->motion} : block;
        }
    }

    void of(event::ShotFired& e) { (*this)(e.muzzle, e.direction, e.weapon); }
    void of(event::WindingUp& e) { (*this)(e.point, e.weapon); }
    void of(event::EntityCreated& e) { (*this)(e.point, e.type); }
    void of(event::EntityHurt& e) { (*this)(e.point, e.direction, e.type); }
    void of(event::EntityDestroyed& e) { (*this)(e.point, e.type, e.team, e.machine); }
    void of(event::BulletHitCell& e) { (*this)(e.point, e.direction, e.cell); }
    void of(event::BulletHitBlock& e) { (*this)(e.point, e.direction, e.block); }
    void of(event::BlockScorched& e) { (*this)(e.point, e.direction, e.block); }
    void of(event::BulletHitArmour& e) { (*this)(e.point, e.direction); }
    void of(event::BlockStruck& e) {
        (*this)(e.block, e.point, e.normal, e.speed, e.strain, e.by_terrain);
    }

    void of(event::Blasted& e) { (*this)(e.centre, e.blast); }
    void of(event::BlockPlunged& e) { (*this)(e.point, e.size); }
    void of(event::GbotBlocked& e) { (*this)(e.point, e.normal, e.flat_battery); }
    void of(event::Footstep& e) { (*this)(e.feet, e.on_ladder, e.kind, e.actor); }
    void of(event::Landed& e) { (*this)(e.feet, e.speed); }
    void of(event::ActorDied& e) { (*this)(e.centre, e.kind, e.cause, e.actor); }
    void of(event::ActorReturned& e) { (*this)(e.centre, e.kind); }
    /// Those with one field.
    template <typename Kind>
    void of(Kind& e) {
        auto& [field] = e;
        one(field);
    }
};

/// Calls `visit(rank, an event of that kind)` for each kind that is told.
template <typename Visit>
void for_each_told(Visit visit) {
    int rank = 0;
    std::apply([&](auto... kinds) { (visit(rank++, kinds), ...); }, Told{});
}

/// Shots come and go without a sound.
bool is_silent(const Event& event, const Cast& cast) {
    const auto* created = std::get_if<event::EntityCreated>(&event);
    const auto* gone = std::get_if<event::EntityDestroyed>(&event);
    return (created != nullptr && cast.archetypes[created->type].create_sound.empty()) ||
           (gone != nullptr && !gone->machine && cast.archetypes[gone->type].destroy_sound.empty());
}

} // namespace

std::optional<std::string> pack_event(const Event& event, const World& world) {
    Packer out;
    for_each_told([&]<typename Kind>(int rank, Kind& copy) {
        if (std::holds_alternative<Kind>(event) && !is_silent(event, world.catalog->cast)) {
            serialize_int(out, rank);
            Fields<Packer>{out, world}.of(copy = std::get<Kind>(event));
        }
    });
    return out.bytes.empty() ? std::nullopt : std::optional(out.bytes);
}

std::optional<Event> unpack_event(std::string_view bytes, const World& world) {
    Unpacker in(bytes);
    int wanted = 0;
    serialize_int(in, wanted, std::tuple_size_v<Told> - 1);
    std::optional<Event> event;
    for_each_told([&](int rank, auto& kind) {
        if (rank == wanted) {
            Fields<Unpacker> fields{in, world};
            fields.of(kind);
            event = fields.whole ? std::optional<Event>(kind) : std::nullopt;
        }
    });
    return event;
}

} // namespace kladfall
