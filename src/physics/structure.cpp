#include "physics/structure.hpp"

#include <deque>
#include <unordered_map>

namespace kladfall {
namespace {

/// The px of a line just outside one edge of `a` that run through `b`.
float length_against(const Body& a, std::size_t edge, const Body& b) {
    constexpr float gap = 0.75F; // px: blocks at rest lie this close
    const Polygon& outline = a.world_outline;
    const Vec2 out = outward_normal(outline, edge) * gap;
    float shared = 0;
    for (const Polygon& part : b.convex_shapes()) {
        shared += length_inside(part, outline[edge] + out, next_corner(outline, edge) + out);
    }
    return shared;
}

bool edge_runs_along(const Body& a, const Body& b) {
    constexpr float least_length = 3;
    for (std::size_t i = 0; i < a.world_outline.size(); ++i) {
        if (length_against(a, i, b) >= least_length) {
            return true;
        }
    }
    return false;
}

/// Breadth-first searches that take turns, and merge where they meet.
class PartSearch {
public:
    PartSearch(const Bodies& bodies, std::span<const BodyId> seeds) : bodies_(bodies) {
        for (const BodyId seed : seeds) {
            if (bodies.contains(seed) && finders_.try_emplace(seed, searches_.size()).second) {
                running_.push_back(searches_.size());
                searches_.push_back({{seed}, {seed}, searches_.size()});
            }
        }
    }

    std::vector<std::vector<BodyId>> run() {
        std::vector<std::vector<BodyId>> parts;
        for (left_ = running_.size(); left_ > 1;) {
            for (const std::size_t index : running_) {
                Search& search = searches_[index];
                if (left_ > 1 && !search.open.empty() && !advance(index)) {
                    parts.push_back(std::move(search.found));
                    --left_;
                }
            }
            std::erase_if(running_,
                          [&](std::size_t index) { return searches_[index].open.empty(); });
        }
        return parts;
    }

private:
    struct Search {
        std::vector<BodyId> found;
        std::deque<BodyId> open;
        std::size_t merged_into = 0; ///< its own index while it runs
    };

    std::size_t survivor_of(std::size_t index) {
        while (searches_[index].merged_into != index) {
            index = searches_[index].merged_into =
                searches_[searches_[index].merged_into].merged_into;
        }
        return index;
    }

    void merge(Search& into, Search& other) {
        if (other.found.size() > into.found.size()) {
            std::swap(other.found, into.found);
            std::swap(other.open, into.open);
        }
        into.found.insert(into.found.end(), other.found.begin(), other.found.end());
        into.open.insert(into.open.end(), other.open.begin(), other.open.end());
        other = {.merged_into = into.merged_into};
        --left_;
    }

    /// Visits one member. False once the search has found all of its part.
    bool advance(std::size_t index) {
        Search& search = searches_[index];
        const Body& body = bodies_.at(search.open.front());
        search.open.pop_front();
        for (const BodyId next : body.neighbours()) {
            const auto [finder, fresh] = finders_.try_emplace(next, index);
            if (fresh) {
                search.found.push_back(next);
                search.open.push_back(next);
            } else if (const std::size_t other = survivor_of(finder->second); other != index) {
                merge(search, searches_[other]);
            }
        }
        return !search.open.empty();
    }

    const Bodies& bodies_;
    std::vector<Search> searches_;
    std::vector<std::size_t> running_;
    std::size_t left_ = 0; ///< searches that have neither ended nor merged
    std::unordered_map<BodyId, std::size_t> finders_;
};

} // namespace

void MassSums::count(const Fragment& fragment, Vec2 seat, int sign) {
    const double mass = sign * double{fragment.mass};
    const double x = seat.x;
    const double y = seat.y;
    area_ += sign * double{fragment.area};
    mass_ += mass;
    x_ += mass * x;
    y_ += mass * y;
    second_ += mass * (x * x + y * y + double{second_moment(fragment.outline)} / fragment.area);
}

bool share_an_edge(const Body& a, const Body& b) {
    return edge_runs_along(a, b) || edge_runs_along(b, a);
}

bool is_enclosed(const Bodies& bodies, const Body& member) {
    const Polygon& outline = member.world_outline;
    for (std::size_t i = 0; i < outline.size(); ++i) {
        float bare = length(next_corner(outline, i) - outline[i]);
        for (const BodyId other : member.neighbours()) {
            bare -= length_against(member, i, bodies.at(other));
        }
        if (bare > 1) {
            return false;
        }
    }
    return true;
}

std::vector<std::vector<BodyId>> parts_cut_off(const Bodies& bodies,
                                               std::span<const BodyId> seeds) {
    return PartSearch(bodies, seeds).run();
}

} // namespace kladfall
