#include "screens/play_screen.hpp"

#include "screens/route_drawing.hpp"
#include "screens/router.hpp"
#include "ui/gbot_guides.hpp"
#include "ui/hud.hpp"
#include "ui/sidebar.hpp"
#include <fmt/format.h>

namespace kladfall {

PlayScreen::PlayScreen(Ui& ui, Router& router, PlayContext& play, std::shared_ptr<Attempt> attempt,
                       Launch launch, ReturnToEditor to_editor, History history)
    : ui_(ui), router_(router), play_(play), attempt_(std::move(attempt)),
      launch_(std::move(launch)), to_editor_(std::move(to_editor)), rewinder_(std::move(history)),
      // The guards wait until the player has looked around and made a move.
      waiting_(launch_.inputs.empty() && (!in_sandbox() || world().tick > 0)) {
    play_.last_run = attempt_;
    play_.last_run_faulty = false;
    play_.sandbox.turn_to(attempt_->scenario);
    play_.guide.turn_to(attempt_->scenario);
    attempt_->scenario.assisted = attempt_->scenario.assisted || !launch_.inputs.empty();
    rewinder_.remember(world());
    load_ghost();
}

void PlayScreen::load_ghost() {
    if (launch_.level.empty() || in_sandbox()) {
        return;
    }
    const std::string& play = attempt_->scenario.play;
    std::optional<Replay> replay =
        load_replay(play_.profile.best_run_in(play), play_.library.installation().catalog).value;
    if (replay && replay->scenario.play == play) {
        ghost_.emplace(std::move(*replay));
    }
}

Seating PlayScreen::seating() const {
    if (world().runners.size() > 1) {
        return Seating::two_runners;
    }
    const bool shared =
        play_.profile.settings().players == Seating::runner_and_gbot && !world().gbots.empty();
    return shared ? Seating::runner_and_gbot : Seating::solo;
}

/// The file is read anew, so a designer's restart shows their last save.
void PlayScreen::restart() {
    if (to_editor_) {
        router_.test_play(attempt_->scenario, to_editor_);
        return;
    }
    const ReloadPlan next = plan_reload(play_.library.installation().catalog);
    if (next.resume && next.faults.empty()) {
        next.resume();
        return;
    }
    const bool listed = !launch_.level.empty();
    Scenario again = attempt_->scenario;
    again.assisted = false;
    ui_.stack.set_stage(std::make_unique<PlayScreen>(
        ui_, router_, play_, std::make_shared<Attempt>(std::move(again), play_.effects),
        listed ? Launch{.level = launch_.level, .as_sandbox = launch_.as_sandbox} : Launch{}));
    ui_.stack.reload_faults = next.faults;
}

ReloadPlan PlayScreen::plan_reload(const Catalog& next) {
    if (to_editor_) {
        return {[run = attempt_, back = to_editor_] { back(*run, true); }};
    }
    if (launch_.level.empty()) {
        return {};
    }
    auto read = launch(launch_, next, play_.effects);
    return {[&router = router_, what = launch_] { router.play_level(what); },
            read.value ? std::vector<Diagnostic>{} : std::move(read.diagnostics)};
}

bool PlayScreen::may_quit() {
    if (!to_editor_) {
        return true;
    }
    to_editor_(*attempt_, false);
    return ui_.stack.stage().may_quit();
}

bool PlayScreen::take_file(const std::filesystem::path& file) {
    if (!to_editor_) {
        return false;
    }
    to_editor_(*attempt_, false);
    return ui_.stack.stage().take_file(file);
}

const ListedLevel* PlayScreen::next_scene() const {
    const std::vector<LevelGroup>& groups = play_.library.groups();
    const auto scenes = std::ranges::find(groups, LevelGroup::Kind::sandbox, &LevelGroup::kind);
    return launch_.as_sandbox && scenes != groups.end() ? scenes->levels.data()
                                                        : play_.library.after(launch_.level);
}

void PlayScreen::handle(const Gesture& gesture) {
    const Sandbox::Response tool =
        in_sandbox() ? play_.sandbox.handle(gesture, ui_.pointer, ui_.metrics.size)
                     : Sandbox::Response{};
    if (tool.command) {
        ui_.play("menu_move");
    }
    const ListedLevel* next =
        tool.command == SandboxTools::Command::next_scene ? next_scene() : nullptr;
    const bool lost_pad = gesture.event.type == SDL_CONTROLLERDEVICEREMOVED;
    if (to_editor_ &&
        (gesture.presses(Control::key(SDL_SCANCODE_F2)) || gesture.presses(Action::menu))) {
        to_editor_(*attempt_, false);
    } else if (next != nullptr) {
        router_.play_level({next->file});
    } else if (gesture.presses(Action::restart) || tool.command == SandboxTools::Command::reset) {
        restart();
    } else if (gesture.presses(Action::menu) ||
               gesture.presses(Control::key(SDL_SCANCODE_ESCAPE)) ||
               ((gesture.leaves_window() || lost_pad) && !waiting_ && launch_.inputs.empty() &&
                !to_editor_)) {
        open_pause();
    } else if (gesture.signal && !tool.taken) {
        play_.controls.handle(*gesture.signal);
    }
}

void PlayScreen::tick(bool covered) {
    constexpr int fast_forward_ticks = 4;
    attempt_->game.settings = play_.effects;
    play_.guide.search(attempt_->scenario, ui_.notices);
    const bool over = world().outcome != Outcome::playing;
    view_.follow(waiting_ || (covered && !over));
    briefing_ = waiting_ || (briefing_ && view_.share() > 0);
    hurrying_ = false;
    if (covered) {
        play_.sandbox.put_down();
        rewinder_.release();
        pilots_ = {};
        if (over) {
            attempt_->step({}); // the dust goes on settling behind the results
        } else {
            pan();
        }
    } else if (play_.controls.holds(Action::rewind) && world().outcome != Outcome::won) {
        play_.controls.drop_pending();
        if (rewinder_.go_back(*attempt_)) {
            ui_.play("rewind");
            after_rewind();
        }
    } else {
        rewinder_.release();
        hurrying_ = play_.controls.holds(Action::fast_forward) && !over;
        for (int left = hurrying_ ? fast_forward_ticks : 1; left > 0; --left) {
            play_tick();
        }
    }
}

/// By what flies GBot. The mouse takes hold of the arena, and so moves the view the other way.
void PlayScreen::pan() {
    constexpr float key_gain = 4;
    const Viewport view = viewport(1);
    const Vec2 move = play_.controls.take_tick({view.view.min, view.scale}).gbots[0].vec();
    view_.pan(ui_.metrics.size, *attempt_, move * (play_.controls.mouse().drags ? -1 : key_gain));
}

Inputs PlayScreen::take_inputs(const Viewport& view) {
    Inputs inputs = play_.controls.take_tick({view.view.min, view.scale}, seating());
    if (!attempt_->orders.empty()) {
        inputs.order = std::move(attempt_->orders.front());
        attempt_->orders.pop_front();
    } else if (in_sandbox()) {
        play_.sandbox.use_tool(attempt_->game, inputs, ui_.pointer, view);
    }
    pilots_.steer(inputs, play_.controls.mouse(), world());
    return inputs;
}

void PlayScreen::play_tick() {
    Game& game = attempt_->game;
    const Viewport view = viewport(1);
    Inputs inputs = take_inputs(view);
    const bool acted = inputs != Inputs{} || hurrying_;
    waiting_ = waiting_ && !acted;
    if (waiting_) {
        ++game.effects.idled;
        return;
    }
    advance(std::move(inputs));
    if (launch_.inputs.empty()) {
        lookout_.watch(world(), acted);
    }
    ui_.play(game, view.view);
    constexpr Tick result_delay = 50;
    if (world().outcome != Outcome::playing && game.effects.clock - world().tick >= result_delay) {
        to_editor_ ? to_editor_(*attempt_, false) : open_result();
    }
}

void PlayScreen::advance(Inputs inputs) {
    if (std::optional<Inputs> scripted = attempt_->player.next(world())) {
        scripted->order = scripted->order ? scripted->order : inputs.order;
        inputs = std::move(*scripted);
    }
    const Shake& shake = attempt_->game.effects.shake;
    const float before = shake.amplitude();
    attempt_->step(inputs);
    rewinder_.remember(world());
    if (shake.amplitude() > before && play_.profile.settings().rumble) {
        play_.devices.rumble(shake.amplitude() / 6);
    }
    if (world().outcome == Outcome::won) {
        save_run();
    }
    if (ghost_ && ghost_->differs() && !std::exchange(ghost_differs_, true)) {
        ui_.notices.announce("The ghost has strayed from its record, and plays on");
    }
}

void PlayScreen::after_rewind() {
    lookout_ = {};
    pilots_ = {};
    saved_ = false;
}

void PlayScreen::save_run() {
    if (world().tick == 0 || to_editor_ || std::exchange(saved_, true)) {
        return;
    }
    const std::string key = play_.library.key_of(launch_.level.empty() ? "replay" : launch_.level);
    const std::string replay = play_.keep(key, *attempt_, ui_.notices);
    // A script's win is not the player's.
    if (!launch_.level.empty() && launch_.inputs.empty()) {
        earned_ = progress_of(attempt_->game.level, world(), attempt_->scenario.assisted);
        new_best_ =
            (earned_.medals.finished || earned_.skipped) &&
            play_.profile.add_result(LevelIdentity::of(attempt_->scenario, key), earned_, replay);
    }
}

void PlayScreen::draw(const Canvas& canvas) {
    const Game& game = attempt_->game;
    const bool rewinding = rewinder_.rewinding();
    const bool runs =
        !waiting_ && !rewinding && (!canvas.covered || world().outcome != Outcome::playing);
    const float blend = runs ? canvas.blend : 1;
    const Viewport view = viewport(blend);
    const Page page = canvas.display.page();
    const Extras extras{.ghost = ghost_ && play_.profile.settings().ghost ? ghost_->at(world().tick)
                                                                          : std::nullopt};
    if (in_sandbox() && runs && !canvas.covered) {
        play_.sandbox.draw(canvas.display, game, view, blend, ui_.pointer, ui_.prompts(seating()));
    } else {
        canvas.display.draw_arena(game, view, blend, extras);
        draw_hud(page, game, view, ui_.prompts(seating()));
    }
    draw_route(page, view, play_.guide.route());
    if (!canvas.covered) {
        draw_overlays(page, view);
    }
}

void PlayScreen::draw_overlays(const Page& page, const Viewport& view) const {
    const Prompts prompts = ui_.prompts(seating());
    const Level& level = attempt_->game.level;
    const bool steering = !rewinder_.rewinding() && world().outcome == Outcome::playing;
    for (std::size_t i = 0; steering && i < std::min(world().gbots.size(), pilots_.each.size());
         ++i) {
        draw_gbot_guides(page, view, world(), world().gbots[i], pilots_.each.at(i));
    }
    if (briefing_) {
        draw_briefing(page, level, play_.guide.advice(level, prompts), prompts, view_.share());
    } else {
        lookout_.draw(page, prompts);
    }
    rewinder_.draw(page);
    if (hurrying_) {
        page.text("»» 4×", {page.area().max.x - 12, hud_height + 14},
                  {20, ink::cool, Align::right});
    }
    if (to_editor_) {
        const std::string way = "F2 returns to the editor";
        const Vec2 end{page.area().max.x - 10, hud_height + 36};
        page.fill({end - Vec2{page.width_of(way, 16) + 6, 10}, end + Vec2{6, 10}},
                  ink::night.faded(0.75F));
        page.text(way, end, {16, ink::gold, Align::right});
    }
}

std::string PlayScreen::title() const {
    const std::string& name = attempt_->game.level.title;
    return (name.empty() ? launch_.level.filename().string() : shortened(name, 80)) +
           (to_editor_ ? " (test)" : "");
}

float PlayScreen::speed() const {
    return static_cast<float>(play_.profile.settings().game_speed) / 100 *
           (in_sandbox() ? play_.sandbox.tools().speed() : 1);
}

} // namespace kladfall
