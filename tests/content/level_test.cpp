#include "content/level_reader.hpp"
#include "support/arena.hpp"

namespace kladfall {
namespace {

constexpr std::string_view clean_level = R"(format = 1
title = "Клад"
hint = "Bricks give way a quarter at a time."
map = '''
############
#PRB..$.K.H#
#####==###H#
#E.G<>XOC%H
####~#T
'''

[[block]]
at = [5, 1]
size = 16
material = "wood"
angle = 90
mass = 2.5
)";

Parsed<Level> read_level(std::string_view text) {
    return parse_level(text, "l.toml", installed().catalog);
}

std::string level_faults(std::string_view text) {
    return text_of(read_level(text).diagnostics);
}

std::string replaced(std::string_view original, const std::string& from, const std::string& to) {
    std::string text(original);
    REQUIRE(text.find(from) != std::string::npos);
    for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
        text.replace(at, from.size(), to);
    }
    return text;
}

/// Enough of UTF-16 for the sample, whose characters take one or two bytes in UTF-8.
std::string as_utf16(std::string_view text, bool big_endian) {
    std::string bytes = big_endian ? "\xfe\xff" : "\xff\xfe";
    for (std::size_t i = 0; i < text.size(); ++i) {
        unsigned code = static_cast<unsigned char>(text[i]);
        if (code >= 0x80) {
            code = (code & 0x1fU) << 6U | (static_cast<unsigned char>(text[++i]) & 0x3fU);
        }
        bytes += static_cast<char>(big_endian ? code >> 8U : code);
        bytes += static_cast<char>(big_endian ? code : code >> 8U);
    }
    return bytes;
}

TEST_CASE("a level gives its tiles, actors and blocks") {
    const Level level = present(read_level(clean_level).value);
    CHECK(level.title == "Клад");
    CHECK(level.tiles.width() == 12);
    CHECK(level.tiles.height() == 5);
    CHECK(level.tiles[{4, 3}] == Tile::door_left);
    CHECK(level.tiles[{11, 4}] == Tile::empty);
    CHECK(level.runners == std::vector<Cell>{{1, 1}});
    CHECK(level.guards == std::vector<Cell>{{6, 3}});
    CHECK(level.gbot == Cell{2, 1});
    REQUIRE(level.blocks.size() == 4);
    CHECK(level.blocks[2] == BlockSpec::square({288, 96}, 32, material_id("dirt")));
    CHECK(level.blocks[3].corner == Vec2{160, 32});
    CHECK(level.blocks[3].angle == Approx(pi / 2));
    CHECK(level.blocks[3].mass == 2.5F);
}

TEST_CASE("a level as people really save it means the same as a clean one") {
    const std::string text = GENERATE(
        "\xef\xbb\xbf" + std::string(clean_level), replaced(clean_level, "\n", "\r\n"),
        replaced(clean_level, "\n", "\r"), as_utf16(replaced(clean_level, "\n", "\r\n"), false),
        as_utf16(clean_level, true),
        replaced(replaced(clean_level, "#PRB..$.K.H#", "#prb  $ k h#"), "#E.G<>XOC%H",
                 "#e.g<>xoc%h"),
        replaced(replaced(replaced(clean_level, "map", "MAP"), "[[block", "[[Block"), "wood",
                 "Wood"),
        replaced(clean_level, "'''", "'''\n  \n"), replaced(clean_level, "#T\n", "#T\n\n \n"),
        replaced(clean_level, "\n#", "\n    #"), replaced(clean_level, "\n", "\n\t"),
        replaced(clean_level, "#T\n", "#T            \n"), replaced(clean_level, "'''", "\"\"\""),
        replaced(clean_level, "2.5\n", "2.5"), replaced(clean_level, "16", "16.0"));
    CAPTURE(text);
    CHECK(level_faults(text).empty());
    CHECK(read_level(text).value == read_level(clean_level).value);
}

TEST_CASE("UTF-16 that has no byte order mark, or is cut short or damaged, is refused by name") {
    const std::string whole = as_utf16(clean_level, false);
    const std::string text = GENERATE_COPY(whole.substr(2), whole.substr(0, whole.size() - 1),
                                           whole + std::string("\x3d\xd8x\0", 4));
    CHECK_THAT(level_faults(text), has_text("or UTF-16 with a byte order mark; save the file as"));
}

