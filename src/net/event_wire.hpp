#pragma once

#include "sim/world.hpp"
#include <string>

namespace kladfall {

/// The events that are only seen and heard, and may be lost with their packet. Nothing for those
/// that a client makes for itself from the records and the log of blocks.
[[nodiscard]] std::optional<std::string> pack_event(const Event& event, const World& world);

/// Nothing if it tells of a block that the client does not have. It throws `Malformed`.
[[nodiscard]] std::optional<Event> unpack_event(std::string_view bytes, const World& world);

} // namespace kladfall
