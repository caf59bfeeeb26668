#pragma once

#include <enet/enet.h>
#include <span>

namespace kladfall {

/// Before any other call to ENet. Windows counts these, and lets go of them all as the process
/// ends.
inline void start_sockets() {
    static_cast<void>(enet_initialize()); // if it fails, so does the call that follows
}

/// By name, as its two fields are in another order on each system.
[[nodiscard]] inline ENetBuffer buffer_over(std::span<char> bytes) {
    ENetBuffer buffer{};
    buffer.data = bytes.data();
    buffer.dataLength = bytes.size();
    return buffer;
}

} // namespace kladfall
