#include "net/client.hpp"
#include "net/discovery.hpp"
#include "run/hosted_game.hpp"
#include "run/playback.hpp"
#include "script/random_player.hpp"
#include "support/arena.hpp"
#include "support/catch.hpp"
#include "support/relay.hpp"
#include "support/sitting.hpp"
#include <list>
#include <thread>

namespace kladfall {
namespace {

/// A host and its clients in one process, on the loopback, tick for tick.
struct Table {
    HostedGame game;
    std::list<Client> clients;

    explicit Table(const Scenario& scenario)
        : game({.address = present(Address::parse("127.0.0.1:0")), .server_name = "Castle"},
               scenario, {}) {}

    [[nodiscard]] Address address() const {
        return present(Address::parse("127.0.0.1", game.host.port()));
    }

    [[nodiscard]] const World& world() const { return game.attempt->game.world; }

    void run(int ticks, const std::function<Move()>& move = [] { return Move{}; }) {
        for (; ticks > 0; --ticks) {
            for (Client& client : clients) {
                client.step(move(), {.fps = 20});
            }
            game.step({});
        }
    }

    void run_until(const std::function<bool()>& done) {
        for (int tries = 0; tries < 3000 && !done(); ++tries) {
            run(1);
            std::this_thread::sleep_for(std::chrono::milliseconds(2));
        }
        REQUIRE(done());
    }
    Client& join(const std::string& name, const Catalog& catalog = installed().catalog) {
        Client& client = clients.emplace_back(JoinOptions{address(), "", name}, catalog);
        run_until([&] {
            return client.disconnected() ||
                   (client.round_game() && client.round_game()->has_begun());
        });
        return client;
    }
};

Scenario corridor() {
    return present(
        Scenario::from_text(
            {"corridor", "title = 'Corridor'\nmap = '''\nPR.........K.#E\n###############'''"},
            installed().catalog)
            .value);
}

TEST_CASE("one who gets the join code wrong is asked for it again") {
    HostedGame hosted({present(Address::parse("127.0.0.1:0")), "42"}, corridor(), {});
    Sitting sitting;
    const auto title_after_a_while = [&] {
        for (int tries = 0; tries < 300 && sitting.title() == "Calling"; ++tries) {
            sitting.wait(1);
            hosted.step({});
            std::this_thread::sleep_for(std::chrono::milliseconds(2));
        }
        return sitting.title();
    };
    sitting.shell->router().join_game(
        {present(Address::parse("127.0.0.1", hosted.host.port())), "7", "Ada"});
    CHECK(title_after_a_while() == "Not connected");
    sitting.choose(0);
    SDL_Event typed{.text = {.type = SDL_TEXTINPUT, .text = "42"}};
    sitting.shell->handle(typed);
    sitting.hold(SDL_SCANCODE_RETURN);
    CHECK(title_after_a_while() == "Corridor (joined)");
}

TEST_CASE("a client's own runner and GBot answer on the next frame, without the host") {
    Table party(corridor());
    Client& client = party.join("Ada");
    party.run(30);
    const World& seen = client.round_game()->game().world;
    const Vec2 feet = seen.runners[0].walker.feet;
    const Vec2 gbot = seen.gbots[0].position;
    client.step({{.right = true, .fire = true}, {4, 0}}, {});
    CHECK(seen.runners[0].walker.feet.x > feet.x);
    CHECK(seen.gbots[0].position.x == gbot.x + 4);
    CHECK(seen.runners[0].last_shot == seen.tick);
}

TEST_CASE("those who join late see the host's world, however it has been wrecked") {
    const std::string name =
        GENERATE("sandbox-cathedral.toml", "40-the-warden.toml", "25-short-fuse.toml");
    Table party(present(Scenario::from_file(installed().levels / name, installed().catalog).value));
    party.join("Ada");
    RandomPlayer player(3);
    party.run(500, [&] {
        const Inputs inputs = player.next();
        return Move{inputs.runners[0], inputs.gbots[0]};
    });
    party.join("Bo");
    // With the world held still, so that they can catch up with it.
    for (int frame = 0; frame < 400; ++frame) {
        for (Client& client : party.clients) {
            client.step({}, {.fps = 20});
        }
        party.game.host.listen();
        party.game.host.send_state(party.world(), false);
    }
    const auto outlines = [](const World& world) {
        std::map<std::tuple<RootId, int, std::uint64_t>, Vec2> places;
        for (const auto& [id, body] : world.blocks.space().bodies()) {
            const Lineage& lineage = body.fragment.lineage;
            places[{lineage.root, lineage.bits, lineage.path}] = body.world_outline[0];
        }
        return places;
    };
    const auto truth = outlines(party.world());
    for (Client& client : party.clients) {
        REQUIRE_FALSE(client.disconnected());
        const World& seen = client.round_game()->game().world;
        CHECK(seen.arena.terrain() == party.world().arena.terrain());
        CHECK(seen.entities.size() == party.world().entities.size());
        CHECK(seen.gold() == party.world().gold());
        CHECK(std::ranges::equal(outlines(seen), truth, [](const auto& a, const auto& b) {
            return a.first == b.first && length(a.second - b.second) < 0.5F;
        }));
    }
    Playback playback(
        present(read_replay(present(parse_script(party.game.attempt->replay_text(), "").value),
                            installed().catalog)
                    .value),
        {});
    playback.skip_to_the_end();
    CHECK_FALSE(playback.first_difference());
}

TEST_CASE("a fifth player and another version are turned away, and told why") {
    Table party(corridor());
    Catalog other = installed().catalog;
    other.actors_text += "# changed";
    CHECK(party.join("Odd", other).disconnected() == Disconnect::other_version);
    for (const char* name : {"Ada", "Bo", "Cy", "\x1b[2J\nDi"}) {
        CHECK_FALSE(party.join(name).disconnected());
    }
    CHECK(party.join("Ed").disconnected() == Disconnect::full);
    CHECK(party.game.host.roster().players.at(3).name == "[2JDi");
    CHECK(party.world().runners.size() == 4);
}

TEST_CASE("the key does not leave with a player, and a new level reaches everyone") {
    Table party(corridor());
    party.join("Ada");
    party.run(130, [] { return Move{{.right = true}}; });
    REQUIRE(party.world().runners[0].has_key);
    const Client& second = party.join("Bo");
    party.clients.pop_front();
    party.run_until([&] { return party.world().runners[0].away; });
    CHECK(party.world().runners[1].has_key);
    party.game.begin(
        present(Scenario::from_text({"", "title = 'Next'\nmap = 'PE'"}, installed().catalog).value),
        {});
    party.run_until([&] { return second.round_game()->game().level.title == "Next"; });
}

TEST_CASE("malformed, oversized and too frequent packets drop that peer, and harm no one else") {
    const std::string good = pack(message::Moves{1});
    const auto [bytes, count] =
        GENERATE_COPY(table<std::string, int>({{"\x01\xff", 1},
                                               {std::string(20'000, 'x'), 1},
                                               {good, 1500},
                                               {pack(message::Snapshot{}), 1},
                                               {pack(message::Moves{1, 0, 0, 99}), 1}}));
    Table party(corridor());
    const Client& honest = party.join("Ada");
    Socket rogue = Socket::connect(party.address());
    std::optional<Disconnect> why;
    party.run_until([&, packet = bytes, copies = count] {
        while (const std::optional<Socket::Event> event = rogue.poll()) {
            if (event->kind == Socket::Event::connected) {
                rogue.send(0, pack(message::Hello{version_of(installed().catalog), "", "Rogue"}),
                           true);
                for (int i = 0; i < copies; ++i) {
                    rogue.send(0, packet, true);
                }
            }
            if (event->kind == Socket::Event::disconnected) {
                why = event->why;
            }
        }
        return why.has_value();
    });
    CHECK(why == Disconnect::misbehaved);
    party.run(30, [] { return Move{{.right = true}}; });
    CHECK_FALSE(honest.disconnected());
    CHECK(party.world().runners[0].walker.cell().x >= 2);
}

TEST_CASE("a client joins a level of the largest map, or of the largest file") {
    std::string text = "map = '''\nP" + std::string(254, '.') + "E\n";
    for (int row = 1; row < 256; ++row) {
        text += std::string(256, '#') + "\n";
    }
    text += "'''\n#";
    text.resize(GENERATE(std::size_t{70'000}, max_file_bytes), ' ');
    Table party(present(Scenario::from_text({"large", text}, installed().catalog).value));
    const Client& client = party.join("Ada");
    CHECK_FALSE(client.disconnected());
    CHECK(party.world().runners.size() == 1);
}

TEST_CASE("a host is joined through an address that it does not answer from") {
    Table party(corridor());
    const Relay relay(party.game.host.port());
    Client& client = party.clients.emplace_back(
        JoinOptions{present(Address::parse(relay.second_address())), "", "Ada"},
        installed().catalog);
    for (int ticks = 0; !client.disconnected() && !client.round_game() && ticks < 3000; ++ticks) {
        party.run(1);
        std::this_thread::sleep_for(std::chrono::milliseconds(16));
    }
    CHECK(client.round_game());
}

TEST_CASE("a search finds a game once, by however many ways it is reached") {
    Table party(corridor());
    party.join("Ada");
    LanBrowser finder({party.address(), party.address()});
    party.run_until([&] {
        finder.tick();
        return !finder.games().empty();
    });
    REQUIRE(finder.games().size() == 1);
    CHECK(finder.games()[0].level == "Corridor");
    CHECK(finder.games()[0].host == "Castle");
    CHECK(finder.games()[0].players == 1);
    CHECK(finder.games()[0].address == party.address());
}

TEST_CASE("no packet gives a blow a force below 0, which would make debris fly at NaN") {
    BlockChange change;
    change.kind = BlockChange::broken;
    const std::string sample = pack(message::BlockLog{1, {change}});
    float least = Blow::usual_force;
    for (std::size_t at = 0; at < sample.size(); ++at) {
        for (char byte = 0; byte < 8; ++byte) {
            try {
                const Message read = unpack_message(std::string(sample).replace(at, 1, 1, byte));
                if (const auto* log = std::get_if<message::BlockLog>(&read);
                    log != nullptr && !log->changes.empty()) {
                    least = std::min(least, log->changes[0].blow.force);
                }
            } catch (const Malformed&) {
                continue; // refusing it is right too
            }
        }
    }
    CHECK(least == 0);
}

} // namespace
} // namespace kladfall
