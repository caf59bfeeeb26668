#include "script/script_player.hpp"
#include "support/arena.hpp"
#include "support/catch.hpp"
#include "support/shipped.hpp"
#include <set>

namespace kladfall {
namespace {

// Par, each key chest, all the gold and hesitation are held by `kladfall test --thorough`, which
// CMakeLists.txt runs on the campaign.

TEST_CASE("every level's solution wins, with one hash at 20, 35, 50 and 60 FPS") {
    const Shipped one = GENERATE(from_range(shipped()));
    CAPTURE(one.name());
    std::set<std::uint64_t> hashes;
    for (const float fps : {20.0F, 35.0F, 50.0F, 60.0F}) {
        TestGame game(one.level(), installed().catalog, 0, {fps});
        game.play(one.script());
        CHECK(game.won());
        CHECK_FALSE(game.world.tampered);
        hashes.insert(state_hash(game.world));
    }
    CHECK(hashes.size() == 1);
}

} // namespace
} // namespace kladfall
