#include "tiled/test_map.hpp"

#include "base/files.hpp"
#include "support/arena.hpp"
#include "support/catch.hpp"
#include <cstdlib>
#include <fmt/format.h>
#include <fmt/ranges.h>

namespace kladfall {

std::string TestMap::xml() const {
    constexpr std::size_t width = 12;
    std::vector<std::uint32_t> ground(width * 8);
    std::fill(ground.end() - width, ground.end(), gid::wall);
    ground[6 * width] = gid::runner;
    ground[7 * width - 1] = 11;
    std::vector<std::uint32_t> own(ground.size());
    for (const auto& [cell, id] : cells) {
        own.at(cell.y * width + cell.x) = id;
    }
    return fmt::format(
        R"(<map version="1.10" orientation="orthogonal" width="12" height="8" tilewidth="32" tileheight="32">{}
<tileset firstgid="1" source="kladfall.tsx"/>
<tileset firstgid="101" name="own" {}>{}</tileset>
<layer name="ground" width="12" height="8"><data encoding="csv">{}</data></layer>
<layer name="things" width="12" height="8" {}><data encoding="csv">{}</data></layer>
<objectgroup name="objects" {}>
{}
</objectgroup>{}</map>)",
        properties, tileset_attributes, tileset, fmt::join(ground, ","), layer_attributes,
        fmt::join(own, ","), object_layer_attributes, objects, layers);
}

std::string xml_property(std::string_view name, std::string_view value, std::string_view type) {
    return fmt::format(R"(<properties><property name="{}" type="{}" value="{}"/></properties>)",
                       name, type, value);
}

std::string xml_tile(char letter, std::string_view attributes, std::string_view inside) {
    return fmt::format("<tile id='0' {}>{}{}</tile>", attributes,
                       xml_property("letter", std::string(1, letter)), inside);
}

std::string xml_object(std::string_view attributes, std::string_view inside) {
    return fmt::format("<object id='7' x='128' y='96' {}>{}</object>", attributes, inside);
}

std::string swapped(std::string text, const std::string& from, const std::string& to) {
    REQUIRE(text.find(from) != std::string::npos);
    return text.replace(text.find(from), from.size(), to);
}

Parsed<LevelFile> load_any(const std::string& path) {
    return load_level_file(path, installed().catalog);
}

Parsed<LevelFile> load_map(const std::string& text, const std::string& name) {
    const Scratch scratch;
    return load_any(scratch.write(name, text));
}

Level faultless_level(const Parsed<LevelFile>& read) {
    const std::string messages = text_of(read.diagnostics);
    CAPTURE(messages);
    CHECK(messages.empty());
    return present(read.value).level;
}

void add_game_tileset(const Scratch& scratch) {
    const std::filesystem::path assets = installed().assets;
    std::filesystem::copy(assets / "images/palette.png", scratch.path("palette.png"));
    scratch.write(
        "kladfall.tsx",
        swapped(present(read_text_file(assets / "tiled/kladfall.tsx").value), "../images/", ""));
}

void run_tiled(const Scratch& scratch, const std::string& command) {
    const std::string line = fmt::format(
        "cd '{0}' && HOME='{0}' XDG_RUNTIME_DIR='{0}' QT_QPA_PLATFORM=offscreen {1} >log 2>&1",
        scratch.path(), command);
    const int status =
        std::system(line.c_str()); // NOLINT(*-mt-unsafe, *-env33-c, *-command-processor)
    INFO(scratch.read("log"));
    REQUIRE(status == 0);
}

void resave(const Scratch& scratch, const std::string& from, const std::string& to,
            const std::string& options) {
    run_tiled(scratch, fmt::format("tiled {} --export-map {} {} {}", options,
                                   to.ends_with("tmx") ? "tmx" : "json", from, to));
}

} // namespace kladfall
