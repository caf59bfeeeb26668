#pragma once

#include "physics/hull.hpp"
#include "physics/impact.hpp"
#include "physics/joint.hpp"
#include "physics/structure.hpp"
#include "physics/terrain.hpp"

#include <map>
#include <memory>

namespace kladfall {

/// A rough world has no continuous collision against fixed bodies, so they can tunnel. While many
/// move in it, it takes half the solver's iterations.
enum class Accuracy : std::uint8_t { full, rough };

enum class PegId : std::uint32_t {};

/// One Box2D world: terrain, water, pieces, structures and joints, in pixels and seconds.
/// A reference to a body holds until that body is removed. Whatever moves a member of a structure
/// moves the whole of it.
class Space {
public:
    /// `materials` must outlive the space.
    Space(Terrain terrain, const Materials& materials, Accuracy accuracy = Accuracy::full,
          Hulls hulls = Hulls::thick);
    Space(Space&&) noexcept;
    Space& operator=(Space&&) noexcept;
    /// A Box2D world cannot be copied. So a copy holds the plain data, without pegs, and builds a
    /// world from it when it first needs one: with no contacts, and with every body awake.
    Space(const Space& other);
    Space& operator=(const Space& other);
    ~Space();

    const Body& add(Piece piece, Mobility mobility);
    /// Gives the body back, and wakes what touched it. Its joints go with it.
    Body remove(BodyId id);
    /// Replaces a body by those of its children that bear, which get the next ids. They take over
    /// its mobility, its place in a structure and the joints whose points they hold. Gives the body
    /// back.
    Body replace(BodyId id, std::span<const Piece> children);

    /// Makes structures of these bodies, and of the structures that they are in, wherever two share
    /// an edge. Momentum is kept. A fixed body goes on holding still for as long as it touches the
    /// terrain.
    void bond(std::span<const BodyId> ids);
    void set_anchoring(BodyId member, Anchoring anchoring);
    /// Makes a structure of each part that has been cut off, and lets those without an anchor fall.
    /// Until then, or until the next step, a structure that has lost members still counts as one.
    void regroup();

    JointId add_joint(const Joint& joint);
    /// Uses up an id, for a joint of the level's that holds nothing.
    void skip_joint();
    void remove_joint(JointId id);
    /// For its motor and its wear. Its ends must not be changed.
    [[nodiscard]] Joint& joint(JointId id);
    void set_ground(Cell cell, Ground ground);
    /// A small fixed disc, which counts as terrain.
    PegId add_peg(Vec2 centre, float radius);
    void remove_peg(PegId id);

    /// One tick. Gives each struck body's hardest impact.
    std::vector<Impact> step();

    [[nodiscard]] Destructible& destructible(BodyId id);
    /// Of a lone block.
    void set_mobility(BodyId id, Mobility mobility);
    void set_velocity(BodyId id, Vec2 velocity, float spin);
    /// `impulse` is in kg·px/s.
    void apply_impulse(BodyId id, Vec2 impulse, Vec2 point);
    /// For the next step. `force` is in kg·px/s².
    void apply_force(BodyId id, Vec2 force, Vec2 point, bool wake);
    void lock_rotation(BodyId id, bool locked);
    void teleport(BodyId id, Pose pose);
    /// Drops the body's contacts, whose impulses Box2D would keep applying after a squeeze.
    void relax(BodyId id);
    /// As `teleport`, but `previous` becomes where the body was, so that it is drawn moving.
    void move_to(BodyId id, Pose pose);
    /// Sends a steered body to `pose` during the next step.
    void steer(BodyId id, Pose pose);

    [[nodiscard]] const Bodies& bodies() const;
    /// Those that are not fixed, in the same order. It holds until the revision changes.
    [[nodiscard]] std::span<const Body* const> movable() const;
    /// Changes whenever a body comes, goes, is teleported or changes its mobility.
    [[nodiscard]] std::uint32_t revision() const;
    [[nodiscard]] const Structures& structures() const;
    [[nodiscard]] const Joints& joints() const;
    [[nodiscard]] const Body* find(BodyId id) const;
    /// The bodies that may overlap `area`, in the order in which they were added.
    [[nodiscard]] std::vector<const Body*> near(Rect area) const;
    /// The oldest body that holds the point, or null.
    [[nodiscard]] const Body* at(Vec2 point) const;
    /// The body's own id, or those of all its structure, in order.
    [[nodiscard]] std::span<const BodyId> moving_with(const Body& body) const;
    /// Of the body, or of its structure.
    [[nodiscard]] Bulk bulk_of(const Body& body) const;
    /// Whether a joint holds the body, or any of its structure.
    [[nodiscard]] bool is_jointed(const Body& body) const;
    /// Where the point is in the arena, with its block's angle. `blend` is 0 for before the last
    /// step.
    [[nodiscard]] Pose pose_of(const Attachment& attachment, float blend = 1) const;
    [[nodiscard]] float travel_of(const Joint& joint) const;
    /// The id that the next body will get.
    [[nodiscard]] BodyId next_id() const;
    [[nodiscard]] const Terrain& terrain() const;
    [[nodiscard]] const Material& material_of(const Piece& piece) const;
    /// Ticks since the body was added.
    [[nodiscard]] Tick age_of(const Body& body) const;
    /// True once it is wholly outside the arena.
    [[nodiscard]] bool has_left(const Body& body) const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace kladfall
