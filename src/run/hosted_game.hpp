#pragma once

#include "base/files.hpp"
#include "net/host.hpp"
#include "run/attempt.hpp"
#include "run/pack_sharing.hpp"

#include <random>

namespace kladfall {

/// A level to host, with this seed or else a new one.
[[nodiscard]] inline Parsed<Scenario> load_round(const std::filesystem::path& file,
                                                 const Catalog& catalog,
                                                 std::optional<std::uint64_t> seed) {
    Parsed<Scenario> read = Scenario::from_file(file, catalog);
    if (!read.value) {
        return read;
    }
    std::size_t size = read.value->source.text.size();
    for (const auto& [which, source] : read.value->catalog->pack_data) {
        size += source.text.size();
    }
    if (size > max_level_text_bytes) {
        return {std::nullopt, {{file.string(), {}, "as text it is over 8 MiB, too large to send"}}};
    }
    read.value->seed = seed.value_or(std::random_device{}());
    return read;
}

/// The authoritative run of a network game, and the host that sends it to the clients.
class HostedGame {
public:
    /// It listens from now on, or throws. Each round waits until `quorum` players are there.
    HostedGame(HostOptions options, Scenario first, const EffectSettings& settings,
               std::size_t quorum = 1)
        : host(std::move(options), *first.catalog), quorum_(quorum) {
        begin(std::move(first), settings);
    }

    void begin(Scenario scenario, const EffectSettings& settings) {
        scenario.seed &= UINT32_MAX;
        attempt = std::make_shared<Attempt>(std::move(scenario), settings);
        attempt->game.viewer = 0;
        attempt->camera = Camera(attempt->game.world, 0);
        host.begin_round(attempt->scenario, attempt->game.world, offer_for(attempt->scenario));
    }

    /// True while it waits for more players.
    [[nodiscard]] bool waits() const {
        return host.roster().players.size() < (attempt->game.world.tick == 0 ? quorum_ : 1);
    }

    /// One frame, with the inputs of the player at this machine.
    void step(Inputs inputs) {
        host.listen();
        const World& world = attempt->game.world;
        const bool runs = !waits();
        if (runs) {
            host.add_moves(inputs);
            host.options().own_name ? attempt->step(inputs) : attempt->skip(inputs);
        }
        host.send_state(world, runs);
    }

    Host host;
    std::shared_ptr<Attempt> attempt;

private:
    std::size_t quorum_;
};

} // namespace kladfall
