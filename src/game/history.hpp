#pragma once

#include "sim/world.hpp"

#include <memory>

namespace kladfall {

/// Something that a player may want to go back to, for the timeline.
struct Landmark {
    enum class Kind : std::uint8_t { death, key, big_break };

    Tick tick = 0;
    Kind kind = Kind::death;
};

/// Copies of the world over a whole run, to rewind to. Going back costs one copy, however long the
/// run has been. Once the budget is spent, the older copies are kept ever more sparsely.
class History {
public:
    static constexpr std::size_t usual_budget = 120'000'000; ///< bytes

    explicit History(std::size_t budget = usual_budget) : budget_(budget) {}

    /// Once before the first tick, and after each.
    void remember(const World& world);
    /// The latest copy from `tick` or before, or else the oldest.
    [[nodiscard]] const World& at_or_before(Tick tick) const;
    /// The same, but it forgets all that came after that copy.
    [[nodiscard]] const World& recall(Tick tick);

    /// The tick of the oldest copy.
    [[nodiscard]] Tick reach() const { return copies_.empty() ? 0 : copies_.front().tick; }
    [[nodiscard]] const std::vector<Landmark>& landmarks() const { return landmarks_; }
    /// An estimate of what the copies take.
    [[nodiscard]] std::size_t bytes() const { return bytes_; }

private:
    struct Copy {
        Tick tick = 0;
        std::size_t bytes = 0;
        std::unique_ptr<const World> world;
    };

    void note_landmarks(const World& world);
    void drop_the_least_missed();

    std::size_t budget_;
    std::size_t bytes_ = 0;
    std::vector<Copy> copies_;
    std::vector<Landmark> landmarks_;
};

} // namespace kladfall
