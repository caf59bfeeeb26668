#include "app/commands.hpp"
#include "app/main_loop.hpp"
#include "app/state_json.hpp"
#include "base/text.hpp"
#include "run/hosted_game.hpp"
#include "run/pack_sharing.hpp"
#include "screens/shell.hpp"
#include "script/expectation.hpp"
#include <chrono>
#include <fmt/format.h>
#include <thread>

namespace kladfall {
namespace {

/// Sixty ticks a second without a display. After a stall it goes on, and does not catch up.
class TickTimer {
public:
    void wait() {
        constexpr std::chrono::nanoseconds tick{1'000'000'000 / ticks_per_second};
        next_ = std::max(next_ + tick, std::chrono::steady_clock::now() - 5 * tick);
        std::this_thread::sleep_until(next_);
    }

private:
    std::chrono::steady_clock::time_point next_ = std::chrono::steady_clock::now();
};

std::optional<Address> address_in(const NetOptions& options) {
    const std::optional<Address> address = options.address.empty()
                                               ? Address{0, options.port}
                                               : Address::parse(options.address, options.port);
    if (!address) {
        fmt::print(stderr,
                   "kladfall: {} is no address that can be found; write it as 192.168.1.5 or "
                   "castle:47587\n",
                   in_quotes(options.address));
    }
    return address;
}

std::optional<Scenario> round_in(const std::filesystem::path& file, const Catalog& catalog,
                                 const NetOptions& options) {
    Parsed<Scenario> read = load_round(file, catalog, options.seed);
    print(read.diagnostics);
    return std::move(read.value);
}

/// After a win it goes on to the campaign's next level, and else plays the same again.
ExitStatus serve(const Installation& files, const Library& library, const NetOptions& options,
                 HostedGame& game) {
    constexpr int interval = 4 * ticks_per_second;
    fmt::print(stderr, "listening on port {}{}\n", game.host.port(),
               options.code.empty() ? ", with no join code" : "");
    TickTimer timer;
    for (int over_for = 0;; timer.wait()) {
        game.step({});
        for (const std::string& news : game.host.take_messages()) {
            fmt::print(stderr, "{}\n", news);
        }
        const Attempt& attempt = *game.attempt;
        const Outcome outcome = attempt.game.world.outcome;
        over_for = outcome == Outcome::playing ? 0 : over_for + 1;
        if (over_for < interval && (over_for == 0 || !game.host.roster().players.empty())) {
            continue;
        }
        fmt::print(stderr, "{} at tick {}\n", outcome_name(outcome), attempt.game.world.tick);
        if (options.once) {
            return conclude(attempt, {.json = options.json});
        }
        const ListedLevel* next =
            outcome == Outcome::won ? library.after(attempt.scenario.source.file) : nullptr;
        game.begin(round_in(next != nullptr ? next->file
                                            : std::filesystem::path(attempt.scenario.source.file),
                            files.catalog, options)
                       .value_or(attempt.scenario),
                   {});
    }
}

/// With nobody to ask, it installs the host's pack only if the command line said so.
class PackErrand {
public:
    PackErrand(const Installation& files, bool wanted) : files_(files), wanted_(wanted) {}

