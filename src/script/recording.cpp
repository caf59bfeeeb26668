#include "script/recording.hpp"
#include "script/order_words.hpp"

#include "base/text.hpp"
#include "script/expectation.hpp"
#include <fmt/format.h>

namespace kladfall {
namespace {

std::string button_words(Buttons b) {
    return fmt::format("{}{}{}{}{}", b.left ? " left" : "", b.right ? " right" : "",
                       b.up ? " up" : "", b.down ? " down" : "", b.fire ? " fire" : "");
}

std::string input_words(const Inputs& inputs) {
    std::string words = inputs.rewound ? " rewound" : "";
    if (inputs.present) {
        words += fmt::format(" present {}", *inputs.present);
    }
    if (inputs.pointer) {
        words += fmt::format(" pointer {} {}", inputs.pointer->x, inputs.pointer->y);
    }
    if (inputs.order) {
        words += fmt::format(" {}", order_words(*inputs.order));
    }
    for (std::size_t player = 0; player < max_runners; ++player) {
        std::string own = button_words(inputs.runners.at(player));
        if (const Pixels move = inputs.gbots.at(player); move != Pixels{}) {
            own += fmt::format(" gbot {} {}", move.x, move.y);
        }
        words += player == 0 || own.empty() ? own : fmt::format(" p{}{}", player + 1, own);
    }
    return words.empty() ? " wait" : words;
}

/// Each line behind a bar, so that nothing in it can pass for a step.
std::string embedded(script::Embedded which, std::string_view text) {
    std::string lines = fmt::format("\nfile {}\n", name_of(which, script::embedded_names));
    if (text.ends_with('\n')) {
        text.remove_suffix(1);
    }
    for (const std::string_view line : split_at(text, '\n')) {
        lines += fmt::format("|{}\n", line);
    }
    return lines;
}

std::string script_text(std::span<const script::Hold> holds) {
    std::string text;
    for (const script::Hold& hold : holds) {
        text += fmt::format("{}{}\n", hold.ticks, input_words(hold.inputs));
    }
    return text;
}

} // namespace

script::Check check_of(const World& world) {
    const RestingBlocks resting =
        world.rules.quick_checks ? RestingBlocks::counted : RestingBlocks::hashed;
    return static_cast<script::Check>(state_hash(world, resting) %
                                      (1U << (4 * script::check_digits)));
}

std::string Recording::to_script(const Scenario& scenario) const {
    return fmt::format("format {}\nseed {}\n{}expect won\n", script_format, scenario.seed,
                       script_text(holds_));
}

void Recording::add(const Inputs& inputs, const World& world) {
    if (holds_.empty() || holds_.back().inputs != inputs) {
        holds_.push_back({0, inputs});
        first_ticks_.push_back(ticks() + 1);
    }
    ++holds_.back().ticks;
    checks_.push_back(check_of(world));
}

void Recording::cut_at(Tick tick) {
    for (; ticks() > tick; checks_.pop_back()) {
        if (--holds_.back().ticks == 0) {
            holds_.pop_back();
            first_ticks_.pop_back();
        }
    }
}

const Inputs& Recording::inputs_of(Tick tick) const {
    return holds_.at(std::ranges::upper_bound(first_ticks_, tick) - first_ticks_.begin() - 1)
        .inputs;
}

std::string Recording::to_replay(const Scenario& scenario, const World& world) const {
    constexpr std::size_t checks_a_line = 30;
    std::string text = fmt::format("format {}\nrules {}\nseed {}\nplayers {}\n", script_format,
                                   world.rules.version, scenario.seed,
                                   std::max<std::size_t>(scenario.level.runners.size(), 1));
    text += scenario.assisted ? "assisted\n" : "";
    text += embedded(script::Embedded::level, scenario.source.text) + "\n" + script_text(holds_);
    for (std::size_t i = 0; i < checks_.size(); ++i) {
        text += i % checks_a_line == 0 ? fmt::format("\ncheck {} ", i + 1) : "";
        text += fmt::format("{:0{}x}", checks_[i], script::check_digits);
    }
    text += "\n";
    for (const auto& [which, source] : scenario.catalog->pack_data) {
        text += embedded(script::embedded_as(which), source.text);
    }
    return text + embedded(script::Embedded::materials, scenario.catalog->materials_text) +
           embedded(script::Embedded::actors, scenario.catalog->actors_text) +
           fmt::format("\nend {} {} {:016x}\n", world.tick, outcome_name(world.outcome),
                       state_hash(world));
}

} // namespace kladfall
