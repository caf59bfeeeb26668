#include "sim/blocks/blocks.hpp"

#include "base/sweep.hpp"
#include "physics/split.hpp"
#include "sim/blocks/anchors.hpp"

namespace kladfall {
namespace {

std::vector<Piece> level_pieces(const Level& level, const Materials& materials, bool bearing) {
    std::vector<Piece> pieces;
    std::uint32_t root = 0;
    for (const BlockSpec& spec : level.blocks) {
        Piece piece = make_piece(spec, materials[spec.material], RootId{root++});
        if (piece.fragment.bears() == bearing) {
            pieces.push_back(std::move(piece));
        }
    }
    return pieces;
}

} // namespace

std::vector<Piece> initial_rubble(const Level& level, const Materials& materials) {
    return level_pieces(level, materials, false);
}

Blocks::Blocks(const Level& level, const Terrain& terrain, const Materials& materials)
    : space_(terrain, materials) {
    for (Piece& piece : level_pieces(level, materials, true)) {
        const bool anchored = space_.material_of(piece).anchored;
        space_.add(std::move(piece), anchored ? Mobility::fixed : Mobility::free);
    }
}

void Blocks::step(Events& events) {
    release_loose_anchors(space_, loosened_);
    loosened_.clear();
    pushing_.guide(space_);

    const std::vector<Impact> impacts = space_.step();
    for (const Impact& impact : impacts) {
        suffer(impact, events);
    }

    std::vector<BodyId> gone;
    for (const auto& [id, body] : space_.bodies()) {
        if (body.awake && space_.has_left(body)) {
            gone.push_back(id);
        }
    }
    for (const BodyId id : gone) {
        events.emplace_back(event::BlockLeft{space_.remove(id)});
    }
}

void Blocks::suffer(const Impact& impact, Events& events) {
    const Body& body = *space_.find(impact.body);
    const float strain = impact.energy / space_.material_of(body).energy_threshold;
    events.emplace_back(
        event::BlockStruck{body, impact.point, impact.normal, impact.speed, strain, !impact.other});
    if (strain > 1) {
        if (impact.unchecked) {
            space_.set_velocity(body.id, impact.unchecked->velocity, impact.unchecked->spin);
        }
        shatter(body.id, impact.point, BreakCause::impact, events);
    }
}

void Blocks::set_solid(Cell cell, bool solid) {
    space_.set_ground(cell, solid ? Ground::solid : Ground::open);
    loosened_.push_back(cell.rect());
}

void Blocks::shatter(BodyId id, Vec2 point, BreakCause cause, Events& events) {
    if (space_.find(id) == nullptr) {
        return;
    }
    const Body parent = space_.remove(id);
    if (parent.mobility == Mobility::fixed) {
        loosened_.push_back(bounds(parent.world_outline));
    }
    std::vector<Piece> children = split(parent);
    for (const Piece& child : children) {
        if (child.fragment.bears()) {
            space_.add(child, parent.mobility);
        }
    }
    events.emplace_back(event::BlockBroke{parent, std::move(children), point, cause});
}

void Blocks::clear(Rect area, Events& events) {
    for (bool found = true; found;) {
        found = false;
        for (const Body* body : space_.near(area)) {
            if (overlaps(area, body->world_outline, 0)) {
                shatter(body->id, area.centre(), BreakCause::forced, events);
                found = true;
            }
        }
    }
}

} // namespace kladfall
