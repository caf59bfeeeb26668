#pragma once

#include "net/messages.hpp"
#include "screens/shell.hpp"
#include "ui/menu.hpp"

namespace kladfall {

/// What the host's and a client's stages share. Neither pauses: a menu only lets go of the
/// controls.
class NetStage : public Screen {
public:
    explicit NetStage(Shell& owner) : shell(&owner) { owner.last_run.reset(); }

    void handle(const Gesture& gesture) override;

    [[nodiscard]] float speed() const override { return 1; }
    [[nodiscard]] bool holds_data() const override { return true; }

protected:
    [[nodiscard]] virtual std::vector<MenuItem> choices() = 0;

    [[nodiscard]] Viewport view_of(const Game& game, const Camera& camera, float blend) const {
        return Viewport::fit(shell->metrics.size, game.world.arena.bounds(), camera.focus(blend));
    }

    void show(const Canvas& canvas, const Game& game, const Camera& camera,
              const message::Roster& roster, const std::string& heading, bool waiting) const;

    /// Once a tick. A win earns its medals on every machine that has the level, but no time.
    void notice_end(const Game& game, const std::string& level_text);

    Shell* shell;

private:
    int ticks_over_ = 0;
};

/// A level to host, with a new seed. Its faults are shown.
[[nodiscard]] std::optional<Scenario> read_round(Shell& shell, const std::filesystem::path& file);

/// False, with a notice, if there is no socket to be had.
template <typename Stage, typename... Arguments>
bool try_stage(Shell& shell, Arguments&&... arguments) {
    try {
        shell.set_stage(std::make_unique<Stage>(shell, std::forward<Arguments>(arguments)...));
        return true;
    } catch (const std::runtime_error& error) {
        shell.warn(std::array{Diagnostic{"kladfall", {}, error.what()}});
        return false;
    }
}

} // namespace kladfall
