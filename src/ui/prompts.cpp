#include "ui/prompts.hpp"

#include "base/text.hpp"
#include <algorithm>
#include <fmt/format.h>

namespace kladfall {

std::string Prompts::name(Action action, std::optional<int> player) const {
    const std::vector<Control> controls = controls_for(bindings, action, player);
    // Of two players, the second is the one with the gamepad.
    const bool pad = on_pad && player != 0;
    const auto own = std::ranges::find(controls, pad, &Control::on_pad);
    if (own != controls.end()) {
        return label_of(*own);
    }
    // A gamepad's "A" must not pass for a key.
    return controls.empty() ? "unbound" : (pad ? "" : "Pad ") + label_of(controls[0]);
}

std::string Prompts::directions(Action left, std::optional<int> player) const {
    // In the order of WASD.
    const std::array names{name(left + 2, player), name(left, player), name(left + 3, player),
                           name(left + 1, player)};
    if (names == std::array<std::string, 4>{"Up", "Left", "Down", "Right"}) {
        return "Arrows";
    }
    const std::string stem = names[0].substr(0, names[0].rfind(' ') + 1);
    if (!stem.empty() &&
        std::ranges::all_of(names, [&](const std::string& n) { return n.starts_with(stem); })) {
        return stem.substr(0, stem.size() - 1);
    }
    const bool letters =
        std::ranges::all_of(names, [](const std::string& n) { return character_count(n) == 1; });
    return fmt::format("{1}{0}{2}{0}{3}{0}{4}", letters ? "" : " ", names[0], names[1], names[2],
                       names[3]);
}

std::string Prompts::filled_in(std::string hint) const {
    for (std::size_t i = 0; i < action_count; ++i) {
        const std::string mark = fmt::format("{{{}}}", info_of(static_cast<Action>(i)).key);
        for (std::size_t at = hint.find(mark); at != std::string::npos;
             at = hint.find(mark, at + 1)) {
            // A gamepad has no drag, and flies GBot with a stick.
            const bool by_stick = on_pad && static_cast<Action>(i) == Action::drag_gbot;
            hint.replace(at, mark.size(),
                         by_stick ? directions(Action::gbot_left) : name(static_cast<Action>(i)));
        }
    }
    return hint;
}

std::vector<std::vector<KeyHelp>> Prompts::essentials(const Level& level) const {
    const std::optional<int> first = seating == Seating::solo ? std::nullopt : std::optional(0);
    const bool by_mouse =
        (!on_pad || first) && bindings.binds(Action::drag_gbot, Control::mouse(1));
    std::vector<std::vector<KeyHelp>> rows(first ? 2 : 1);
    if (!level.runners.empty()) {
        rows[0] = {{directions(Action::left, first), first ? "player one" : "run, climb"},
                   {name(Action::fire, first), "shoot"}};
    }
    if (level.gbot && seating != Seating::runner_and_gbot) {
        rows[0].push_back(
            {by_mouse ? "Drag, click" : directions(Action::gbot_left, first), "fly GBot"});
    }
    if (seating == Seating::two_runners) {
        rows[1] = {{directions(Action::left, 1), "player two"}, {name(Action::fire, 1), "shoot"}};
        if (level.gbot) {
            rows[1].push_back({directions(Action::gbot_left, 1), "fly GBot"});
        }
    } else if (first && level.gbot) {
        rows[1] = {{directions(Action::left, 1) + (by_mouse ? " or drag mouse" : ""),
                    "player two flies GBot"}};
    }
    if (level.mode == Mode::sandbox) {
        rows[0].push_back(on_pad ? KeyHelp{name(Action::next_tool), "tools"}
                                 : KeyHelp{name(Action::break_blocks), "break"});
    }
    if (can_rewind) {
        rows[0].push_back({name(Action::rewind), "rewind"});
        rows[0].push_back({name(Action::fast_forward), "fast-forward"});
        rows[0].push_back({name(Action::restart), "restart"});
    }
    rows[0].push_back({name(Action::menu), "menu"});
    return rows;
}

std::vector<KeyHelp> Prompts::overview() const {
    const auto runner = [&](int player) {
        return fmt::format("{}, {}", directions(Action::left, player), name(Action::fire, player));
    };
    std::vector<KeyHelp> keys;
    switch (seating) {
    case Seating::solo:
        keys = {{directions(Action::left), "run, climb, push"},
                {name(Action::fire), "shoot"},
                {directions(Action::gbot_left), on_pad ? "fly GBot" : "or mouse: fly GBot"}};
        break;
    case Seating::two_runners:
        keys = {{runner(0), "player one runs, shoots"},
                {runner(1), "player two runs, shoots"},
                {directions(Action::gbot_left, 0), "player one's GBot"},
                {directions(Action::gbot_left, 1), "player two's GBot"}};
        break;
    case Seating::runner_and_gbot:
        keys = {{runner(0), "player one runs, shoots"},
                {directions(Action::left, 1), "player two flies GBot"}};
        break;
    }
    if (can_rewind) {
        keys.push_back({name(Action::rewind), "hold to rewind"});
        keys.push_back({name(Action::fast_forward), "fast-forward"});
        keys.push_back({name(Action::restart), "restart"});
    }
    keys.push_back({fmt::format("{} / {} / {}", name(Action::music), name(Action::louder),
                                name(Action::quieter)),
                    "music, volume"});
    return keys;
}

} // namespace kladfall
