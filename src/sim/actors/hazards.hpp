#pragma once

namespace kladfall {

struct World;

/// After the blocks have moved: carries actors that stand on them, shoves those in their way,
/// and crushes those that have nowhere to go.
void yield_to_blocks(World& world);

/// Water, and the drop below the map.
void apply_hazards(World& world);

} // namespace kladfall
