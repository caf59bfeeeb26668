#include "panels/commands.hpp"

#include "base/text.hpp"
#include "panels/settings_table.hpp"
#include "script/words.hpp"
#include "sim/orders.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace kladfall {

namespace {

struct Command {
    std::string_view name;
    std::string_view arguments;
    std::string_view help;
    /// It does nothing if its words have a fault.
    Reply (*run)(Words& words, const Workbench& bench);
};

std::span<const Command> commands();

bool all_read(Words& words) {
    words.finish();
    return !words.fault();
}

/// The middle of a cell, or with no numbers the pointer.
Vec2 read_place(Words& words, const Workbench& bench) {
    if (!words.at_number()) {
        return bench.pointer;
    }
    const Grid<Tile>& tiles = bench.game.level.tiles;
    const float x = words.number("a cell's x", {0, static_cast<float>(tiles.width() - 1)});
    const float y = words.number("a cell's y", {0, static_cast<float>(tiles.height() - 1)});
    return Vec2{x + 0.5F, y + 0.5F} * tile_size;
}

Reply give_order(const Order& order, Words& words, const Workbench& bench) {
    const World& world = bench.game.world;
    if (!all_read(words)) {
        return {};
    }
    if (world.outcome != Outcome::playing) {
        return {"the level has ended; restart it first", true};
    }
    if (const std::optional<std::string> why = refusal(world, order)) {
        return {*why, true};
    }
    bench.orders.push_back(order);
    return {world.mode == Mode::sandbox ? "done" : "done; this run earns no record"};
}

Reply help(Words& words, const Workbench& /*bench*/) {
    const std::optional<std::size_t> only =
        words.at_end() ? std::nullopt
                       : std::optional(words.choice("a command", console_command_names()));
    std::string text;
    for (const Command& command : only ? commands().subspan(*only, 1) : commands()) {
        text += fmt::format("{:<44}{}\n", fmt::format("{} {}", command.name, command.arguments),
                            command.help);
    }
    return {text + "X Y is a cell; without it, the mouse pointer is the place. Up and Down recall, "
                   "Tab completes."};
}

Reply destruction_status(Words& /*words*/, const Workbench& bench) {
    const Game& game = bench.game;
    return {fmt::format(
        "patterns: {} ({})\nlive debris: {} of {}\ntotal destructions: {}\nlifetime multiplier: {}",
        game.catalog->patterns.entries.size(), fmt::join(game.catalog->patterns.names(), ", "),
        game.effects.debris.live().size(), bench.settings.debris.capacity, game.world.destructions,
        bench.settings.debris.lifetime_multiplier)};
}

Reply decal_status(Words& /*words*/, const Workbench& bench) {
    const DecalStyles& styles = bench.game.catalog->decals;
    const DecalLimits& limits = bench.settings.decals;
    return {fmt::format("active decals: {} of {}\nmaterials: {} ({})\nmappings: {}\nfade: whole "
                        "for {} s, then gone in {} s",
                        bench.game.effects.decals.active().size(), limits.capacity,
                        styles.materials.entries.size(), fmt::join(styles.materials.names(), ", "),
                        styles.mappings.size(), limits.hold_seconds, limits.fade_seconds)};
}

void read_value(Words& words, const Setting& setting) {
    constexpr std::array<std::string_view, 2> switches{"off", "on"};
    if (const auto* flag = std::get_if<bool*>(&setting.value)) {
        **flag = words.choice("a switch's position", switches) == 1;
    } else if (const auto* whole = std::get_if<int*>(&setting.value)) {
        **whole = words.integer(setting.name, {static_cast<int>(setting.limits.low),
                                               static_cast<int>(setting.limits.high)});
    } else {
        *std::get<float*>(setting.value) = words.number(setting.name, setting.limits);
    }
}

Reply set(Words& words, const Workbench& bench) {
    EffectSettings draft = bench.settings;
    std::vector<Setting> table = settings_table(draft);
    if (!words.at_end()) {
        std::vector<std::string_view> names(table.size());
        std::ranges::transform(table, names.begin(), &Setting::name);
        table = {table[words.choice("a setting", names)]};
    }
    if (!words.at_end()) {
        read_value(words, table[0]);
    }
    if (all_read(words)) {
        bench.settings = draft;
    }
    std::vector<std::string> lines;
    lines.reserve(table.size());
    for (const Setting& setting : table) {
        lines.push_back(
            fmt::format("{:<16}{:>7}  {}", setting.name, value_text(setting), setting.help));
    }
    return {fmt::format("{}", fmt::join(lines, "\n"))};
}

Reply spawn_decal(Words& words, const Workbench& bench) {
    const auto type =
        words.at_end() || words.at_number()
            ? DecalType::bullet_hole
            : static_cast<DecalType>(words.choice("a type of decal", decal_type_names));
    const Vec2 point = read_place(words, bench);
    const Site site = Site::under(bench.game.world, point);
    if (all_read(words) && !bench.game.marker().mark(type, site)) {
        return {"that type has no mapping, or it is blood and blood is off", true};
    }
    return {fmt::format("a {} on {}", name_of(type, decal_type_names),
                        name_of(site.surface, surface_names))};
}

Reply paint_decal(Words& words, const Workbench& bench) {
    const std::size_t material =
        words.choice("a decal material", bench.game.catalog->decals.materials.names());
    const float half_width = words.number("a half-width in tiles", decal_half_widths);
    const Vec2 point = read_place(words, bench);
    if (all_read(words)) {
        bench.game.marker().paint(static_cast<DecalMaterialId>(material), half_width * tile_size,
                                  point);
    }
    return {"done"};
}

Reply clear_decals(Words& words, const Workbench& bench) {
    const std::size_t count = bench.game.effects.decals.active().size();
    if (all_read(words)) {
        bench.game.effects.decals.clear();
    }
    return {fmt::format("{} cleared", count)};
}

Reply spawn_block(Words& words, const Workbench& bench) {
    order::Place place{words.at_end() || words.at_number() ? "stone" : words.word("a material")};
    if (!words.at_end() && !words.at_number()) {
        place.shape = static_cast<Shape>(words.choice("a shape", shape_names));
        place.size = words.integer("a size in pixels", order::sizes);
    }
    place.at = Pixels::nearest(read_place(words, bench));
    return give_order(place, words, bench);
}

Reply destroy_block(Words& words, const Workbench& bench) {
    order::Destroy destroy{Pixels::nearest(read_place(words, bench))};
    destroy.force = words.at_end() ? destroy.force : words.integer("a force", {0, 100});
    return give_order(destroy, words, bench);
}

Reply blast(Words& words, const Workbench& bench) {
    return give_order(order::Detonate{Pixels::nearest(read_place(words, bench))}, words, bench);
}

std::span<const Command> commands() {
    static constexpr std::array<Command, 10> all{{
        {"help", "[COMMAND]", "this list", help},
        {"destruction_status", "", "patterns, debris and destructions", destruction_status},
        {"decal_status", "", "the pool, materials, mappings and fade", decal_status},
        {"set", "[NAME [VALUE]]", "shows the limits, or changes one", set},
        {"spawn_decal", "[TYPE] [X Y]", "a mark, as the surface's mapping has it", spawn_decal},
        {"paint_decal", "MATERIAL HALF_WIDTH [X Y]", "a mark by material and size", paint_decal},
        {"clear_decals", "", "empties the pool", clear_decals},
        {"spawn_block", "[MATERIAL [SHAPE SIZE]] [X Y]", "places a block or a prop", spawn_block},
        {"destroy_block", "[X Y [FORCE]]", "breaks one, whatever its health", destroy_block},
        {"blast", "[X Y]", "as of a barrel", blast},
    }};
    return all;
}

} // namespace

std::vector<std::string_view> console_command_names() {
    std::vector<std::string_view> names(commands().size());
    std::ranges::transform(commands(), names.begin(), &Command::name);
    return names;
}

Reply run_console_command(std::string_view line, const Workbench& bench) {
    Words words(line, {});
    const Command& command = commands()[words.choice("a command", console_command_names())];
    const Reply reply = words.fault() ? Reply{} : command.run(words, bench);
    words.finish();
    const std::optional<Words::Fault>& fault = words.fault();
    return fault ? Reply{fault->message, true} : reply;
}

} // namespace kladfall
