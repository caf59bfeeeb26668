#pragma once

#include "base/vec2.hpp"
#include <memory>

namespace kladfall {

/// Box2D with nothing of ours around it, and continuous collision off: the baseline of benchmarks.
class PlainWorld {
public:
    /// An open pit of this many px, with its top left at the origin.
    explicit PlainWorld(Vec2 pit);
    PlainWorld(const PlainWorld&) = delete;
    PlainWorld(PlainWorld&&) = delete;
    PlainWorld& operator=(const PlainWorld&) = delete;
    PlainWorld& operator=(PlainWorld&&) = delete;
    ~PlainWorld();

    void add_box(Pose pose, float side);
    void step();

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace kladfall