    void follow(Client& client) {
        const std::optional<PackOffer>& offer = client.offer();
        if (!offer) {
            return;
        }
        if (std::exchange(told_, offer->digest) != offer->digest) {
            fmt::print(stderr, "the host plays the pack {}, which you lack; {}\n",
                       credit_of(manifest_of(*offer)),
                       wanted_ ? "fetching it" : "--get-pack would install it");
            if (wanted_) {
                client.fetch_pack();
            }
        }
        if (const std::optional<std::string> zip = client.take_pack()) {
            const Parsed<InstalledPack> done =
                install_offered(*zip, *offer, files_.catalog, Folders::from_environment());
            print(done.diagnostics);
            fmt::print(stderr, "{}\n", done.value ? describe(*done.value) : "It is not installed");
        }
    }

private:
    const Installation& files_;
    bool wanted_;
    std::optional<std::uint64_t> told_;
};

/// Plays a script as a client, until a second after the level has ended.
ExitStatus play_scripted(Client& client, const Script& script, PackErrand errand, bool json) {
    constexpr int settling = ticks_per_second;
    std::shared_ptr<ClientGame> round_game;
    std::optional<ScriptPlayer> player;
    TickTimer timer;
    for (int over_for = 0;
         !client.disconnected() && over_for < settling && (!player || !player->failure());
         timer.wait()) {
        if (!round_game && client.round_game()) {
            round_game = client.round_game();
            player.emplace(script, round_game->seat(), 2 * ticks_per_second);
        }
        errand.follow(client);
        // The script waits for a download, which would else end with the level.
        const Inputs inputs = player && round_game->has_begun() && !client.fetched_share()
                                  ? player->next(round_game->game().world).value_or(Inputs{})
                                  : Inputs{};
        // A hold is written for the first player, and the autopilot steers the client's own seat.
        const std::size_t own =
            round_game && inputs.runners[0] == Buttons{} && inputs.gbots[0] == Pixels{}
                ? round_game->seat()
                : 0;
        client.step({inputs.runners.at(own), inputs.gbots.at(own)},
                    {.size = limits_for(default_detail)});
        over_for += round_game && round_game->game().world.outcome != Outcome::playing ? 1 : 0;
    }
    const bool ended = round_game && round_game->game().world.outcome != Outcome::playing;
    if (const std::optional<Disconnect> why = client.disconnected(); why && !ended) {
        fmt::print(stderr, "{}\n", describe(*why));
    }
    const std::optional<Diagnostic> failure = player ? player->failure() : std::nullopt;
    if (failure) {
        print({&*failure, 1});
    }
    if (round_game && json) {
        fmt::print("{}\n", client_json(round_game->game(), client.peak_bytes_a_second()));
    }
    return ended && !failure ? ExitStatus::success : ExitStatus::failure;
}

} // namespace

ExitStatus host_command(Installation& installation, const NetOptions& options) {
    Library library(installation, {});
    library.include_pack_of(options.level);
    const std::vector<ListedLevel> campaign = library.campaign();
    const std::filesystem::path file =
        options.level.empty() && !campaign.empty() ? campaign[0].file : options.level;
    const std::optional<Address> address = address_in(options);
    std::optional<Scenario> first = round_in(file, installation.catalog, options);
    if (!address || !first) {
        return ExitStatus::failure;
    }
    if (options.headless) {
        HostedGame game({.address = *address,
                         .code = options.code,
                         .server_name = options.name.value_or("Server")},
                        std::move(*first), {}, options.quorum);
        return serve(installation, library, options, game);
    }
    return run_in_window(installation, {.json = options.json}, [&](Shell& shell) {
        shell.router().fixed_seed = options.seed;
        shell.router().go_to_title();
        shell.play().last_run_faulty = !shell.router().host_game(
            {*address, options.code, options.name.value_or(login_name())}, *first, options.quorum);
    });
}

ExitStatus join_command(Installation& installation, const NetOptions& options) {
    const std::optional<Address> address = address_in(options);
    const Parsed<Script> script =
        options.inputs.empty() ? Parsed<Script>{Script{}} : load_script(options.inputs);
    print(script.diagnostics);
    if (!address || !script.value) {
        return ExitStatus::failure;
    }
    const JoinOptions joining{*address, options.code, options.name.value_or(login_name())};
    if (options.headless) {
        Client client(joining, installation.catalog, finder_in(Folders::from_environment()));
        return play_scripted(client, *script.value, {installation, options.get_pack}, options.json);
    }
    return run_in_window(installation, {}, [&](Shell& shell) {
        shell.router().go_to_title();
        shell.router().join_game(joining);
    });
}

} // namespace kladfall
