#include "base/random.hpp"
#include "render/pixel_rows.hpp"
#include "support/catch.hpp"

#include <bit>
#include <vector>

namespace kladfall {
namespace {

TEST_CASE("rows of pixels blend, four at a time, as each pixel would alone") {
    const int length = GENERATE(range(1, 14));
    Random random(length);
    const auto any_colour = [&] {
        auto colour = std::bit_cast<Colour>(static_cast<std::uint32_t>(random.next()));
        colour.a = std::array<std::uint8_t, 6>{0, 255, 255, 255, 255, colour.a}.at(random.below(6));
        return colour;
    };
    int wrong = 0;
    for (int round = 0; round < 200; ++round) {
        std::vector<Colour> under(length);
        std::vector<Colour> over(length);
        std::ranges::generate(under, any_colour);
        std::ranges::generate(over, any_colour);
        std::vector<Colour> blended = under;
        std::vector<Colour> lit = under;
        blend_row(blended, over.data());
        add_light_to_row(lit, over.data());
        for (int i = 0; i < length; ++i) {
            const int light = std::min(under[i].g + over[i].g * over[i].a / 255, 255);
            wrong += std::abs(lit[i].g - light) > 1 || lit[i].a != under[i].a ? 1 : 0;
            blend(under[i], over[i]);
            wrong +=
                under[i].a != blended[i].a || (under[i].a > 0 && under[i] != blended[i]) ? 1 : 0;
        }
    }
    CHECK(wrong == 0);
}

} // namespace
} // namespace kladfall
