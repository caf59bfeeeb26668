#pragma once

#include "game/game.hpp"
#include "render/camera.hpp"
#include "script/recording.hpp"
#include "script/replay.hpp"
#include "script/script_player.hpp"

#include <deque>

namespace kladfall {

/// One go at a level, with or without a window: the game, its script and its recording.
struct Attempt {
    Attempt(Scenario from, EffectSettings settings, Script script = {});

    void step(const Inputs& inputs);
    /// Without the effects, which is far quicker. `Game::catch_up_effects` must follow.
    void skip(const Inputs& inputs);
    /// Goes back to a copy of the world from an earlier tick, and forgets what was done since.
    void rewind_to(const World& earlier);

    [[nodiscard]] std::string replay_text() const {
        return recording.to_replay(scenario, game.world);
    }

    Scenario scenario;
    Game game;
    Camera camera;
    ScriptPlayer player;
    Recording recording;
    Inputs latest_inputs;      ///< of the tick that is under way, or else of the last
    std::deque<Order> orders;  ///< from the console, for the next ticks
    bool just_rewound = false; ///< so the next tick's inputs say `rewound`
};

/// What the command line says of a run. An empty path was not given.
struct Launch {
    std::filesystem::path level;
    std::filesystem::path inputs;
    std::optional<std::uint64_t> seed; ///< else the script's, else 0
    std::size_t players = 1;           ///< at least
    bool as_sandbox = false;           ///< in the sandbox's mode, and without its exits
};

/// Reads the level and the script, and gives the faults of both.
[[nodiscard]] Parsed<std::shared_ptr<Attempt>> launch(const Launch& what, const Catalog& catalog,
                                                      EffectSettings settings);

} // namespace kladfall
