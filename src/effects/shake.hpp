#pragma once

#include "sim/events.hpp"

namespace kladfall {

/// How hard the picture shakes. The hardest recent blow counts, so a collapse does not add up.
class Shake {
public:
    [[nodiscard]] float amplitude() const { return amplitude_; } ///< px

    void step() { amplitude_ = amplitude_ > 0.3F ? amplitude_ * 0.85F : 0; }

    void on(const event::BrickChipped& /*chip*/) { jolt(1); }
    void on(const event::BrickClosed& /*brick*/) { jolt(1.5F); }
    void on(const event::BlockStruck& hit) { jolt(hit.speed * hit.block.fragment.size() / 4000); }
    void on(const event::Destroyed& thing) {
        jolt(thing.block() != nullptr ? thing.block()->parent.fragment.size() / 32 : 2);
    }

    void on(const event::Blasted& /*blast*/) { jolt(6); }
    void on(const event::EntityHurt& /*hurt*/) { jolt(2.5F); }
    void on(const event::EntityDestroyed& thing) { jolt(thing.machine ? 4.0F : 0); }
    void on(const event::ActorDied& death) { jolt(death.kind == ActorKind::runner ? 5.0F : 3.0F); }

private:
    void jolt(float px) { amplitude_ = std::clamp(px, amplitude_, 6.0F); }

    float amplitude_ = 0;
};

} // namespace kladfall
