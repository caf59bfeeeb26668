#include "script/footwork.hpp"

#include <map>
#include <set>
#include <tuple>

namespace kladfall {
namespace {

class StrideSearch {
public:
    StrideSearch(const World& world, Cell goal) : world_(world), goal_(goal) {}

    std::vector<Stride> from(const Walker& start) {
        constexpr std::size_t most_nodes = 3000;
        constexpr std::array<Buttons, 4> choices{
            {{.left = true}, {.right = true}, {.up = true}, {.down = true}}};
        add({start});
        while (!open_.empty() && nodes_.size() < most_nodes) {
            const std::size_t index = open_.extract(open_.begin()).mapped();
            const Node here = nodes_[index];
            if (index > 0 && here.walker.cell() == goal_) {
                return strides_to(index);
            }
            for (const Buttons buttons : choices) {
                if (Node next{here.walker, buttons, index, here.strides + 1};
                    stride(next.walker, buttons)) {
                    add(next);
                }
            }
        }
        return {};
    }

private:
    struct Node {
        Walker walker;
        Buttons buttons; ///< that led here
        std::size_t parent = 0;
        int strides = 0;
    };

    /// False if it ends in a death, or in an exit that is not the goal.
    bool stride(Walker& walker, Buttons buttons) const {
        const Arena& arena = world_.arena;
        for (int tick = 0; tick < Stride::ticks; ++tick) {
            move(walker, buttons, gait_of(world_, ActorKind::runner), world_.obstacles());
            const Cell cell = cell_at(walker.centre());
            if (arena.drowns(cell) || !arena.tiles().contains(cell) ||
                (arena.tile(cell) == Tile::exit && cell != goal_)) {
                return false;
            }
        }
        return true;
    }

    void add(const Node& node) {
        constexpr float grain = 4; // px: places nearer than this count as one
        constexpr float stride_length = 10;
        const Walker& walker = node.walker;
        if (seen_
                .emplace(floor_to_int(walker.feet.x / grain), floor_to_int(walker.feet.y / grain),
                         walker.stance)
                .second) {
            open_.emplace(static_cast<float>(node.strides) +
                              length(goal_.centre() - walker.centre()) / stride_length,
                          nodes_.size());
            nodes_.push_back(node);
        }
    }

    [[nodiscard]] std::vector<Stride> strides_to(std::size_t index) const {
        std::vector<Stride> strides;
        for (; index > 0; index = nodes_[index].parent) {
            strides.push_back({nodes_[nodes_[index].parent].walker.feet, nodes_[index].buttons});
        }
        return strides;
    }

    const World& world_;
    Cell goal_;
    std::vector<Node> nodes_;
    std::multimap<float, std::size_t> open_;
    std::set<std::tuple<int, int, Stance>> seen_;
};

} // namespace

std::vector<Stride> plan_strides(const World& world, const Runner& runner, Cell goal) {
    return StrideSearch(world, goal).from(runner.walker);
}

} // namespace kladfall
