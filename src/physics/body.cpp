#include "physics/body.hpp"

namespace kladfall {

std::optional<Attachment> hand_down(Vec2 point, const Fragment& parent,
                                    std::span<const Piece> children, BodyId first_child) {
    std::optional<Attachment> heir;
    // A point on a cut goes to a child that bears, if one side has one.
    float nearest =
        (contains(parent.outline, point) ? 0 : distance_to_outline(parent.outline, point)) + 0.05F;
    auto id = static_cast<std::uint32_t>(first_child);
    for (const Piece& child : children) {
        const Fragment& part = child.fragment;
        if (!part.bears()) {
            continue;
        }
        const Vec2 local = point - part.offset_in(parent);
        const float distance =
            contains(part.outline, local) ? 0 : distance_to_outline(part.outline, local);
        if (distance < nearest) {
            nearest = distance;
            heir = {BodyId{id}, local};
        }
        ++id;
    }
    return heir;
}

} // namespace kladfall
