#pragma once

#include "sim/world.hpp"
#include <string>

namespace kladfall {

/// An event as bytes, which may be lost with their packet. Nothing for a kind that a client raises
/// itself, from the records and the log of blocks.
[[nodiscard]] std::optional<std::string> pack_event(Event event, const World& world);

/// The runner whose client predicts this event, and so is not sent it.
[[nodiscard]] std::optional<ActorId> predictor_of(const Event& event);

/// Nothing if it is about a block that the client does not have. It throws `Malformed`.
[[nodiscard]] std::optional<Event> unpack_event(std::string_view bytes, const World& world);

} // namespace kladfall
