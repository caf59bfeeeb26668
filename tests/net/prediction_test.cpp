#include "bench/tower.hpp"
#include "content/level_reader.hpp"
#include "net/client_game.hpp"
#include "net/event_wire.hpp"
#include "net/state_table.hpp"
#include "script/script_player.hpp"
#include "support/arena.hpp"
#include "support/catch.hpp"
#include "support/shipped.hpp"
#include "support/structures.hpp"

namespace kladfall {
namespace {

/// A host's world and one client, joined by a line that delays each packet by `lag` ticks.
class LaggyLine {
public:
    LaggyLine(const std::string& level, std::size_t lag, std::uint32_t seat = 0)
        : host(present(parse_level(level, "", installed().catalog).value), installed().catalog, 0),
          client({0, seat, 0, level}, installed().catalog, {}), lag_(lag), table_(host.world) {
        run(seat == 0 ? 2 * static_cast<int>(lag) + 2 : 0); // until the first player's moves count
    }

    /// `own` is what is done at the host, which the client cannot predict.
    void run(int ticks, Move move = {}, const Inputs& own = {}) {
        for (; ticks > 0; --ticks) {
            step_host(own);
            for (; to_client_.size() > lag_; to_client_.pop_front()) {
                client.receive(std::get<message::Snapshot>(unpack_message(to_client_[0].first)));
                client.receive(std::get<message::BlockLog>(unpack_message(to_client_[0].second)));
            }
            to_host_.push_back(client.step(move));
            seen.insert(seen.end(), view().events.begin(), view().events.end());
        }
    }

    [[nodiscard]] const World& view() { return client.game().world; }

    TestGame host;
    ClientGame client;
    Events seen;                ///< by the client
    std::size_t bytes_sent = 0; ///< to the client, with the headers of IP, UDP and ENet
    bool host_waits = false;

private:
    void step_host(Inputs inputs) {
        for (; to_host_.size() > lag_; to_host_.pop_front()) {
            const message::Moves& moves = to_host_.front();
            builder_.acknowledge(moves.newest_frame, moves.earlier_frames);
            if (moves_made_ - moves.first < moves.moves.size()) {
                const Move move = moves.moves[moves_made_++ - moves.first];
                inputs.runners.at(client.seat()) = move.buttons;
                inputs.gbots.at(client.seat()) = move.gbot;
            }
        }
        if (!host_waits) {
            host.step(inputs);
            host.history.insert(host.history.end(), host.world.events.begin(),
                                host.world.events.end());
        }
        table_.update(host.world, !host_waits, ++frame_);
        message::Snapshot snapshot = builder_.snapshot(table_, client.seat(), frame_, 0);
        snapshot.tick = host.world.tick;
        snapshot.moves_made = moves_made_;
        const auto send = [&](const Message& message) {
            constexpr std::size_t headers = 44;
            std::string bytes = pack(message);
            builder_.spend(bytes.size());
            bytes_sent += bytes.size() + headers;
            return bytes;
        };
        std::string state = send(snapshot);
        const message::BlockLog log{frame_, builder_.block_changes(table_)};
        to_client_.emplace_back(std::move(state), log.changes.empty() ? pack(log) : send(log));
    }

