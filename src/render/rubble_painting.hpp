#pragma once

#include "effects/rubble/store.hpp"
#include "render/piece_painting.hpp"
#include <vector>

namespace kladfall {

/// A piece of rubble as one frame shows it.
struct RubbleView {
    RubbleId id{};
    std::uint32_t identity = 0;
    const Fragment* fragment = nullptr;
    Pose pose;
    Tick age = ticks_per_second;
    float opacity = 1;
};

/// Paints rubble. The finest pieces are most of it, and each keeps its picture as a stamp, so that
/// painting one touches neither its fragment nor its texture.
class RubblePainter {
public:
    /// Gives the piece's root if that has marks, on which its look then depends.
    std::optional<RootId> paint(Raster& target, Vec2 corner, const RubbleView& piece,
                                PiecePainter& pieces);

    /// Starts to fetch a piece's stamp from memory. Waiting for it takes longer than painting it.
    void prefetch(RubbleId id) const {
        if (RubbleStore::index(id) < kept_.size()) {
            __builtin_prefetch(&kept_[RubbleStore::index(id)].stamp);
            __builtin_prefetch(&kept_[RubbleStore::index(id)].root);
        }
    }

private:
    struct Kept {
        Stamp stamp;
        bool fits = false; ///< the piece into a stamp

        std::uint32_t identity = 0;
        RootId root{};
        std::uint64_t look = 0; ///< a signature of its marks and its age
    };

    std::vector<Kept> kept_; ///< by id
};

} // namespace kladfall
