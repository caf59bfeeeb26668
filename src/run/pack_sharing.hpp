#pragma once

// How a pack goes from a host to the clients that lack it.

#include "net/client.hpp"
#include "net/host.hpp"
#include "run/pack_store.hpp"

namespace kladfall {

/// Nothing for a level in no pack, in the game's own, or in one that breaks the rules for packs.
[[nodiscard]] std::optional<OfferedPack> offer_for(const Scenario& scenario);
[[nodiscard]] PackFinder finder_in(Folders folders);
[[nodiscard]] inline Manifest manifest_of(const PackOffer& offer) {
    return {offer.name, offer.author};
}
/// Refuses a zip that is not the pack that was offered, as it might replace another.
[[nodiscard]] Parsed<InstalledPack> install_offered(std::string_view zip, const PackOffer& offer,
                                                    const Catalog& installed,
                                                    const Folders& folders);

} // namespace kladfall
