#include "run/attempt.hpp"

#include "content/draft.hpp"
#include <utility>

namespace kladfall {

Attempt::Attempt(Scenario from, EffectSettings settings, Script script)
    : scenario(std::move(from)),
      game(scenario.level, *scenario.catalog, scenario.seed, settings, scenario.rules),
      camera(game.world), player(std::move(script)) {}

void Attempt::skip(const Inputs& inputs) {
    const bool playing = game.world.outcome == Outcome::playing;
    latest_inputs = inputs;
    latest_inputs.rewound = std::exchange(just_rewound, false) || inputs.rewound;
    kladfall::step(game.world, latest_inputs);
    if (playing) {
        recording.add(latest_inputs, game.world);
    }
    camera.follow(game.world);
}

void Attempt::step(const Inputs& inputs) {
    skip(inputs);
    game.effects.step(game.world, game.settings);
}

void Attempt::rewind_to(const World& earlier) {
    game.rewind_to(earlier);
    recording.cut_at(earlier.tick);
    player = ScriptPlayer({});
    just_rewound = true;
}

namespace {

/// Its text is changed, so that a replay carries the change.
Parsed<Scenario> made_a_sandbox(const Scenario& level, const Catalog& installed) {
    Draft draft = draft_of(level.source.text);
    draft.top.set("mode", "sandbox");
    draft.top.set("hint", "No goal and no battery. Bring it down any way you like.");
    for (const Cell cell : draft.map.cells()) {
        draft.map[cell] = draft.map[cell] == 'E' ? '.' : draft.map[cell];
    }
    return Scenario::from_text({level.source.file, write_draft(draft, level.source.text)},
                               installed, level.pack);
}

} // namespace

Parsed<std::shared_ptr<Attempt>> launch(const Launch& what, const Catalog& catalog,
                                        EffectSettings settings) {
    Parsed<std::shared_ptr<Attempt>> result;
    std::optional<Scenario> scenario = result.take(Scenario::from_file(what.level, catalog));
    if (scenario && what.as_sandbox) {
        scenario = result.take(made_a_sandbox(*scenario, catalog));
    }
    std::optional<Script> script =
        what.inputs.empty() ? Script{} : result.take(load_script(what.inputs));
    if (scenario && script) {
        script->record.apply_to(*scenario);
        scenario->seed = what.seed.value_or(scenario->seed);
        scenario->level.add_runners_up_to(what.players);
        result.value =
            std::make_shared<Attempt>(std::move(*scenario), settings, std::move(*script));
    }
    return result;
}

} // namespace kladfall
