#pragma once

#include "game/game.hpp"
#include "game/scenario.hpp"
#include "net/mirror.hpp"

namespace kladfall {

/// One round as a client plays it: the mirror, and its own runner and GBot, which answer at once.
/// Each snapshot sets those back to what the host has, and the moves that the host has not made
/// yet are made again on top. It knows no socket. Every function may throw `Malformed`.
class ClientGame {
public:
    /// `catalog` must outlive it.
    ClientGame(const message::Round& round, const Catalog& catalog, const EffectSettings& settings);

    void receive(const message::Snapshot& snapshot);
    void receive(message::BlockLog log) { mirror_.receive(std::move(log)); }
    /// One tick. Gives what the host must be sent.
    message::Moves step(Move move);

    [[nodiscard]] Game& game() { return game_; }
    [[nodiscard]] const std::string& level_text() const { return round_.level; }
    [[nodiscard]] std::uint32_t seat() const { return round_.seat; }
    /// The host waits for its players before the first tick.
    [[nodiscard]] bool has_begun() const { return begun_; }

private:
    void predict(Move move);
    void predict_shot(Runner& runner);
    void reconcile();

    message::Round round_;
    Game game_;
    Mirror mirror_;
    std::uint32_t newest_frame_ = 0;
    std::uint32_t earlier_frames_ = 0;
    std::uint32_t moves_made_ = 0; ///< by the host
    std::deque<Move> pending_;
    std::string own_runner_; ///< the host's newest records, until they are used
    std::string own_gbot_;
    std::optional<Tick> last_shot_;
    Tick reloading_ = 0;
    bool begun_ = false;
};

} // namespace kladfall
