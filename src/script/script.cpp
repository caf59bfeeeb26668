#include "script/script.hpp"

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "script/order_words.hpp"
#include "script/words.hpp"

#include "base/files.hpp"
#include "script/record_words.hpp"
#include <fmt/format.h>

namespace kladfall {
namespace {

using namespace script;

constexpr std::size_t most_script_bytes = 16 * max_file_bytes;

Cell read_cell(Words& words) {
    const int x = words.integer("a cell's x", {0, max_map_side - 1});
    return {x, words.integer("a cell's y", {0, max_map_side - 1})};
}

Hold read_hold(Words& words, std::size_t player) {
    enum Word : std::uint8_t {
        left,
        right,
        up,
        down,
        fire,
        wait,
        gbot,
        pointer,
        place,
        destroy,
        blast,
        bond,
        pin,
        rope,
        chain,
        rewound,
        present,
        p1
    };
    constexpr std::array<std::string_view, 21> names{
        "left",    "right",   "up",      "down",  "fire", "wait", "gbot",
        "pointer", "place",   "destroy", "blast", "bond", "pin",  "rope",
        "chain",   "rewound", "present", "p1",    "p2",   "p3",   "p4"};
    Hold hold{words.integer("a number of ticks", {0, most_script_ticks})};
    for (bool first = true; first || !words.at_end(); first = false) {
        Buttons& buttons = hold.inputs.runners.at(player);
        switch (const std::size_t word = words.choice("a button", names)) {
        case left: buttons.left = true; break;
        case right: buttons.right = true; break;
        case up: buttons.up = true; break;
        case down: buttons.down = true; break;
        case fire: buttons.fire = true; break;
        case wait: break;
        case gbot: hold.inputs.gbots.at(player) = read_pixels(words); break;
        case pointer: hold.inputs.pointer = read_pixels(words); break;
        case place: hold.inputs.order = read_place(words); break;
        case destroy: hold.inputs.order = read_destroy(words); break;
        case blast: hold.inputs.order = order::Detonate{read_pixels(words)}; break;
        case bond: hold.inputs.order = read_bond(words); break;
        case pin: hold.inputs.order = read_join(JointKind::hinge, words); break;
        case rope: hold.inputs.order = read_join(JointKind::rope, words); break;
        case chain: hold.inputs.order = read_join(JointKind::chain, words); break;
        case rewound: hold.inputs.rewound = true; break;
        case present: hold.inputs.present = words.integer("a sum of 1, 2, 4 and 8", {0, 15}); break;
        default: player = word - p1; break;
        }
    }
    return hold;
}

Shoot read_shoot(Words& words) {
    constexpr std::array<std::string_view, 2> sides{"left", "right"};
    const int direction = words.choice("a direction", sides) == 0 ? -1 : 1;
    return {direction, words.at_end() ? 1 : words.integer("a number of shots", {1, 10'000})};
}

/// With no sign, a time is a limit, and a charge is a minimum.
void read_amount(Words& words, Expect& expect) {
    Comparison usual = Comparison::equal;
    const std::optional<std::size_t> sign = words.take_if_among(comparison_names);
    if (expect.fact == Fact::time) {
        usual = expect.waits ? Comparison::at_least : Comparison::at_most;
        expect.amount = words.number("a number of seconds", {0, 1e6F});
    } else if (expect.fact == Fact::battery) {
        usual = Comparison::at_least;
        expect.amount = words.number("a percentage", {0, 100});
    } else {
        expect.amount = words.integer("a count", {0, 1'000'000});
    }
    expect.comparison = sign ? static_cast<Comparison>(*sign) : usual;
}

Expect read_expect(Words& words, bool waits) {
    Expect expect{.fact = static_cast<Fact>(words.choice("something to expect", fact_names)),
                  .waits = waits};
    if (expect.fact >= Fact::lives && expect.fact < Fact::at) {
        read_amount(words, expect);
    } else if (expect.fact >= Fact::at) {
        expect.cell = read_cell(words);
    }
    if (expect.fact == Fact::brick) {
        expect.quarters = words.word("the brick's quarters, such as DIII,");
        if (expect.quarters.size() != 4 ||
            expect.quarters.find_first_not_of("di") != std::string::npos) {
            words.reject("a brick is four letters, D for damaged or I for intact, such as DIII");
        }
    }
    return expect;
}

Action read_action(Words& words, std::size_t player) {
    if (words.at_number()) {
        return read_hold(words, player);
    }
    enum Word : std::uint8_t { go_to, shoot, fly, expect, until };
    constexpr std::array<std::string_view, 5> names{"goto", "shoot", "fly", "expect", "until"};
    switch (words.choice("a number of ticks or a step", names)) {
    case go_to: return Goto{read_cell(words)};
    case shoot: return read_shoot(words);
    case fly: return Fly{read_cell(words)};
    case until: return read_expect(words, true);
    default: return read_expect(words, false);
    }
}

void read_step(Words words, Script& script, RecordReader& record, Report& report) {
    constexpr std::array<std::string_view, max_runners> players{"p1", "p2", "p3", "p4"};
    if (words.at_end()) {
        return;
    }
    const TextPosition position = words.position();
    if (!record.read_entry(words)) {
        const std::size_t player = words.take_if_among(players).value_or(0);
        script.steps.push_back({read_action(words, player), position, player});
    }
    words.finish();
    if (const std::optional<Words::Fault>& fault = words.fault()) {
        report.error(fault->position, fault->message);
    }
}

} // namespace

std::optional<std::string> fault_in_size(std::string_view text) {
    constexpr std::ptrdiff_t most_lines = 2'000'000; // a step takes some 170 bytes of memory
    if (text.size() > most_script_bytes ||
        std::ranges::count(text, '\n') + std::ranges::count(text, ';') > most_lines) {
        return "it is longer than the limit of 64 MiB and 2,000,000 steps or lines";
    }
    return std::nullopt;
}

Parsed<Script> parse_script(std::string_view bytes, std::string file) {
    constexpr std::size_t longest_step = 10'000; // bytes
    Report report(file);
    Script script{std::move(file)};
    const std::string text = decode_text(bytes, report).value_or("");
    if (const std::optional<std::string> fault = fault_in_size(text)) {
        report.error({1}, *fault + "; split it up");
        return report.finish(std::move(script));
    }
    TextPosition position;
    RecordReader record(script.record);
    for (const std::string_view line : split_at(text, '\n')) {
        position = {position.line + 1};
        if (record.read_file_line(line)) {
            continue;
        }
        for (const std::string_view step : split_at(line.substr(0, line.find('#')), ';')) {
            if (step.size() > longest_step) {
                report.error(position,
                             "this step is longer than the limit of 10,000 bytes; split it up");
                break;
            }
            read_step(Words(step, position), script, record, report);
            position.column += character_count(step) + 1;
        }
    }
    for (const auto& [which, embedded] : script.record.files) {
        if (embedded.text.size() > max_level_text_bytes) {
            report.error({embedded.line}, "this embedded file is larger than the limit of 8 MiB");
        }
    }
    return report.finish(std::move(script));
}

Parsed<Script> load_script(const std::filesystem::path& path) {
    Parsed<Script> result;
    if (const std::optional<std::string> bytes = result.take(read_file(path, most_script_bytes))) {
        result.value = result.take(parse_script(*bytes, path.string()));
    }
    return result;
}

} // namespace kladfall
