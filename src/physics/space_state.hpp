#pragma once

#include "physics/engine.hpp"

#include <set>

namespace kladfall {

/// The plain data of a space, which is all that a copy holds.
struct SpaceData {
    Terrain terrain;
    const Materials* materials = nullptr;
    Accuracy accuracy = Accuracy::full;
    Hulls hulls = Hulls::thick;
    Bodies bodies;
    Structures structures;
    Joints joints;
    std::set<StructureId> changed; ///< since the last `regroup`
    std::uint32_t next_id = 0;
    std::uint32_t next_structure = 0;
    std::uint32_t next_joint = 0;
    Tick steps = 0;
    std::uint32_t revision = 0;
};

/// For this folder only.
struct Space::State : SpaceData {
    /// Call it before changing the plain data, as it may be built from that.
    Box2dEngine& engine();
    /// A body that Box2D does not have yet.
    Body& create(Piece piece, Mobility mobility);

    /// Box2D makes them anew in the next step, on the bodies that they are on by then.
    void drop_joints_of(const Body& body);

    // These are in space_structures.cpp.
    /// These two add a member to a structure's sums, and take one out of them and out of Box2D.
    void enrol(Body& body, StructureId id);
    void strike_off(Body& body);
    /// Makes a structure of members that Box2D does not have. Their seats are in a frame that has
    /// this motion.
    void found(StructureId id, std::vector<BodyId> members, const Motion& motion);
    /// By its anchors.
    void set_mobility(Structure& structure);
    void seat_children(Body& parent, std::span<const Piece> children);
    void cut_out(Body& body);
    void regroup(StructureId id);

    std::unique_ptr<Box2dEngine> built;
    std::vector<const Body*> movable;
    std::optional<std::uint32_t> movable_revision; ///< for which that list was made
};

} // namespace kladfall
