#include "support/arena.hpp"
#include "support/catch.hpp"
#include "support/program.hpp"
#include "support/relay.hpp"
#include <nlohmann/json.hpp>

namespace kladfall {
namespace {

/// One player holds the plate, and the other goes through.
constexpr std::string_view two_lanes = R"(map = '''
###############
PR.O..._.BBBB.#
###############
P...B.$..|...E#
###############'''
)";

struct Server {
    Scratch folder;
    Process process{{"host", folder.write("level.toml", two_lanes), "--headless", "--bind",
                     "127.0.0.1", "--port", "0", "--players", "2", "--code", "Sesame", "--once",
                     "--json"}};
    std::uint16_t port = static_cast<std::uint16_t>(
        std::stoi(process.await("\n").substr(std::string_view("listening on port ").size())));

    [[nodiscard]] std::unique_ptr<Process> join(const std::string& name, const std::string& address,
                                                std::string_view script) const {
        return std::make_unique<Process>(
            std::vector<std::string>{"join", address, "--headless", "--json", "--code", "sesame",
                                     "--name", name, "--inputs", folder.write(name, script)});
    }
};

nlohmann::json shared_state(const ProgramResult& result) {
    INFO(result.err);
    REQUIRE(result.status == 0);
    const nlohmann::json state = nlohmann::json::parse(result.out);
    // Only a machine that shows the game has rubble.
    return {{"bricks", state["bricks"]},
            {"players", state["players"]},
            {"destructions", state["destructions"]},
            {"blocks", state["blocks"].value("32", 0)},
            {"outcome", state["outcome"]}};
}

TEST_CASE(
    "two clients win at a 150 ms round trip with 5% loss, lose no tap, and end as the host does") {
    Server server;
    const Relay first_line(server.port);
    const Relay second_line(server.port);
    std::string taps;
    for (int tap = 0; tap < 10; ++tap) {
        taps += "1 fire; 24 wait\n";
    }
    const auto first = server.join("Ada", first_line.address(),
                                   "fly 3 1; 40 wait; goto 6 1\n" + taps + "goto 7 1");
    server.process.await("Ada joined");
    const auto second =
        server.join("Bo", second_line.address(),
                    "shoot right 4; goto 6 3; expect gold 1; goto 8 3; 3000 right; expect won");

    const nlohmann::json host = shared_state(server.process.wait());
    CHECK(host["outcome"] == "won");
    CHECK(host["players"][1]["gold"] == 1);
    CHECK(host["blocks"] == 0);
    CHECK(host["bricks"][2]["quarters"] == "DDII");
    CHECK(shared_state(first->wait()) == host);
    CHECK(shared_state(second->wait()) == host);
    CHECK(first_line.dropped() > 10);
}

TEST_CASE("a client that is killed stalls no one, and comes back to its seat") {
    Server server;
    const std::string address = "127.0.0.1:" + std::to_string(server.port);
    auto first = server.join("Ada", address, "");
    server.process.await("Ada joined");
    const auto second = server.join(
        "Bo", address, "shoot right 4; goto 8 3; expect gold 1; 3000 right; expect won");
    server.process.await("Bo joined");
    first->kill();
    server.process.await("Ada lost the connection");
    first = server.join("Ada", address,
                        "60 wait; expect at 0 1; p2 expect gold 1; fly 3 1; 40 wait; goto 7 1");
    const ProgramResult back = first->wait();
    CHECK(shared_state(back)["outcome"] == "won");
    CHECK(nlohmann::json::parse(back.out)["seat"] == 0);
    CHECK(second->wait().status == 0);
}

TEST_CASE("a wrong code and a lost host each get a plain message") {
    Server server;
    const std::string address = "127.0.0.1:" + std::to_string(server.port);
    const ProgramResult stranger = run_kladfall({"join", address, "--headless", "--code", "guess"});
    CHECK(stranger.status == 1);
    CHECK(stranger.err == "The join code is wrong.\n");
    const auto client = server.join("Ada", address, "");
    server.process.await("Ada joined");
    server.process.kill();
    CHECK(client->wait().err == "The connection to the host was lost.\n");
}

} // namespace
} // namespace kladfall
