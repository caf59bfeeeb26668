#include "base/image_size.hpp"
#include "content/level_reader.hpp"
#include "script/script.hpp"
#include "support/arena.hpp"
#include "support/program.hpp"

namespace kladfall {
namespace {

std::string faults_in_level(const std::string& text) {
    return text_of(parse_level(text, "l.toml", installed().catalog).diagnostics);
}

std::string times(int count, std::string_view text) {
    std::string all;
    for (; count > 0; --count) {
        all += text;
    }
    return all;
}

TEST_CASE("guards count toward the limit of 2,000, alone or among other enemies") {
    const std::string row = GENERATE(times(100, "X") + "\n", times(50, "XD") + "\n");
    CHECK(faults_in_level("map = '''\nPE\n" + times(20, row) + "'''").empty());
    CHECK_THAT(faults_in_level("map = '''\nPE\n" + times(20, row) + "X'''"),
               has_text("l.toml:23:1: the level has more than 2,000 guards"));
}

TEST_CASE("blocks that are piled in one spot are refused") {
    const std::string room = "map = '''\nP...E\n.....\n#####'''\n";
    CHECK(faults_in_level(room + times(32, block_at(2, 1, 32))).empty());
    CHECK_THAT(faults_in_level(room + times(1000, block_at(2, 1, 32))),
               has_text("blocks lie more than 32 deep at [2, 1]"));
}

TEST_CASE("an image's size is judged by its header, before it is unpacked") {
    const Scratch folder;
    using namespace std::string_literals;
    const auto square_png = [&](const std::string& side) {
        return folder.write("a.png", "\x89PNG\r\n\x1a\n\0\0\0\x0dIHDR"s + side + side +
                                         "\x08\x06\0\0\0....\0\0\0\1IDAT....."s);
    };
    CHECK(image_size(square_png("\0\0\x10\0"s)));
    CHECK_FALSE(image_size(square_png("\0\0\x10\1"s)));
    CHECK_FALSE(image_size(square_png("\0\0\x4e\x20"s)));
}

TEST_CASE("a script of too many steps is refused, and the longest hold reads back") {
    CHECK_THAT(text_of(parse_script(times(2'000'001, "1 up\n"), "s").diagnostics),
               has_text("s:1:1: it is longer than the limit"));
    CHECK_THAT(text_of(parse_script("1" + times(4000, " up"), "s").diagnostics),
               has_text("this step is longer than the limit"));
    CHECK(parse_script(fmt::format("{} wait", most_script_ticks), "s").value);
}

TEST_CASE("what a chat leaves in pasted text is named in plain words") {
    const auto [text, words] = GENERATE(table<std::string, std::string>(
        {{"```toml\nmap = 'PE'\n```", "l.toml:1:1: this line is a code fence"},
         {"map = 'PE'\n```", "l.toml:2:1: this line is a code fence"},
         {"map\u00a0= 'PE'", "no-break"},
         {"map =\u00a0'PE'", "no-break"},
         {"map = 'P\u00a0E'", "no-break"},
         {"map = 'P\u200bE'", "invisible character"}}));
    CHECK_THAT(faults_in_level(text), has_text(words));
    CHECK_THAT(text_of(parse_script("```\n1 up", "s").diagnostics), has_text("code fence"));
}

} // namespace
} // namespace kladfall
