#pragma once

#include "screens/sandbox.hpp"
#include "screens/shell.hpp"
#include "script/ghost.hpp"
#include "script/history.hpp"
#include "ui/menu.hpp"

namespace kladfall {

/// The stage of a level in play: the controls go in, and a run comes out to be kept.
class PlayScreen : public Screen {
public:
    /// `launch` starts it again. Its level is empty for a run whose file is not here.
    PlayScreen(Shell& shell, std::shared_ptr<Attempt> attempt, Launch launch);

    void handle(const Gesture& gesture) override;
    void tick(bool covered) override;
    void draw(const Canvas& canvas) override;
    void leave() override { keep_run(); }
    [[nodiscard]] std::string title() const override;
    [[nodiscard]] Song song() const override;
    [[nodiscard]] float speed() const override;
    [[nodiscard]] Attempt* live_run() override { return attempt_.get(); }

private:
    [[nodiscard]] const World& world() const { return attempt_->game.world; }
    [[nodiscard]] bool in_sandbox() const { return world().mode == Mode::sandbox; }
    [[nodiscard]] Seating seating() const;

    void summon_ghost();
    void restart();
    void advance(Inputs inputs);
    void rewind();
    /// Files the replay and what it has earned, once.
    void keep_run();

    // These are in play_menus.cpp.
    void open_pause();
    void open_result();
    void open_over(const std::string& state, std::function<Menu::Content()> compose);
    [[nodiscard]] std::vector<MenuItem> ways_out(const std::string& restart_label);
    [[nodiscard]] Menu::Content victory_menu();

    Shell* shell_;
    std::shared_ptr<Attempt> attempt_;
    Launch launch_;
    History history_;
    std::optional<Ghost> ghost_;
    std::optional<Tick> rewinding_to_;
    bool waiting_ = false; ///< for the first move
    bool kept_ = false;
    bool new_best_ = false;
    Standing earned_;
};

} // namespace kladfall
