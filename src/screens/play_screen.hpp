#pragma once

#include "game/history.hpp"
#include "screens/routes.hpp"
#include "screens/sandbox.hpp"
#include "screens/shell.hpp"
#include "script/ghost.hpp"
#include "solver/route.hpp"
#include "solver/solver.hpp"
#include "ui/menu.hpp"

namespace kladfall {

/// The stage of a level in play: the controls go in, and a run comes out to be kept.
class PlayScreen : public Screen {
public:
    /// `launch` starts it again. Its level is empty for a run whose file is not here.
    PlayScreen(Shell& shell, std::shared_ptr<Attempt> attempt, Launch launch,
               WayBack way_back = {});

    void handle(const Gesture& gesture) override;
    void tick(bool covered) override;
    void draw(const Canvas& canvas) override;
    void leave() override { save_run(); }
    [[nodiscard]] std::string title() const override;
    [[nodiscard]] Song song() const override;
    [[nodiscard]] float speed() const override;
    [[nodiscard]] Attempt* live_run() override { return attempt_.get(); }
    bool may_quit() override;
    [[nodiscard]] std::filesystem::path watched() const override { return launch_.level; }
    ReloadPlan plan_reload(const Catalog& next) override;

private:
    [[nodiscard]] const World& world() const { return attempt_->game.world; }
    [[nodiscard]] bool in_sandbox() const { return world().mode == Mode::sandbox; }
    [[nodiscard]] Seating seating() const;

    void load_ghost();
    void restart();
    void advance(Inputs inputs);
    void rewind();
    /// Files the replay and what it has earned, once.
    void save_run();

    // These are in play_menus.cpp.
    void open_pause();
    void open_result();
    /// The stored solution's, or else the solver's.
    void toggle_route();
    void search_route();
    void watch_run(const Attempt& run) const;
    void open_over(const std::string& state, std::function<Menu::Content()> compose);
    [[nodiscard]] std::vector<MenuItem> exit_items(const std::string& restart_label);
    [[nodiscard]] Menu::Content victory_menu();

    Shell* shell_;
    std::shared_ptr<Attempt> attempt_;
    Launch launch_;
    WayBack way_back_;
    RouteTrace route_;
    Script route_script_;
    std::optional<Solver> solver_;
    int solver_ticks_ = 0;
    History history_;
    std::optional<Ghost> ghost_;
    std::optional<Tick> rewinding_to_;
    bool waiting_ = false; ///< for the first move
    bool saved_ = false;
    bool new_best_ = false;
    LevelProgress earned_;
};

} // namespace kladfall