    std::size_t lag_;
    StateTable table_;
    SnapshotBuilder builder_;
    std::deque<std::pair<std::string, std::string>> to_client_;
    std::deque<message::Moves> to_host_;
    std::uint32_t frame_ = 0;
    std::uint32_t moves_made_ = 0;
};

template <typename Kind>
auto count_of(const Events& events) {
    return std::ranges::count_if(events, holds<Kind>);
}

TEST_CASE("a door that a client wrongly predicts open shuts again") {
    LaggyLine line("map = '''\nP..>..E\n#######'''", 12);
    while (line.view().arena.solid({3, 0})) {
        line.run(1, {{.right = true}});
    }
    line.run(1, {},
             {.order = order::Detonate{Pixels::nearest(line.host.runner().walker.centre())}});
    REQUIRE_FALSE(line.host.runner().alive());

    line.run(40);
    CHECK(line.host.world.arena.solid({3, 0}));
    CHECK(line.view().arena.solid({3, 0}));
    CHECK_FALSE(line.view().arena.openable({3, 0})->opened_at);
}

TEST_CASE("a door that a client rightly predicts open opens once, and never flickers") {
    LaggyLine line("map = '''\nP..>....#E\n##########'''", GENERATE(0, 3, 12));
    line.run(120, {{.right = true}});
    CHECK(line.host.runner_cell() == Cell{7, 0});
    CHECK(count_of<event::DoorOpened>(line.seen) == 1);
    CHECK(count_of<event::SolidityChanged>(line.seen) == 1);
}

TEST_CASE("a tap at any moment of the reload flashes on the client just when the host fires it") {
    const int gap = GENERATE(range(1, 20));
    LaggyLine line("map = '''\nP.....#E\n########'''", 9);
    line.run(1, {{.fire = true}});
    line.run(gap);
    line.run(1, {{.fire = true}});
    line.run(7);
    const auto flashes = count_of<event::ShotFired>(line.seen); // before the host's word can come

    line.run(60);
    CAPTURE(gap);
    CHECK(flashes == count_of<event::ShotFired>(line.host.history));
    CHECK(flashes == count_of<event::ShotFired>(line.seen));
    CHECK(flashes == (gap < 8 ? 1 : 2));
}

TEST_CASE("a shot that a client wrongly predicts does not silence the next") {
    LaggyLine line("map = '''\nP.....#E\n########'''", 9);
    line.run(1, {{.fire = true}}, {.order = order::Detonate{{16, 16}}});
    line.run(120);
    REQUIRE(line.host.seen<event::ShotFired>().empty());
    line.run(1, {{.fire = true}});
    CHECK(count_of<event::ShotFired>(line.seen) == 2);
}

TEST_CASE("a client's GBot slides along walls and metal to just where the host's will be") {
    LaggyLine line("map = '''\nR....#.\n..M..#.\nP.M..#E\n#######'''", 10);
    Random random(GENERATE(range(0, 4)));
    std::vector<Vec2> predicted;
    std::vector<Vec2> real;
    for (int tick = 0; tick < 200; ++tick) {
        line.run(1, {{}, {random.within(Range<int>{-14, 22}), random.within(Range<int>{-18, 20})}});
        predicted.push_back(line.view().gbots[0].position);
        real.push_back(line.host.gbot().position);
    }
    REQUIRE(line.host.seen<event::GbotBlocked>().size() > 20);
    for (std::size_t tick = 0; tick + 11 < real.size(); ++tick) {
        REQUIRE(length(predicted[tick] - real[tick + 11]) < 0.5F);
    }
}

std::set<std::size_t> kinds_in(const Events& events) {
    std::set<std::size_t> kinds;
    for (const Event& event : events) {
        // A new entity's event only plays its sound, and is not sent if there is none.
        const auto* created = std::get_if<event::EntityCreated>(&event);
        if (created == nullptr ||
            !installed().catalog.cast.archetypes[created->type].create_sound.empty()) {
            kinds.insert(event.index());
        }
    }
    return kinds;
}

std::string machine_yard() {
    return R"(mode = 'sandbox'
map = '''
......................
......................
......................
......................
......................
P_..O.OO..............
##########.###########'''
link = [{name = 'a', plates = [[1, 5]], hold = 1}]
find = [{kind = 'gold', at = [4.5, 5.5]}, {kind = 'key', at = [10.5, 0.5]}]
joint = [{kind = 'rope', at = [12.5, 2.1], to = [12.5, 0]}, {kind = 'hinge', at = [20.5, 0.5], motor = 'always'}]
block = [{at = [9, 5], precious = true}, {at = [10, 0], material = 'dirt'}, {at = [12, 2]}, {at = [20, 0.3]},
         {at = [15, 0], size = [128, 64], grid = 32, bond = 'a'}]
)";
}

TEST_CASE("every kind of event that the host raises reaches a client who only watches") {
    std::vector<std::pair<std::string, std::string>> runs{
        {"map = '''\nR......\n>P*..B#\n######E'''",
         "30 left; 20 gbot 0 -2; 30 right; 900 fire; 1100 wait"},
        {"map = '''\n......C\nP.C.....\n#.#.##~#\nE.######'''",
         "1 place wood square 32 48 48; 1 place cart square 32 150 48; 40 wait; 1 blast 100 10; 90 "
         "wait"},
        {machine_yard(),
         "1 bond 200 170 250 170; 1 pin 200 176; 24 right; 70 wait; 1 destroy 144 176; 1 destroy "
         "304 176; 1 destroy 336 16; 1 blast 400 30; 40 right; 150 wait"}};
    for (const Shipped& one : shipped()) {
        if (one.name() == "25-short-fuse" || one.name() == "40-the-warden" ||
            one.name() == "13-rolling-stock" || one.name() == "24-changing-the-guard") {
            runs.emplace_back(one.scenario.source.text, one.script());
        }
    }
    std::set<std::size_t> covered;
    for (const auto& [level, script] : runs) {
        LaggyLine line(level, 0, 3);
        ScriptPlayer player(script_from(script));
        while (const std::optional<Inputs> inputs = player.next(line.host.world)) {
            line.run(1, {}, *inputs);
        }
        line.run(30);
        CAPTURE(line.host.level.title);
        CHECK(kinds_in(line.seen) == kinds_in(line.host.history));
        covered.merge(kinds_in(line.seen));
    }
    for (std::size_t kind = 0; kind < std::variant_size_v<Event>; ++kind) {
        CAPTURE(kind); // a new kind of event needs a run above in which it happens
        CHECK(covered.contains(kind));
    }
}

TEST_CASE("a client follows a tower of 1,024 tiles as it falls and breaks up, in under 20 kB/s") {
    LaggyLine line("mode = 'sandbox'\nmap = '''\n" + room(Tower::map.x, Tower::map.y - 1) +
                       "'''\n" + tiles_at(Tower::cells.first, {16, 64}),
                   3);
    std::size_t busiest = 0;
    for (int second = 0; second < 11; ++second) {
        const std::size_t before = line.bytes_sent;
        for (int tick = 0; tick < ticks_per_second; ++tick) {
            const int y = Tower::notch.last.y - tick / 2 % 6;
            const Pixels end = Pixels::nearest(
                Cell{tick % 2 == 0 ? Tower::notch.first.x : Tower::notch.last.x, y}.centre());
            line.run(1, {},
                     {.pointer = second == 0 && tick < 12 ? std::optional(end) : std::nullopt});
        }
        busiest = std::max(busiest, line.bytes_sent - before);
    }
    line.host_waits = true;
    line.run(90);

    const Space& real = line.host.world.blocks.space();
    const Space& shown = line.view().blocks.space();
    CHECK(busiest < 20'000);
    CHECK(real.structures().size() > 3);
    CHECK(shown.structures().size() == real.structures().size());
    CHECK(std::ranges::equal(shown.bodies(), real.bodies(), [](const auto& a, const auto& b) {
        return length(a.second.motion.pose.position - b.second.motion.pose.position) < 0.5F;
    }));
}

TEST_CASE("an event's fields cross the wire, and a shot names its shooter") {
    auto game = arena("P.P..\n#####");
    game.play("1 p2 fire");
    const event::ShotFired sent = game.seen<event::ShotFired>().at(0);
    const auto got = std::get<event::ShotFired>(
        present(unpack_event(present(pack_event(sent, game.world)), game.world)));
    CHECK(got.shooter == game.world.runners[1].body);
    CHECK(got.number == 1);
    CHECK(got.weapon == sent.weapon);
    CHECK(got.direction == sent.direction);
    CHECK(got.muzzle == sent.muzzle);
}

} // namespace
} // namespace kladfall
