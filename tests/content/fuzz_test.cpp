#include "base/files.hpp"
#include "support/arena.hpp"
#include "support/catch.hpp"
#include "support/fuzz_targets.hpp"

namespace kladfall {
namespace {

std::string fuzz_sample(std::string_view target) {
    const std::filesystem::path starter = installed().assets / "tiled/starter.tmx";
    if (target == "tiled" || target == "net") {
        return target == "net" ? FuzzTargets{installed()}.net_sample()
                               : present(read_file(starter).value);
    }
    if (target == "zip") {
        return write_zip(
            {{"a/pack.toml", "name = 'A'\nlevels = ['b.toml']\n"}, {"a/b.toml", "map = 'PE'"}});
    }
    if (target == "pack") {
        return "[[actor]]\nname = 'drone'\nletter = 'D'\nhealth = 2\nhitbox = [[8, 8]]\nweapon = "
               "'laser'\n"
               "[[weapon]]\nname = 'laser'\nshot = 'bullet'\nspeed = 9\n";
    }
    Attempt attempt(present(Scenario::from_file(starter, installed().catalog).value), {});
    attempt.step({.runners = {Buttons{.fire = true}}});
    if (target == "script") {
        return "p2 goto 4 2; 3 right gbot 4 -2; 1 place wood plank 64 90 20 30\nshoot left 2; "
               "expect brick 3 0 DIII";
    }
    return target == "level" ? attempt.scenario.source.text : attempt.replay_text();
}

TEST_CASE("every reader gives a value or a reason, whatever is done to its file") {
    constexpr std::array<std::string_view, 12> pieces{
        "\n", "-", "9999999999", "0", "nan", "'''", "\"", "[", "<a>", "\xff", "1e308", "."};
    const std::string_view target = GENERATE(as<std::string_view>{}, "level", "script", "replay",
                                             "tiled", "net", "zip", "pack");
    const std::string sample = fuzz_sample(target);
    Random rng(0);
    for (int round = 0; round < (target == "replay" || target == "pack" ? 80 : 400); ++round) {
        std::string bytes = sample;
        for (int change = rng.below(3); change >= 0; --change) {
            const int at = rng.below(static_cast<int>(bytes.size()));
            // Packets and zips keep their lengths, or little would get past the first.
            target == "net" || target == "zip"
                ? bytes.replace(at, 1, 1, static_cast<char>(rng.below(128)))
                : bytes.replace(at, at % 3, pieces.at(rng.below(pieces.size())));
        }
        CAPTURE(target, round);
        REQUIRE_NOTHROW(FuzzTargets{installed()}.run(target, bytes));
    }
}

} // namespace
} // namespace kladfall
