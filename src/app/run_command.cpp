#include "app/commands.hpp"
#include "app/state_json.hpp"
#include "render/offscreen.hpp"
#include "run/attempt.hpp"
#include "script/expectation.hpp"
#include "ui/display.hpp"
#include "ui/hud.hpp"

#include <fmt/format.h>

namespace kladfall {
namespace {

void run_to_the_end(Attempt& attempt, std::optional<Tick> last_tick) {
    const World& world = attempt.game.world;
    while (true) {
        // Asked even on the last tick, so that an `expect` that is due then is held.
        const std::optional<Inputs> inputs = attempt.player.next(world);
        const bool over = last_tick ? world.tick >= *last_tick : !inputs;
        if (over || world.outcome != Outcome::playing || attempt.player.failure()) {
            return;
        }
        attempt.step(inputs.value_or(Inputs{}));
    }
}

bool save_replay(const std::filesystem::path& file, const std::string& replay) {
    const std::optional<std::string> fault = fault_in_size(replay);
    if (fault) {
        print(std::array{Diagnostic{file.string(), {}, "the replay is not written, as " + *fault}});
    }
    return !fault && save(file, replay);
}

std::string screenshot(const Installation& installation, const Attempt& attempt) {
    const Offscreen target(design_size);
    Display display(target.renderer(), installation.assets, installation.font);
    display.clear();
    const Game& game = attempt.game;
    const Viewport view =
        Viewport::fit(design_size, game.world.arena.bounds(), attempt.camera.focus(1));
    if (game.world.mode == Mode::sandbox) {
        display.draw_game(game, view, 1);
    } else {
        display.draw_arena(game, view, 1);
        draw_hud(display.page(), game, view, {});
    }
    print(display.images().take_warnings());
    return encode_png(target.picture());
}

} // namespace

ExitStatus conclude(const Attempt& attempt, const RunOptions& options) {
    const std::optional<Diagnostic>& failure = attempt.player.failure();
    if (failure) {
        print({&*failure, 1});
    }
    if (options.json) {
        fmt::print("{}\n", state_json(attempt.game));
    }
    const bool recorded =
        options.record.empty() || save_replay(options.record, attempt.replay_text());
    return recorded && !failure ? ExitStatus::success : ExitStatus::failure;
}

ExitStatus run_command(const Installation& installation, const HeadlessOptions& options) {
    const auto loaded = launch(options, installation.catalog,
                               {options.fps, limits_for(options.detail.value_or(default_detail))});

    print(loaded.diagnostics);
    if (!loaded.value) {
        return ExitStatus::failure;
    }
    Attempt& attempt = **loaded.value;
    run_to_the_end(attempt, options.ticks);

    const World& world = attempt.game.world;
    if (!options.json) {
        fmt::print("{} at tick {}, hash {}\n", outcome_name(world.outcome), world.tick,
                   hash_text(world));
    }
    const ExitStatus status = conclude(attempt, options);
    const bool pictured =
        options.screenshot.empty() || save(options.screenshot, screenshot(installation, attempt));
    return pictured ? status : ExitStatus::failure;
}

} // namespace kladfall
