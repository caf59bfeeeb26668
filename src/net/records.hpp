#pragma once

#include "net/wire.hpp"
#include "sim/world.hpp"
#include <map>

namespace kladfall {

/// Names one replicated thing. Its record is its state, as bytes.
struct RecordKey {
    enum Kind : std::uint8_t {
        outcome,
        runner,
        gbot,
        guard,
        brick,
        openable,
        circuit,
        entity,
        find,
        joint,
        block
    };

    Kind kind = outcome;
    std::uint32_t index = 0;

    auto operator<=>(const RecordKey&) const = default;

    /// That player's runner or GBot, which their client predicts.
    [[nodiscard]] bool belongs_to(std::uint32_t seat) const {
        return index == seat && (kind == runner || kind == gbot);
    }
};

[[nodiscard]] inline RecordKey key_of(EntityId id) {
    return {RecordKey::entity, static_cast<std::uint32_t>(id)};
}

/// Each thing's state as bytes. A brick that is whole and a door that is shut have none.
using Records = std::map<RecordKey, std::string>;

[[nodiscard]] Records records_of(const World& world);

/// Only the first member of a structure has its pose sent, which places all the others.
struct BlockState {
    std::optional<Pose> pose;
    float health = 1; ///< a share
};

// These read one record over what they are given, and throw `Malformed`.
void read_outcome(std::string_view bytes, World& world);
/// For a runner, a guard, a GBot, a brick, a circuit, a find, a joint or a `BlockState`; or an
/// entity with the cast.
template <typename T, typename... Context>
void read_record(std::string_view bytes, T& thing, const Context&... context);

} // namespace kladfall
