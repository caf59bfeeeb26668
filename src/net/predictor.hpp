#pragma once

#include "net/messages.hpp"

#include <deque>
#include <set>

namespace kladfall {

/// Makes a client's own runner and GBot answer at once. On every tick it sets them back to the
/// host's newest records, and makes the moves that the host has not made yet again, with the host's
/// own `step_runner` and `step_gbot`. Every function may throw `Malformed`.
class Predictor {
public:
    /// `world` must outlive it.
    Predictor(World& world, std::uint32_t seat);

    void receive(const message::Snapshot& snapshot, bool newest);
    /// Once a tick, after the mirror. With no move it only applies the host's corrections.
    void step(std::optional<Move> move);

    /// How many moves the host has made, and those that it has yet to make.
    [[nodiscard]] std::uint32_t moves_made() const { return moves_made_; }
    [[nodiscard]] const std::deque<Move>& pending() const { return pending_; }

private:
    using Shot = std::pair<EntityId, int>; ///< the shooter, and the shot's number

    void restore(Runner* runner, Gbot* gbot);
    void close_mispredicted_doors();
    /// Drops those of the events from `first` on that an earlier tick has raised already.
    void drop_repeats(std::ptrdiff_t first, bool new_move);
    void show_shots_once(Runner& runner);

    World* world_;
    std::uint32_t seat_;
    Records records_; ///< of the newest snapshot
    Tick host_tick_ = 0;
    std::uint32_t moves_made_ = 0;
    std::deque<Move> pending_;
    /// The doors that only prediction has opened, by index, each with `moves_made` once it is due.
    std::map<std::uint32_t, std::uint32_t> doors_;
    std::set<std::uint32_t> confirmed_; ///< the doors and chests that the host has sent as open
    std::uint32_t host_opened_ = 0;     ///< how many are open on the host
    Shot shown_shot_;
    std::optional<Tick> shown_at_;
};

} // namespace kladfall
