#include "script/order_words.hpp"
#include "base/text.hpp"

#include <fmt/format.h>

namespace kladfall {

Pixels read_pixels(Words& words) {
    constexpr int farthest = max_map_side * tile_px;
    const int x = words.integer("an x in pixels", {-farthest, farthest});
    return {x, words.integer("a y in pixels", {-farthest, farthest})};
}

order::Place read_place(Words& words) {
    order::Place place{words.word("a material")};
    place.shape = static_cast<Shape>(words.choice("a shape", shape_names));
    place.size = words.integer("a size in pixels", order::sizes);
    place.at = read_pixels(words);
    place.angle = words.at_number() ? words.integer("an angle in degrees", {-360, 360}) : 0;
    return place;
}

order::Destroy read_destroy(Words& words) {
    order::Destroy destroy{read_pixels(words)};
    destroy.force = words.at_number() ? words.integer("a force", {0, 100}) : destroy.force;
    return destroy;
}

order::Bond read_bond(Words& words) {
    const Pixels from = read_pixels(words);
    return {from, read_pixels(words)};
}

order::Join read_join(JointKind kind, Words& words) {
    const Pixels at = read_pixels(words);
    return {kind, at, is_flexible(kind) ? read_pixels(words) : at};
}

std::string order_words(const Order& order) {
    if (const auto* bond = std::get_if<order::Bond>(&order)) {
        return fmt::format("bond {} {} {} {}", bond->from.x, bond->from.y, bond->to.x, bond->to.y);
    }
    if (const auto* join = std::get_if<order::Join>(&order)) {
        return is_flexible(join->kind)
                   ? fmt::format("{} {} {} {} {}", name_of(join->kind, joint_kind_names),
                                 join->at.x, join->at.y, join->to.x, join->to.y)
                   : fmt::format("pin {} {}", join->at.x, join->at.y);
    }
    if (const auto* place = std::get_if<order::Place>(&order)) {
        return fmt::format("place {} {} {} {} {} {}", place->material,
                           name_of(place->shape, shape_names), place->size, place->at.x,
                           place->at.y, place->angle);
    }
    if (const auto* destroy = std::get_if<order::Destroy>(&order)) {
        return fmt::format("destroy {} {} {}", destroy->at.x, destroy->at.y, destroy->force);
    }
    const Pixels at = std::get<order::Detonate>(order).at;
    return fmt::format("blast {} {}", at.x, at.y);
}

} // namespace kladfall
