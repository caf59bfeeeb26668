#include "script/recording.hpp"
#include "script/order_words.hpp"

#include <fmt/core.h>

namespace kladfall {
namespace {

std::string button_words(Buttons b) {
    return fmt::format("{}{}{}{}{}", b.left ? " left" : "", b.right ? " right" : "",
                       b.up ? " up" : "", b.down ? " down" : "", b.fire ? " fire" : "");
}

std::string input_words(const Inputs& inputs) {
    std::string words = button_words(inputs.runners[0]);
    if (inputs.gbot != Pixels{}) {
        words += fmt::format(" gbot {} {}", inputs.gbot.x, inputs.gbot.y);
    }
    if (inputs.pointer) {
        words += fmt::format(" pointer {} {}", inputs.pointer->x, inputs.pointer->y);
    }
    if (inputs.order) {
        words += fmt::format(" {}", order_words(*inputs.order));
    }
    if (inputs.runners[1] != Buttons{}) {
        words += " p2" + button_words(inputs.runners[1]);
    }
    return words.empty() ? " wait" : words;
}

} // namespace

void Recording::add(const Inputs& inputs) {
    if (holds_.empty() || holds_.back().inputs != inputs) {
        holds_.push_back({0, inputs});
    }
    ++holds_.back().ticks;
}

std::string Recording::to_script(std::uint64_t seed) const {
    std::string text = fmt::format("format {}\n# Recorded with --seed {}\n", script_format, seed);
    for (const script::Hold& hold : holds_) {
        text += fmt::format("{}{}\n", hold.ticks, input_words(hold.inputs));
    }
    return text;
}

} // namespace kladfall
