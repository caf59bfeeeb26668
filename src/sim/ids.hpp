#pragma once

#include <cstdint>

namespace kladfall {

/// Runners count from 0, and guards on from `max_runners`.
enum class ActorId : std::uint32_t {};
/// Never reused within one world.
enum class EntityId : std::uint32_t {};

enum class ActorKind : std::uint8_t { runner, guard };
enum class Death : std::uint8_t { drowned, caught, crushed, walled_in, fell, blasted, shot };

} // namespace kladfall
