#pragma once

#include "physics/impact_listener.hpp"
#include "physics/space.hpp"
#include "physics/terrain_bodies.hpp"

#include <unordered_map>

namespace kladfall {

/// Box2D's side of a `Space`, for this folder only. It is built from the space's plain data, points
/// into it, and writes the results of each step back. A lone block is one Box2D body, and so is a
/// whole structure, with fixtures for each member that is not enclosed.
class Box2dEngine {
public:
    Box2dEngine(const Terrain& ground, const Materials& materials, Accuracy accuracy, Hulls hulls);

    /// These two take a lone block, or a member of a structure that is here. A member's change
    /// takes full effect with `update_structure`.
    void add(Body& body);
    void remove(const Body& body);
    /// Of a lone block.
    void set_mobility(const Body& body, Mobility mobility);

    void add_structure(StructureId id, Structure& structure, Bodies& bodies);
    void remove_structure(StructureId id);
    /// After its members, its mobility or its lock have changed.
    void update_structure(StructureId id);
    /// True if so many members have gone that making it anew is quicker than `update_structure`.
    [[nodiscard]] bool is_worn_out(StructureId id) const;

    /// Runs `change` on the handle of all that moves with a body, and keeps the plain data true.
    template <typename Change>
    void edit(const Body& body, Change change) {
        change(handle_of(body));
        if (body.member) {
            refresh(frames_.at(body.member->structure));
        } else {
            refresh(handle_of(body));
        }
    }
    [[nodiscard]] b2Body& handle_of(const Body& body) const;

    /// The next step makes it anew, if the space still has it.
    void drop_joint(JointId id);

    PegId add_peg(PegId id, Vec2 centre, float radius);
    void remove_peg(PegId id);
    void set_ground(Cell cell, Ground ground) { terrain_.set(cell, ground); }

    std::vector<Impact> step(const Bodies& bodies, Joints& joints);
    [[nodiscard]] std::vector<const Body*> near(Rect area) const;

private:
    struct Seated {
        Body* body = nullptr;
        Pose seat;
        std::vector<b2Fixture*> fixtures;
        std::optional<int> proxy; ///< in the frame's tree, in place of those
    };
    struct Frame {
        b2Body* handle = nullptr;
        Structure* structure = nullptr;
        std::map<BodyId, Seated> members;
        std::unique_ptr<b2DynamicTree>
            enclosed; ///< finds those members; it is in the frame, so it never moves
        std::vector<b2Fixture*> gone; ///< of members that have left, until `update_structure`
    };

    static void refresh(b2Body& handle);
    static void refresh(Frame& frame);
    static void seat(Frame& frame, Body& body);
    void destroy(b2Body& handle);
    void float_on_water(const Body& body, b2Body& handle) const;

    // These are in engine_joints.cpp.
    void prepare_joints(const Bodies& bodies, const Joints& joints);
    b2Joint* create_joint(const Bodies& bodies, const Joint& joint);
    void measure_loads(Joints& joints) const;

    const Materials* materials_;
    Accuracy accuracy_;
    bool has_water_ = false;
    Hulls hulls_;
    ImpactListener listener_;
    b2World world_;
    TerrainBodies terrain_;
    std::unordered_map<BodyId, b2Body*> handles_; ///< of lone blocks
    std::map<BodyId, b2Body*> movers_;            ///< those of them that are not fixed
    std::map<StructureId, Frame> frames_;
    std::unordered_map<PegId, b2Body*> pegs_;
    std::map<JointId, b2Joint*> joints_;
    b2Body* back_wall_ = nullptr; ///< made for the first joint that needs it
};

} // namespace kladfall
