#pragma once

#include "content/level.hpp"
#include "render/sprite.hpp"

/// Where things are in the sheets under assets/images. tools/art/README.md shows the layouts.
namespace kladfall::sheet {

constexpr Sprite tile(int column, int row) {
    return Sprite::cell("tiles.png", column, row);
}

inline constexpr Sprite brick = tile(0, 0);
constexpr Sprite regrowing_brick(int stage) {
    return tile(stage == 0 ? 4 : stage, 0);
}

inline constexpr Sprite broken_edge{"tiles.png", {5 * 32, 0, 8, 32}};
inline constexpr Sprite brick_flash = tile(6, 0);
constexpr Sprite ladder(bool top) {
    return tile(top ? 1 : 0, 1);
}

constexpr Sprite bridge(bool joins_left, bool joins_right) {
    if (joins_left) {
        return tile(joins_right ? 3 : 4, 1);
    }
    return tile(joins_right ? 2 : 5, 1);
}

constexpr Sprite water(bool surface, int frame) {
    return tile(frame % 8, surface ? 2 : 3);
}

inline constexpr Sprite wall_bracket = tile(7, 0);

constexpr Sprite chest(int frame) {
    return tile(frame, 4);
}

constexpr Sprite torch(int frame) {
    return tile(4 + frame % 4, 4);
}

constexpr Sprite door(int frame) {
    return tile(frame, 5);
}

constexpr Sprite gate(int frame) {
    return tile(4 + frame, 5);
}

constexpr Sprite exit(int frame) {
    return tile(frame % 8, 6);
}

constexpr Sprite coin(int frame) {
    return tile(frame % 6, 7);
}

inline constexpr Sprite key = tile(6, 7);
inline constexpr Sprite guard_marker = tile(7, 7);
constexpr Sprite plate(bool pressed) {
    return Sprite::cell("machines.png", pressed ? 1 : 0, 0);
}

/// From 0, closed, to 3, open.
constexpr Sprite shutter(int frame) {
    return Sprite::cell("machines.png", frame, 1);
}

constexpr Sprite emblem(std::size_t link) {
    return Sprite::cell("machines.png", static_cast<int>(link % 8), 2);
}

inline constexpr Sprite signpost = Sprite::cell("machines.png", 2, 0);

/// What is stamped along a line, in 8 headings over half a turn.
enum class Cord : std::uint8_t { rope, frayed_rope, link_face, link_edge, rail };
constexpr Sprite cord(Cord which, int heading) {
    return Sprite::cell("joints.png", heading & 7, static_cast<int>(which), 16);
}
/// A hinge's pin or a motor's cog, turned by this many sixteenths of a turn.
constexpr Sprite axle(bool driven, int turn) {
    return Sprite::cell("joints.png", (driven ? 4 : 0) + (turn & 3), 5, 16);
}

enum class Fitting : std::uint8_t {
    eye_bolt,
    wall_plate,
    rail_stop,
    carriage,
    strain,
    gold_inlay,
    key_inlay,
    gem
};
constexpr Sprite fitting(Fitting which) {
    return Sprite::cell("joints.png", static_cast<int>(which), 6, 16);
}

constexpr Sprite fireball(int frame) {
    return Sprite::cell("blast.png", frame, 0, 128);
}

inline constexpr Sprite glow{"glow.png", {0, 0, 128, 128}};

constexpr Sprite particle(int column, int row) {
    return Sprite::cell("particles.png", column, row, 16);
}

inline constexpr Colour danger{255, 70, 90};

enum class SmallIcon : std::uint8_t {
    laser,
    buckshot,
    second_life,
    boss,
    finished,
    all_gold,
    under_par,
    no_medal
};

constexpr Sprite icon(SmallIcon which) {
    return Sprite::cell("icons2.png", static_cast<int>(which), 0, 16);
}

enum class Badge : std::uint8_t {
    finished,
    all_gold,
    under_par,
    no_finish,
    no_gold,
    no_par,
    keyboard,
    gamepad,
    play,
    pause,
    rewind,
    forward,
    ghost,
    gear,
    film,
    pencil
};

constexpr Sprite icon(Badge which) {
    return Sprite::cell("badges.png", static_cast<int>(which) % 8, static_cast<int>(which) / 8);
}

enum class Icon : std::uint8_t { heart, lost_heart, life, gold, held_key, no_key, gbot, arrow };
constexpr Sprite icon(Icon which) {
    return Sprite::cell("icons.png", static_cast<int>(which), 0, 16);
}

enum class ToolIcon : std::uint8_t {
    blast,
    slow,
    reset,
    turn,
    larger,
    smaller,
    scenes,
    spray,
    bond,
    pin,
    rope
};
constexpr Sprite icon(ToolIcon which) {
    return Sprite::cell("tools.png", static_cast<int>(which), 0, 24);
}

/// In a material's sheet: the face of a square of this side, or for any other the seamless fill.
constexpr Box block_face(int side) {
    switch (side) {
    case 256: return {256, 0, 256, 256};
    case 128: return {0, 256, 128, 128};
    case 64: return {128, 256, 64, 64};
    case 32: return {192, 256, 32, 32};
    default: return {0, 0, 256, 256};
    }
}

struct ThemeSheet {
    std::string_view image;
    Colour torchlight;
    std::string_view window_frame; ///< three by three tiles

    [[nodiscard]] constexpr Sprite back_wall() const { return Sprite::cell(image, 0, 0, 256); }
    [[nodiscard]] constexpr Sprite wall() const { return Sprite::cell(image, 1, 0, 256); }
    /// `open_sides`: north 1, east 2, south 4, west 8.
    [[nodiscard]] constexpr Sprite wall_edge(int open_sides) const {
        return Sprite::cell(image, open_sides, 8);
    }

    /// Clockwise from the north-east.
    [[nodiscard]] constexpr Sprite inner_corner(int which) const {
        return Sprite::cell(image, which, 9);
    }

    [[nodiscard]] constexpr Sprite ornament(int which) const {
        return Sprite::cell(image, which % 8, 5, 64);
    }
};

inline ThemeSheet of(const ThemeStyle& theme) {
    return {theme.tiles, theme.torchlight, theme.window_frame};
}

} // namespace kladfall::sheet
