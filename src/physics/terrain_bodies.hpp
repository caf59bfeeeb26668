#pragma once

#include "physics/box2d_units.hpp"
#include "physics/terrain.hpp"

namespace kladfall {

/// The terrain inside a Box2D world, which owns the bodies. Each face is a body of its own, as a
/// new contact scans all the contacts of its body.
class TerrainBodies {
public:
    TerrainBodies(b2World& world, Terrain terrain);

    [[nodiscard]] const Terrain& terrain() const { return terrain_; }
    /// Replaces only the faces that change, so that what rests on the others sleeps on.
    void set(Cell cell, Ground ground);

private:
    struct FaceBody {
        Face face;
        b2Body* body = nullptr;
    };
    using Line = std::vector<FaceBody>;

    void update(Line& line, const std::vector<Face>& faces);

    b2World* world_;
    Terrain terrain_;
    std::vector<Line> rows_;
    std::vector<Line> columns_;
};

} // namespace kladfall
