#pragma once

#include "content/decal_styles.hpp"

namespace kladfall {

/// Writes what differs between `before` and `after` into the assets' decals.toml, and nothing else:
/// its comments stay, and so does what someone else has changed in it meanwhile.
/// Gives the faults that kept it from doing so.
[[nodiscard]] std::vector<Diagnostic> save_decal_styles(const std::filesystem::path& assets,
                                                        const DecalStyles& before,
                                                        const DecalStyles& after);

/// What the file would hold after such a save, which is not made.
[[nodiscard]] std::optional<DecalStyles> as_if_saved(const std::filesystem::path& assets,
                                                     const DecalStyles& before,
                                                     const DecalStyles& after);

} // namespace kladfall
