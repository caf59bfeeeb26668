#pragma once

#include "input/gbot_pilot.hpp"
#include "screens/router.hpp"

namespace kladfall {

/// What the host's and a client's stages share. Neither pauses: a menu only lets go of the
/// controls.
class NetStage : public Screen {
public:
    NetStage(Ui& ui, Router& router, PlayContext& play) : ui_(ui), router_(router), play_(play) {
        play.last_run.reset();
    }

    void handle(const Gesture& gesture) override;

    [[nodiscard]] float speed() const override { return 1; }
    [[nodiscard]] bool is_online() const override { return true; }
    [[nodiscard]] bool takes_controls() const override { return true; }

    bool take_file(const std::filesystem::path& /*file*/) override {
        ui_.notices.announce("Leave the network game first");
        return true;
    }

protected:
    [[nodiscard]] virtual std::vector<MenuItem> choices() = 0;

    /// None while a menu covers the game.
    [[nodiscard]] Inputs take_inputs(const Game* game, const Viewport& view, bool covered);
    void show(const Canvas& canvas, const Game& game, const Camera& camera,
              const message::Roster& roster, const std::string& heading, bool waiting) const;

    /// Once a tick. A win earns its medals on every machine that has the level, but no time.
    void notice_end(const Game& game);

    // NOLINTBEGIN(readability-identifier-naming): named as in every other screen
    Ui& ui_;
    Router& router_;
    PlayContext& play_;
    // NOLINTEND(readability-identifier-naming)

private:
    [[nodiscard]] Prompts prompts() const {
        return {ui_.bindings, ui_.on_pad, Seating::solo, false};
    }

    int ticks_over_ = 0;
    Pilots pilots_;
};

/// False, with a notice, if there is no socket to be had.
template <typename Stage, typename... Arguments>
bool try_stage(Ui& ui, Arguments&&... arguments) {
    try {
        ui.stack.set_stage(std::make_unique<Stage>(ui, std::forward<Arguments>(arguments)...));
        return true;
    } catch (const std::runtime_error& error) {
        ui.warn(std::array{Diagnostic{"kladfall", {}, error.what()}});
        return false;
    }
}

} // namespace kladfall
