#pragma once

#include "script/replay.hpp"
#include "script/script_player.hpp"

namespace kladfall {

/// An earlier run of a level, played in a world of its own beside the present one.
class Ghost {
public:
    explicit Ghost(Replay replay)
        : replay_(std::move(replay)), world_(replay_.scenario.first_world()),
          player_(replay_.script) {
        note();
    }

    /// Its runner at that tick. Nothing while that is dead, and once its run is over.
    [[nodiscard]] std::optional<Walker> at(Tick tick) {
        while (!over_ && world_.tick < tick) {
            const std::optional<Inputs> inputs = player_.next(world_);
            step(world_, inputs.value_or(Inputs{}));
            over_ = !inputs;
            differs_ = differs_ || (inputs && !replay_.matches(world_));
            note();
        }
        return tick < std::ssize(track_) ? track_[tick] : std::nullopt;
    }

    /// True once the run has strayed from its record. The ghost plays on by the same buttons.
    [[nodiscard]] bool differs() const { return differs_; }

private:
    void note() {
        const bool shown = !over_ && !world_.runners.empty() && world_.runners[0].alive();
        track_.push_back(shown ? std::optional(world_.runners[0].walker) : std::nullopt);
    }

    Replay replay_;
    World world_;
    ScriptPlayer player_;
    std::vector<std::optional<Walker>> track_; ///< by tick, as a rewind asks for earlier ones
    bool over_ = false;
    bool differs_ = false;
};

} // namespace kladfall
