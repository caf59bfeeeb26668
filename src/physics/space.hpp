#pragma once

#include "physics/hull.hpp"
#include "physics/impact.hpp"
#include "physics/terrain.hpp"

#include <map>
#include <memory>

namespace kladfall {

/// Continuous collision against fixed bodies. It is slow, but without it bodies can tunnel.
enum class Sweeping : std::uint8_t { on, off };

enum class PegId : std::uint32_t {};

/// One Box2D world: terrain, water and pieces, in pixels and seconds.
/// A reference to a body holds until that body is removed.
class Space {
public:
    /// `materials` must outlive the space.
    Space(Terrain terrain, const Materials& materials, Sweeping sweeping = Sweeping::on,
          Hulls hulls = Hulls::thick);
    Space(Space&&) noexcept;
    Space& operator=(Space&&) noexcept;
    /// A Box2D world cannot be copied. So a copy holds the plain data, without pegs, and builds a
    /// world from it when it first needs one: with no contacts, and with every body awake.
    Space(const Space& other);
    Space& operator=(const Space& other);
    ~Space();

    const Body& add(Piece piece, Mobility mobility);
    /// Gives the body back, and wakes what touched it.
    Body remove(BodyId id);
    void set_ground(Cell cell, Ground ground);
    /// A small fixed disc, which counts as terrain.
    PegId add_peg(Vec2 centre, float radius);
    void remove_peg(PegId id);

    /// One tick. Gives each struck body's hardest impact.
    std::vector<Impact> step();

    [[nodiscard]] Destructible& destructible(BodyId id);
    void set_mobility(BodyId id, Mobility mobility);
    void set_velocity(BodyId id, Vec2 velocity, float spin);
    /// `impulse` is in kg·px/s.
    void apply_impulse(BodyId id, Vec2 impulse, Vec2 point);
    void lock_rotation(BodyId id, bool locked);
    void teleport(BodyId id, Pose pose);
    /// Drops the body's contacts, whose impulses Box2D would keep applying after a squeeze.
    void relax(BodyId id);
    /// As `teleport`, but `previous` becomes where the body was, so that it is drawn moving.
    void move_to(BodyId id, Pose pose);
    /// Sends a steered body to `pose` during the next step.
    void steer(BodyId id, Pose pose);

    /// In the order in which they were added.
    [[nodiscard]] const std::map<BodyId, Body>& bodies() const;
    [[nodiscard]] const Body* find(BodyId id) const;
    /// The bodies that may overlap `area`, in the order in which they were added.
    [[nodiscard]] std::vector<const Body*> near(Rect area) const;
    /// The oldest body that holds the point, or null.
    [[nodiscard]] const Body* at(Vec2 point) const;
    /// The id that the next body will get.
    [[nodiscard]] BodyId next_id() const;
    [[nodiscard]] const Terrain& terrain() const;
    [[nodiscard]] const Material& material_of(const Piece& piece) const;
    /// Ticks since the body was added.
    [[nodiscard]] Tick age_of(const Body& body) const;
    /// True once it is wholly outside the arena.
    [[nodiscard]] bool has_left(const Body& body) const;

private:
    struct Engine;
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace kladfall
