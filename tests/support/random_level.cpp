#include "support/random_level.hpp"

#include "base/random.hpp"
#include "support/arena.hpp"

namespace kladfall {

Level random_level(std::uint64_t seed) {
    constexpr int width = 14;
    constexpr int height = 13;
    constexpr int open_rows = 3; // for large blocks to drop from, at any angle
    constexpr std::string_view in_floors = "####BBBB==HH..~|";
    constexpr std::string_view in_rooms = "..................BBHHOC%$K><G_|MW&!@";
    Random random(seed);
    std::vector<std::string> rows(height, std::string(width, '.'));
    for (int y = open_rows; y < height; ++y) {
        const std::string_view choices = y % 3 == 0 && y > open_rows ? in_floors : in_rooms;
        for (char& cell : rows[y]) {
            cell = choices[random.below(static_cast<int>(choices.size()))];
        }
    }
    int column = 1;
    for (const char actor : std::string_view("PXRPX")) {
        rows[5 + 3 * random.below(3)][column + random.below(2)] = actor;
        column += 2;
    }

    std::string map;
    for (const std::string& row : rows) {
        map += row + "\n";
    }
    std::string blocks;
    for (const float x : {1.0F, 5.0F, 9.0F}) {
        const char* stuff = random.chance(0.5F) ? "wood" : "metal";
        const char* shape = std::array{"square", "square", "corner", "ball"}.at(random.below(4));
        const int angle = random.below(360);
        const int size = shape == std::string_view("square") ? 32 << random.below(2) : 48;
        blocks += block_at(x + random.between(0, 1), 0.5F, size, stuff,
                           fmt::format("angle = {}\nshape = '{}'", angle, shape));
    }
    return sketch(map, {blocks});
}

} // namespace kladfall
