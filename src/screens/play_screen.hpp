#pragma once

#include "input/gbot_pilot.hpp"
#include "screens/lookout.hpp"
#include "screens/planning_view.hpp"
#include "screens/rewinder.hpp"
#include "screens/router.hpp"
#include "script/ghost.hpp"

namespace kladfall {

/// The stage of a level in play. It steps the run from the controls, and saves it at the end.
class PlayScreen : public Screen {
public:
    /// `launch` starts it again. Its level is empty for a run whose file is not here.
    PlayScreen(Ui& ui, Router& router, PlayContext& play, std::shared_ptr<Attempt> attempt,
               Launch launch, ReturnToEditor to_editor = {}, History history = History());

    void handle(const Gesture& gesture) override;
    void tick(bool covered) override;
    void draw(const Canvas& canvas) override;
    void leave() override { save_run(); }
    [[nodiscard]] std::string title() const override;
    [[nodiscard]] const Game* heard() const override { return &attempt_->game; }
    [[nodiscard]] float speed() const override;
    [[nodiscard]] Attempt* live_run() override { return attempt_.get(); }
    [[nodiscard]] bool takes_controls() const override { return true; }
    bool may_quit() override;
    bool take_file(const std::filesystem::path& file) override;
    [[nodiscard]] std::filesystem::path watched() const override { return launch_.level; }
    ReloadPlan plan_reload(const Catalog& next) override;

private:
    [[nodiscard]] const World& world() const { return attempt_->game.world; }
    [[nodiscard]] bool in_sandbox() const { return world().mode == Mode::sandbox; }
    [[nodiscard]] Seating seating() const;

    void load_ghost();
    void restart();
    [[nodiscard]] Viewport viewport(float blend) const {
        return view_.viewport(ui_.metrics.size, *attempt_, blend);
    }
    void pan();
    [[nodiscard]] Inputs take_inputs(const Viewport& view);
    void play_tick();
    void advance(Inputs inputs);
    /// Forgets what belonged to the time that a rewind has taken back.
    void after_rewind();
    void draw_overlays(const Page& page, const Viewport& view) const;
    /// Saves the replay and what it has earned, once.
    void save_run();

    // These are in play_menus.cpp.
    void open_pause();
    void open_result();
    /// What follows a win: the next level, a chapter's end, or the game's.
    [[nodiscard]] std::optional<MenuItem> way_onward() const;
    [[nodiscard]] const ListedLevel* next_scene() const;
    [[nodiscard]] std::vector<MenuItem> help_items();
    [[nodiscard]] Menu::Content defeat_menu();
    void watch_the_solution() const;
    void watch_run(const Attempt& run) const;
    void open_over(const std::string& state, std::function<Menu::Content()> compose);
    [[nodiscard]] std::vector<MenuItem> exit_items(const std::string& restart_label);
    [[nodiscard]] Menu::Content victory_menu();

    Ui& ui_;
    Router& router_;
    PlayContext& play_;
    std::shared_ptr<Attempt> attempt_;
    Launch launch_;
    ReturnToEditor to_editor_;
    Rewinder rewinder_;
    Lookout lookout_;
    Pilots pilots_;
    std::optional<Ghost> ghost_;
    bool ghost_differs_ = false; ///< and the player has been told
    bool waiting_;               ///< for a move, before which nothing happens
    bool briefing_ = waiting_;   ///< the sidebar shows the hints, or is on its way out
    PlanningView view_{waiting_};
    bool hurrying_ = false; ///< by fast-forward
    bool saved_ = false;
    bool new_best_ = false;
    LevelProgress earned_;
};

} // namespace kladfall
