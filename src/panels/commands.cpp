#include "panels/commands.hpp"

#include "base/text.hpp"
#include "panels/settings_table.hpp"
#include "script/words.hpp"
#include "sim/orders.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <ranges>

namespace kladfall {

namespace {

struct Command {
    std::string_view name;
    std::string_view arguments;
    std::string_view help;
    /// It does nothing if its words have a fault.
    Reply (*run)(Words& words, const DebugContext& context);
};

std::span<const Command> commands();

bool all_read(Words& words) {
    words.finish();
    return !words.fault();
}

/// The middle of a cell, or with no numbers the pointer.
Vec2 read_place(Words& words, const DebugContext& context) {
    if (!words.at_number()) {
        return context.pointer;
    }
    const Grid<Tile>& tiles = context.game.level.tiles;
    const float x = words.number("a cell's x", {0, static_cast<float>(tiles.width() - 1)});
    const float y = words.number("a cell's y", {0, static_cast<float>(tiles.height() - 1)});
    return Vec2{x + 0.5F, y + 0.5F} * tile_size;
}

Reply give_order(const Order& order, Words& words, const DebugContext& context) {
    const World& world = context.game.world;
    if (!all_read(words)) {
        return {};
    }
    if (world.outcome != Outcome::playing) {
        return {"the level has ended; restart it first", true};
    }
    if (const std::optional<std::string> why = refusal(world, order)) {
        return {*why, true};
    }
    context.orders.push_back(order);
    return {world.mode == Mode::sandbox ? "done" : "done; this run earns no record"};
}

Reply help(Words& words, const DebugContext& /*context*/) {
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

Reply destruction_status(Words& /*words*/, const DebugContext& context) {
    const Game& game = context.game;
    return {fmt::format(
        "patterns: {} ({})\nlive debris: {} of {}\ntotal destructions: {}\nlifetime multiplier: {}",
        game.catalog->patterns.entries.size(), fmt::join(game.catalog->patterns.names(), ", "),
        game.effects.debris.live().size(), context.settings.debris.capacity,
        game.world.destructions, context.settings.debris.lifetime_multiplier)};
}

Reply decal_status(Words& /*words*/, const DebugContext& context) {
    const DecalStyles& styles = context.game.catalog->decals;
    const DecalLimits& limits = context.settings.decals;
    return {fmt::format("active decals: {} of {}\nmaterials: {} ({})\nmappings: {}\nfade: whole "
                        "for {} s, then gone in {} s",
                        context.game.effects.decals.active().size(), limits.capacity,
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

Reply set(Words& words, const DebugContext& context) {
    EffectSettings draft = context.settings;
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
        context.settings = draft;
    }
    std::vector<std::string> lines;
    lines.reserve(table.size());
    for (const Setting& setting : table) {
        lines.push_back(
            fmt::format("{:<16}{:>7}  {}", setting.name, value_text(setting), setting.help));
    }
    return {fmt::format("{}", fmt::join(lines, "\n"))};
}

Reply spawn_decal(Words& words, const DebugContext& context) {
    const auto type =
        words.at_end() || words.at_number()
            ? DecalType::bullet_hole
            : static_cast<DecalType>(words.choice("a type of decal", decal_type_names));
    const Vec2 point = read_place(words, context);
    const Site site = Site::under(context.game.world, point);
    if (all_read(words) && !context.game.placer().mark(type, site)) {
        return {"that type has no mapping, or it is blood and blood is off", true};
    }
    return {fmt::format("a {} on {}", name_of(type, decal_type_names),
                        context.game.catalog->materials.surfaces[site.surface].name)};
}

Reply paint_decal(Words& words, const DebugContext& context) {
    const std::size_t material =
        words.choice("a decal material", context.game.catalog->decals.materials.names());
    const float half_width = words.number("a half-width in tiles", decal_half_widths);
    const Vec2 point = read_place(words, context);
    if (all_read(words)) {
        context.game.placer().paint(static_cast<DecalMaterialId>(material), half_width * tile_size,
                                    point);
    }
    return {"done"};
}

Reply clear_decals(Words& words, const DebugContext& context) {
    const std::size_t count = context.game.effects.decals.active().size();
    if (all_read(words)) {
        context.game.effects.decals.clear();
    }
    return {fmt::format("{} cleared", count)};
}

Reply spawn_block(Words& words, const DebugContext& context) {
    order::Place place{words.at_end() || words.at_number() ? "stone" : words.word("a material")};
    if (!words.at_end() && !words.at_number()) {
        place.shape = static_cast<Shape>(words.choice("a shape", shape_names));
        place.size = words.integer("a size in pixels", order::sizes);
    }
    place.at = Pixels::nearest(read_place(words, context));
    return give_order(place, words, context);
}

Reply destroy_block(Words& words, const DebugContext& context) {
    order::Destroy destroy{Pixels::nearest(read_place(words, context))};
    destroy.force = words.at_end() ? destroy.force : words.integer("a force", {0, 100});
    return give_order(destroy, words, context);
}

Reply blast(Words& words, const DebugContext& context) {
    return give_order(order::Detonate{Pixels::nearest(read_place(words, context))}, words, context);
}

Reply bond(Words& words, const DebugContext& context) {
    const Pixels from = Pixels::nearest(read_place(words, context));
    return give_order(
        order::Bond{from, words.at_end() ? from : Pixels::nearest(read_place(words, context))},
        words, context);
}

Reply pin(Words& words, const DebugContext& context) {
    const Pixels at = Pixels::nearest(read_place(words, context));
    return give_order(order::Join{JointKind::hinge, at, at}, words, context);
}

template <JointKind kind>
Reply tie(Words& words, const DebugContext& context) {
    const Pixels at = Pixels::nearest(read_place(words, context));
    return give_order(order::Join{kind, at, Pixels::nearest(read_place(words, context))}, words,
                      context);
}

Reply structure_status(Words& /*words*/, const DebugContext& context) {
    constexpr std::size_t most_listed = 12;
    const Space& space = context.game.world.blocks.space();
    std::string text =
        fmt::format("structures: {}\njoints: {}", space.structures().size(), space.joints().size());
    for (const auto& [id, joint] : space.joints() | std::views::take(most_listed)) {
        const Cell cell = cell_at(space.pose_of(joint.moving).position);
        text += fmt::format("\n{} at [{}, {}]: carries {:.0f} kg",
                            name_of(joint.kind, joint_kind_names), cell.x, cell.y, joint.load);
        text += joint.strength ? fmt::format(" of {:g}", *joint.strength) : "";
    }
    return {text};
}

std::span<const Command> commands() {
    static constexpr std::array<Command, 15> all{{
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
        {"bond", "[X Y [X Y]]", "bonds the blocks between two corners", bond},
        {"pin", "[X Y]", "a hinge", pin},
        {"rope", "X Y [X Y]", "between two places", tie<JointKind::rope>},
        {"chain", "X Y [X Y]", "likewise", tie<JointKind::chain>},
        {"structure_status", "", "structures, joints and their loads", structure_status},
    }};
    return all;
}

} // namespace

std::vector<std::string_view> console_command_names() {
    std::vector<std::string_view> names(commands().size());
    std::ranges::transform(commands(), names.begin(), &Command::name);
    return names;
}

Reply run_console_command(std::string_view line, const DebugContext& context) {
    Words words(line, {});
    const Command& command = commands()[words.choice("a command", console_command_names())];
    const Reply reply = words.fault() ? Reply{} : command.run(words, context);
    words.finish();
    const std::optional<Words::Fault>& fault = words.fault();
    return fault ? Reply{fault->message, true} : reply;
}

} // namespace kladfall
