#pragma once

#include "physics/space.hpp"
#include "sim/events.hpp"

#include <optional>

namespace kladfall {

// Which blocks take a joint, a find or a mount, and who has it once they have split.

/// px from its block at which an enemy can still be mounted on it.
inline constexpr float mounting_reach = 0.75F * tile_size;

/// The block that a point lies deepest in, or failing that within `reach` px of. Null for none.
[[nodiscard]] const Body* block_holding(const Space& space, Vec2 point,
                                        float reach = attaching_slack);

/// The joint between the blocks at the spec's points. Absent if it would hold nothing.
[[nodiscard]] std::optional<Joint> joint_for(const Space& space, const JointSpec& spec);

/// A point of a block, after the splits among `events`. Absent once it is in rubble or has left.
[[nodiscard]] std::optional<Attachment> after_splits(const Space& space, Attachment attachment,
                                                     const Events& events);

} // namespace kladfall
