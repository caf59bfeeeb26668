#include "game/history.hpp"
#include "run/playback.hpp"
#include "run/replay_viewer.hpp"
#include "script/ghost.hpp"
#include "script/random_player.hpp"
#include "support/arena.hpp"
#include "support/catch.hpp"
#include "support/data_copy.hpp"
#include <nlohmann/json.hpp>

namespace kladfall {
namespace {

constexpr std::string_view brawl = R"(title = "check 1 | end\n"
hint = '''
end 5 won 0
; # |'''
map = '''
.O.C...L....
RP.B.O.H.X.K
##B=B##H####
.D..!.CH.*..
####B#######
...........E'''
)";

Attempt brawl_attempt(const Catalog& catalog = installed().catalog) {
    Scenario scenario = present(Scenario::from_text({"brawl", std::string(brawl)}, catalog).value);
    scenario.seed = UINT64_MAX;
    scenario.level.add_runners_up_to(2);
    return {scenario, {}};
}

void mash(Attempt& attempt, int ticks, std::uint64_t seed, History* history = nullptr) {
    for (RandomPlayer player(seed); ticks > 0; --ticks) {
        attempt.step(player.next());
        if (history != nullptr) {
            history->remember(attempt.game.world);
        }
    }
}

Parsed<Replay> replay_from(const std::string& text) {
    return read_replay(present(parse_script(text, "run").value), installed().catalog);
}

std::optional<Tick> difference_in(const std::string& text) {
    Playback playback(present(replay_from(text).value), {});
    playback.skip_to_the_end();
    return playback.first_difference();
}

TEST_CASE("a replay holds its level, seed and players, and repeats the run") {
    Attempt attempt = brawl_attempt();
    mash(attempt, 400, 1);
    const Replay replay = present(replay_from(attempt.replay_text()).value);
    CHECK(replay.scenario.source.text == brawl);
    CHECK(replay.scenario.level == attempt.scenario.level);
    CHECK_FALSE(difference_in(attempt.replay_text()));
}

TEST_CASE("a replay outlives a change to the data files") {
    const DataCopy copy;
    copy.change("actors.toml", "speed = 6\n", "speed = 4\n");
    const Catalog older = present(load_catalog(copy.assets()).value);
    Attempt attempt = brawl_attempt(older);
    mash(attempt, 200, 1);
    CHECK_FALSE(difference_in(attempt.replay_text()));
}

TEST_CASE("seeking gives the very world of that tick, forward or back") {
    Attempt attempt = brawl_attempt();
    std::vector<std::uint64_t> hashes{state_hash(attempt.game.world)};
    for (RandomPlayer player(2); hashes.size() <= 900;
         hashes.push_back(state_hash(attempt.game.world))) {
        attempt.step(player.next());
    }
    ReplayViewer viewer(present(replay_from(attempt.replay_text()).value), {});
    for (const Tick tick : {800, 30, 32, 700, 0, 900, 450}) {
        CAPTURE(tick);
        const Tick ready = viewer.ready();
        viewer.seek(tick);
        int slices = 0;
        for (; viewer.seeking(); ++slices) {
            viewer.work([] { return true; }); // the shortest slice: one tick
        }
        CHECK(state_hash(viewer.shown()->game.world) == hashes.at(tick));
        CHECK(slices <= std::max<Tick>(tick - ready, 0) + 40); // none plays from the start again
    }
    for (int ticks = 0; ticks < 100; ++ticks) {
        REQUIRE(viewer.step());
    }
    CHECK(state_hash(viewer.shown()->game.world) == hashes.at(550));

    auto [taken, history] = viewer.hand_over();
    mash(*taken, 100, 3, &history);
    taken->rewind_to(history.recall(100));
    mash(*taken, 100, 4);
    CHECK_FALSE(difference_in(taken->replay_text()));
}

TEST_CASE("a rewind restores the whole world, and the recording still verifies") {
    const int seed = GENERATE(range(0, 8));
    Attempt attempt = brawl_attempt();
    History history;
    history.remember(attempt.game.world);
    Random rng(seed);
    for (int round = 0; round < 4; ++round) {
        const std::array seeds{rng.next(), rng.next()};
        mash(attempt, 2 * rng.below(60), seeds[0], &history);
        const Tick then = attempt.game.world.tick;
        const std::uint64_t hash = state_hash(attempt.game.world);
        mash(attempt, 2 + rng.below(300), seeds[1], &history);
        attempt.rewind_to(history.recall(then));
        REQUIRE(state_hash(attempt.game.world) == hash);
    }
    mash(attempt, 300, rng.next());
    CHECK(attempt.game.world.rewound);
    CHECK_FALSE(difference_in(attempt.replay_text()));
}

TEST_CASE("history covers the whole run within its budget, and the last seconds most finely") {
    constexpr std::size_t budget = 2'000'000;
    World world(sketch("P..\n###"), installed().catalog, 0);
    History history(budget);
    for (history.remember(world); world.tick < 300 * Tick{ticks_per_second};
         history.remember(world)) {
        step(world, {});
        REQUIRE(history.bytes() <= budget);
    }
    const auto widest_gap = [&](Tick from, Tick to) {
        Tick widest = 0;
        for (Tick tick = from; tick < to; ++tick) {
            widest = std::max(widest, tick - history.at_or_before(tick).tick);
        }
        return widest;
    };
    CHECK(widest_gap(0, world.tick) < 3 * Tick{ticks_per_second});
    CHECK(widest_gap(world.tick - 300, world.tick) < widest_gap(0, 3000) / 4);
    CHECK(history.recall(0).tick == 0);
}

TEST_CASE("the timeline marks the key, a big break and a death, until they are rewound") {
    auto game = arena("......\nR.....\n.PK...\n~#####", {block_at(4, 1, 64, "dirt")});
    History history;
    history.remember(game.world);
    game.after_each_tick = [&] { history.remember(game.world); };
    game.play("12 right; 24 gbot 5 0; 60 left");
    using enum Landmark::Kind;
    std::vector<Landmark::Kind> kinds;
    for (const Landmark& mark : history.landmarks()) {
        kinds.push_back(mark.kind);
    }
    CHECK(kinds == std::vector{key, big_break, death});
    CHECK(history.recall(20).tick == 20);
    CHECK(history.landmarks().size() == 1);
}

TEST_CASE("a rewind takes back the rubble of a block that is whole again") {
    auto game = arena("R.O.O\n#####", {.mode = Mode::sandbox});
    game.play("1 destroy 144 16; 60 wait");
    const int older = game.effects.rubble.count();
    const World before = game.world;
    game.play("14 gbot 5 0; 30 wait");
    REQUIRE(game.effects.rubble.count() > older);
    game.rewind_to(before);
    CHECK(game.bearing_count() == 1);
    CHECK(game.effects.rubble.count() == older);
}

TEST_CASE("replay --verify passes a recording, and names the first tick that differs") {
    const Scratch scratch;
    const std::string file = scratch.path("run.replay");
    run_kladfall({"run", scratch.write("level.toml", "map = '''\n...P.E\n######'''"), "--inputs",
                  scratch.write("in", "37 wait; 20 left; 40 fire"), "--seed", "9", "--record",
                  file});
    CHECK_THAT(run_kladfall({"replay", file, "--verify"}).out,
               has_text("verified: playing at tick 97"));

    std::string text = scratch.read("run.replay");
    scratch.write("run.replay", text.replace(text.find("20 left"), 7, "5 left\n15 wait"));
    const ProgramResult result = run_kladfall({"replay", file, "--verify", "--json"});
    CHECK(result.status == 1);
    CHECK_THAT(result.err, has_text("differs from its record at tick 43"));
    CHECK(nlohmann::json::parse(result.out)["first_difference"] == 43);
}

TEST_CASE("a replay and a ghost that differ from their record play on by the same buttons") {
    Attempt attempt(
        present(Scenario::from_text({"", "map = '''\nP......E\n########'''"}, installed().catalog)
                    .value),
        {});
    while (attempt.game.world.outcome == Outcome::playing) {
        attempt.step({.runners = {Buttons{.right = true}}});
    }
    std::string text = attempt.replay_text();
    char& digit = text[text.find("check 31 ") + 9];
    digit = digit == '0' ? '1' : '0';

    Playback playback(present(replay_from(text).value), {});
    while (playback.step()) {
    }
    CHECK(playback.first_difference() == 31);
    CHECK(playback.attempt()->game.world.outcome == Outcome::won);

    Ghost ghost(present(replay_from(text).value));
    CHECK(ghost.at(30));
    CHECK_FALSE(ghost.differs());
    CHECK(present(ghost.at(60)).cell() == Cell{6, 0});
    CHECK(ghost.differs());
}

TEST_CASE("a run keeps the rules that its script names, and its recording names them too") {
    const Scratch scratch;
    const std::string level = scratch.write("level.toml", "map = '''\nP.O..E\n######'''");
    const auto hash_by = [&](const std::string& rules) {
        const ProgramResult run =
            run_kladfall({"run", level, "--inputs", scratch.write("in", rules + "\n9 right"),
                          "--record", scratch.path("out")});
        CHECK(run_kladfall({"replay", "--verify", scratch.path("out")}).status == 0);
        return run.out;
    };
    const std::string unnamed = hash_by("");
    CHECK(unnamed == hash_by(fmt::format("rules {}", Rules::newest)));
    CHECK(unnamed != hash_by("rules 1"));
    CHECK_THAT(scratch.read("out"), has_text("\nrules 1\n"));
}

TEST_CASE("the hash tells worlds apart by their loosened anchors, pending blasts and lineage") {
    using Change = std::function<void(TestGame&)>;
    const auto differs = [](int version, const Change& one, const Change& other) {
        std::vector<std::uint64_t> hashes;
        for (const Change& change : {one, other}) {
            TestGame game(sketch("%.!.W\n#####"), installed().catalog, 0, {}, Rules{version});
            change(game);
            hashes.push_back(state_hash(game.world));
        }
        return hashes[0] != hashes[1];
    };
    const auto burst = [](TestGame& game) {
        game.world.blocks.destroy(BodyId{1}, {}, game.world.events);
    };
    const auto with_glass_from = [](RootId root) {
        return [root](TestGame& game) {
            Space& space = game.world.blocks.space_to_mirror();
            Piece glass = space.remove(BodyId{2});
            glass.fragment.lineage.root = root;
            space.add(glass, Mobility::free);
        };
    };
    const int version = GENERATE(1, 2);
    CHECK(differs(
              version, [](TestGame&) {},
              [](TestGame& game) { game.world.blocks.set_solid({0, 1}, true); }) == (version == 2));
    CHECK(differs(version, burst, [&](TestGame& game) {
              burst(game);
              REQUIRE(game.world.blocks.take_blasts().size() == 1);
          }) == (version == 2));
    CHECK(differs(version, with_glass_from(RootId{2}), with_glass_from(RootId{3})) ==
          (version == 2));
}

TEST_CASE("a replay that is damaged, cut short or newer says so") {
    Attempt attempt = brawl_attempt();
    mash(attempt, 100, 1);
    const auto [from, to, message] = GENERATE(table<std::string, std::string, std::string>(
        {{"\nrules ", "\nrules 99\n# ", "run.replay:2:7: rules 99 is newer"},
         {"\nend 100", "\n# 100", "cut short"},
         {"check 31", "check 61", "must go on at tick 31"},
         {"|RP.B", "|RP?B", "run.replay:13:3: unknown map character"},
         {"file level", "file lvel", "did you mean 'level'"}}));
    std::string text = attempt.replay_text();
    const Scratch scratch;
    const auto read =
        load_replay(scratch.write("run.replay", text.replace(text.find(from), from.size(), to)),
                    installed().catalog);
    CHECK_FALSE(read.value);
    CHECK_THAT(text_of(read.diagnostics), has_text(message));
}

TEST_CASE("the autopilot steers either player") {
    auto game = arena("P.RP...\n#######");
    game.play("p2 goto 5 0; p2 fly 6 0; p2 expect at 5 0; expect at 0 0");
    CHECK(cell_at(game.world.gbots.at(1).position) == Cell{6, 0});
    CHECK_THAT(game.try_play("p3 goto 1 0"), has_text("no player 3"));
}

} // namespace
} // namespace kladfall
