#pragma once

#include "solver/prospect.hpp"
#include "ui/page.hpp"
#include "ui/prompts.hpp"

namespace kladfall {

/// Notices when a player may need a way out, and offers them rewind and restart.
class Lookout {
public:
    enum class Offer : std::uint8_t { none, quiet, needs_a_death, stuck };

    /// After each tick. `acted` says whether the player pressed anything for it.
    void watch(const World& world, bool acted);

    [[nodiscard]] Offer offer() const;
    void draw(const Page& page, const Prompts& prompts) const;

private:
    Prospect prospect_ = Prospect::unknown;
    int next_look_ = 0;    ///< ticks from now
    int still_for_ = 0;    ///< ticks
    int mourning_for_ = 0; ///< ticks for which a death is still fresh
};

} // namespace kladfall
