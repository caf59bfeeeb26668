#pragma once

#include "physics/space.hpp"

namespace kladfall {

/// The bearing blocks as the rubble world meets them: they push rubble, and feel nothing back.
class StandIns {
public:
    /// Before the rubble's step: sends each to where its block now is.
    void steer(Space& rubble, const Space& bearing);
    /// After it: adds and removes stand-ins as blocks have come and gone.
    void match(Space& rubble, const Space& bearing);

    /// From each bearing block to its stand-in.
    [[nodiscard]] const std::map<BodyId, BodyId>& all() const { return stand_ins_; }

private:
    std::map<BodyId, BodyId> stand_ins_;
    BodyId first_unseen_{};
};

} // namespace kladfall
