#pragma once

#include "physics/body.hpp"

namespace kladfall {

/// How much there is of all that moves as one.
struct Bulk {
    float mass = 0; ///< kg
    float area = 0; ///< px²

    /// px: the side of a square of the same area.
    [[nodiscard]] float size() const { return std::sqrt(area); }
};

/// Running sums over a structure's members, in its frame, so that a cut need not visit them all.
class MassSums {
public:
    /// `sign` is 1 for a member that comes, and -1 for one that goes.
    void count(const Fragment& fragment, Vec2 seat, int sign);

    [[nodiscard]] Bulk bulk() const {
        return {static_cast<float>(mass_), static_cast<float>(area_)};
    }
    [[nodiscard]] Vec2 centre() const {
        return {static_cast<float>(x_ / mass_), static_cast<float>(y_ / mass_)};
    }
    /// kg·px², about the centre.
    [[nodiscard]] float inertia() const {
        return static_cast<float>(second_ - (x_ * x_ + y_ * y_) / mass_);
    }

private:
    double area_ = 0;
    double mass_ = 0;
    double x_ = 0;
    double y_ = 0;
    double second_ = 0;
};

/// Bonded blocks that move as one rigid body.
struct Structure {
    std::vector<BodyId> members; ///< in order
    Motion motion;               ///< of its frame
    MassSums sums;
    int anchors = 0; ///< the members that hold it still
    Mobility mobility = Mobility::free;
    bool upright = false; ///< its rotation is locked
    bool resting = false; ///< it did not move in the last step
    /// The members beside what has been cut out since `Space::regroup` last ran.
    std::vector<BodyId> cut;
};

using Structures = std::map<StructureId, Structure>;

/// Whether two blocks touch along a line, or overlap. A corner is not enough.
[[nodiscard]] bool share_an_edge(const Body& a, const Body& b);

/// Whether a member's neighbours lie against all of its outline.
[[nodiscard]] bool is_enclosed(const Bodies& bodies, const Body& member);

/// The connected parts among the members that can be reached from `seeds`, all but the last one to
/// be fully explored. It searches from all the seeds in turn and stops once one search is left, so
/// it costs what the smaller parts hold, or the way round a cut that parts nothing.
[[nodiscard]] std::vector<std::vector<BodyId>> parts_cut_off(const Bodies& bodies,
                                                             std::span<const BodyId> seeds);

} // namespace kladfall
