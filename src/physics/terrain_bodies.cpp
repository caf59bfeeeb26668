#include "physics/terrain_bodies.hpp"

#include "physics/hull.hpp"

namespace kladfall {
namespace {

b2Body* create_face(b2World& world, Face face) {
    const Vec2 along = normalised(face.to - face.from);
    const Vec2 inward = perpendicular(along);
    const Vec2 from = face.from + (inward + along) * skin;
    const Vec2 to = face.to + (inward - along) * skin;
    // The ghost vertices mark both ends as concave. At a convex corner, the next face keeps bodies
    // away from it.
    b2EdgeShape edge;
    edge.SetOneSided(to_metres(from + inward * tile_size), to_metres(from), to_metres(to),
                     to_metres(to + inward * tile_size));
    b2FixtureDef fixture;
    fixture.shape = &edge;
    fixture.friction = terrain_friction;
    const b2BodyDef definition;
    b2Body* body = world.CreateBody(&definition);
    body->CreateFixture(&fixture);
    return body;
}

} // namespace

TerrainBodies::TerrainBodies(b2World& world, Terrain terrain)
    : world_(&world), terrain_(std::move(terrain)), rows_(terrain_.height() + 1),
      columns_(terrain_.width() + 1) {
    for (int y = 0; y <= terrain_.height(); ++y) {
        update(rows_[y], faces_on_row(terrain_, y));
    }
    for (int x = 0; x <= terrain_.width(); ++x) {
        update(columns_[x], faces_on_column(terrain_, x));
    }
}

void TerrainBodies::set(Cell cell, Ground ground) {
    terrain_[cell] = ground;
    for (const int side : {0, 1}) {
        update(rows_[cell.y + side], faces_on_row(terrain_, cell.y + side));
        update(columns_[cell.x + side], faces_on_column(terrain_, cell.x + side));
    }
}

void TerrainBodies::update(Line& line, const std::vector<Face>& faces) {
    Line updated;
    for (const Face face : faces) {
        const auto kept = std::ranges::find(line, face, &FaceBody::face);
        if (kept == line.end()) {
            updated.push_back({face, create_face(*world_, face)});
        } else {
            updated.push_back(*kept);
            line.erase(kept);
        }
    }
    for (const FaceBody& stale : line) {
        world_->DestroyBody(stale.body);
    }
    line = std::move(updated);
}

} // namespace kladfall
