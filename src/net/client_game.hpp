#pragma once

#include "game/game.hpp"
#include "net/mirror.hpp"
#include "net/predictor.hpp"

namespace kladfall {

/// One round as a client plays it: a world that the mirror keeps like the host's, with the client's
/// own player predicted on top. It knows no socket. Every function may throw `Malformed`.
class ClientGame {
public:
    /// `installed` must outlive it. `pack_folder` is where the player has the round's pack, if they
    /// do.
    ClientGame(const message::Round& round, const Catalog& installed,
               const EffectSettings& settings, const std::filesystem::path& pack_folder = {});

    void receive(const message::Snapshot& snapshot);
    void receive(message::BlockLog log) { mirror_.receive(std::move(log)); }
    /// One tick. Gives what the host must be sent.
    message::Moves step(Move move);

    [[nodiscard]] Game& game() { return game_; }

    [[nodiscard]] std::uint32_t seat() const { return round_.seat; }
    /// The host waits for its players before the first tick.
    [[nodiscard]] bool has_begun() const { return begun_; }

private:
    message::Round round_;
    std::optional<Catalog> pack_catalog_;
    Game game_;
    Mirror mirror_;
    Predictor predictor_;
    std::uint32_t newest_frame_ = 0;   ///< of the snapshots that have come
    std::uint32_t earlier_frames_ = 0; ///< a bit for each of the 32 before it
    bool begun_ = false;
};

} // namespace kladfall