TEST_CASE("each fault of a level gets its line, column and cause") {
    const auto [from, to, fault] = GENERATE(table<std::string, std::string, std::string>({
        {"B..$", "B\t.$", "6:5: a tab inside the map"},
        {"B..$", "Bé?$", "6:6: unknown map character '?'"},
        {"title", "titel", "2:1: unknown key 'titel'; did you mean 'title'?"},
        {"hint", "TITLE", "3:9: 'title' is given twice"},
        {"#PR", "#.R", "5:1: the map has no runner"},
        {"#E.", "#..", "5:1: the map has no exit"},
        {"B..$", "BPP$", "6:6: a level has at most two runners"},
        {"B..$", "BR.$", "6:5: a level has at most one GBot"},
        {"[5, 1]", "[4, 2]", "13:6: the block is inside the wall at [4, 2]"},
        {"[5, 1]", "[3, 1]", "13:6: the block is inside the brick at [3, 1]"},
        {"[5, 1]", "[50, 1]", "13:6: the block reaches outside the map"},
        {"[5, 1]", "[5]", "13:6: 'at' must be two numbers"},
        {"[5, 1]", "[nan, 1]", "13:6: 'at' must be two numbers"},
        {"at = [5, 1]", "", "12:1: 'at' is missing"},
        {"16", "24", "14:8: 'size' must be 4, 8, 16"},
        {"16", "'16'", "14:8: 'size' must be a whole number"},
        {"wood", "woood", "15:12: unknown material 'woood'; did you mean 'wood'?"},
        {"90", "nan", "16:9: 'angle' must be a number"},
        {"2.5", "-inf", "17:8: 'mass' must be a number"},
        {"[[block]]", "[block]", "12:1: 'block' is a list"},
        {"format = 1", "format = 2", "1:10: format 2 is newer"},
        {"\"Клад\"", "Клад", "2:9: this is not valid TOML"},
        {"Клад", "\xca\xeb", "2:10: this is not UTF-8"},
    }));
    const Parsed<Level> level = read_level(replaced(clean_level, from, to));
    CHECK_FALSE(level.value);
    CHECK_THAT(text_of(level.diagnostics), has_text("l.toml:" + fault));
}

TEST_CASE("all the faults of a level are told at once, in the order of the file") {
    const auto faults =
        read_level("titel = 1\nmap = '''\n  #?\n  E^\n'''\n[[block]]\nat = [0, 0]").diagnostics;
    std::vector<TextPosition> positions(faults.size());
    std::ranges::transform(faults, positions.begin(), &Diagnostic::position);
    CHECK(positions == std::vector<TextPosition>{{1, 1}, {3, 3}, {3, 4}, {4, 4}, {7, 6}});
}

TEST_CASE("a level is refused at its limits, and not before") {
    const auto map_of = [](int width, int height, char fill) {
        std::string text = "mode = 'sandbox'\nmap = '''\n";
        for (int y = 0; y < height; ++y) {
            text += std::string(width, fill) + "\n";
        }
        return text + "'''\n";
    };
    CHECK(read_level(map_of(512, 512, '#')).value);
    CHECK_THAT(level_faults(map_of(513, 2, '#')), has_text("at most 512x512"));
    CHECK_THAT(level_faults(map_of(2, 513, '#')), has_text("l.toml:515:1: "));
    CHECK(read_level(map_of(100, 100, 'O')).value);
    CHECK_THAT(level_faults(map_of(100, 101, 'O')), has_text("more than 10,000 blocks"));
    CHECK_THAT(level_faults(map_of(100, 100, 'O') + block_at(0, 0, 4)),
               has_text("more than 10,000 blocks"));
    CHECK(read_level(map_of(300, 300, '?')).diagnostics.size() == 201);
    CHECK_THAT(level_faults(""), has_text("'map' is missing"));
    CHECK_THAT(level_faults("map = ''"), has_text("the map is empty"));
}

TEST_CASE("a key nested beyond all reason is refused, and does not overflow the stack") {
    std::string key;
    for (int depth = 0; depth < 200'000; ++depth) {
        key += "a.";
    }
    CHECK_THAT(level_faults("\n" + key + "a = 1"), has_text("l.toml:2:1: too many dots"));
}

TEST_CASE("a damaged level either plays or is refused with a reason") {
    Random random(1);
    int played = 0;
    for (int trial = 0; trial < 2000; ++trial) {
        std::string text(clean_level);
        for (int edits = 1 + random.below(3); edits > 0; --edits) {
            const auto somewhere = [&] { return random.below(static_cast<int>(text.size())); };
            const int piece_size = random.below(4);
            const int replaced_size = random.below(3);
            const std::string piece = random.chance(0.2F)
                                          ? std::string(1, static_cast<char>(random.next()))
                                          : text.substr(somewhere(), piece_size);
            text.replace(somewhere(), replaced_size, piece);
        }
        const Parsed<Level> level = read_level(text);
        REQUIRE((level.value || !level.diagnostics.empty()));
        if (level.value) {
            Game(*level.value, installed().catalog, 0).step({});
            ++played;
        }
    }
    CHECK(played > 100);
}

TEST_CASE("a map that is not closed, or that stands below a block, is told how to mend it") {
    CHECK_THAT(text_of(read_level("map = '''\nPE\n").diagnostics), has_text("close the quotes"));
    CHECK_THAT(text_of(read_level("[[block]]\nat = [0, 0]\nmap = 'PE'").diagnostics),
               has_text("3:1: 'map' belongs to the whole file; move it above"));
}

} // namespace
} // namespace kladfall
