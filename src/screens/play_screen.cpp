#include "screens/play_screen.hpp"

#include "render/sheets.hpp"
#include "screens/router.hpp"
#include "ui/hud.hpp"
#include "ui/route_drawing.hpp"
#include <fmt/format.h>

namespace kladfall {

PlayScreen::PlayScreen(Ui& ui, Router& router, PlayContext& play, std::shared_ptr<Attempt> attempt,
                       Launch launch, ReturnToEditor to_editor)
    : ui_(ui), router_(router), play_(play), attempt_(std::move(attempt)),
      launch_(std::move(launch)), to_editor_(std::move(to_editor)) {
    play_.last_run = attempt_;
    play_.last_run_faulty = false;
    play_.sandbox.put_down();
    // The guards wait until the player has looked around and made a move.
    waiting_ = launch_.inputs.empty() && (!in_sandbox() || world().tick > 0);
    history_.remember(world());
    load_ghost();
}

void PlayScreen::load_ghost() {
    if (launch_.level.empty() || in_sandbox()) {
        return;
    }
    const Installation& files = play_.library.installation();
    const std::filesystem::path best =
        play_.profile.best_run_in(play_.library.key_of(launch_.level));
    std::optional<Replay> replay = load_replay(best, files.catalog, files.assets).value;
    if (replay &&
        edition_of(replay->scenario.source.text) == edition_of(attempt_->scenario.source.text)) {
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
    ui_.stack.set_stage(std::make_unique<PlayScreen>(
        ui_, router_, play_, std::make_shared<Attempt>(attempt_->scenario, play_.effects),
        listed ? Launch{launch_.level} : Launch{}));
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

void PlayScreen::handle(const Gesture& gesture) {
    const Sandbox::Response tool =
        in_sandbox() ? play_.sandbox.handle(gesture, ui_.pointer, ui_.metrics.size)
                     : Sandbox::Response{};
    if (tool.command) {
        ui_.play("menu_move");
    }
    const ListedLevel* next = tool.command == SandboxTools::Command::next_scene
                                  ? play_.library.after(launch_.level)
                                  : nullptr;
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
    Game& game = attempt_->game;
    game.settings = play_.effects;
    search_route();
    const bool over = world().outcome != Outcome::playing;
    if (covered) {
        play_.sandbox.put_down();
        if (over) {
            attempt_->step({}); // the dust goes on settling behind the results
        }
        return;
    }
    const bool rewinding = play_.controls.holds(Action::rewind) && world().outcome != Outcome::won;
    const Viewport view = ui_.viewport(*attempt_, 1);
    Inputs inputs = play_.controls.take_tick({view.view.min, view.scale}, seating());
    if (rewinding) {
        rewind();
        return;
    }
    rewinding_to_.reset();
    if (!attempt_->orders.empty()) {
        inputs.order = std::move(attempt_->orders.front());
        attempt_->orders.pop_front();
    } else if (in_sandbox()) {
        play_.sandbox.use_tool(game, inputs, ui_.pointer, view);
    }
    waiting_ = waiting_ && inputs == Inputs{};
    if (waiting_) {
        ++game.effects.idled;
        return;
    }
    advance(std::move(inputs));
    ui_.play(game, view.view);

    constexpr Tick result_delay = 50;
    if (over && game.effects.clock - world().tick >= result_delay) {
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
    history_.remember(world());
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

void PlayScreen::rewind() {
    constexpr Tick pace = 2;
    rewinding_to_ = std::max(rewinding_to_.value_or(world().tick) - pace, history_.reach());
    if (*rewinding_to_ < world().tick) {
        attempt_->rewind_to(history_.recall(*rewinding_to_));
        ui_.play("rewind");
    }
    attempt_->camera.follow(world());
}

void PlayScreen::save_run() {
    if (world().tick == 0 || to_editor_ || std::exchange(saved_, true)) {
        return;
    }
    const std::string key = play_.library.key_of(launch_.level.empty() ? "replay" : launch_.level);
    const std::string replay = play_.keep(key, *attempt_, ui_.notices);
    // A script's win is not the player's.
    if (!launch_.level.empty() && launch_.inputs.empty()) {
        earned_ = progress_of(attempt_->game.level, attempt_->scenario.source.text, world());
        new_best_ = earned_.medals.finished && play_.profile.add_result(key, earned_, replay);
    }
}

void PlayScreen::draw(const Canvas& canvas) {
    Game& game = attempt_->game;
    const bool runs =
        !waiting_ && !rewinding_to_ && (!canvas.covered || world().outcome != Outcome::playing);
    const float blend = runs ? canvas.blend : 1;
    const Viewport view = ui_.viewport(*attempt_, blend);
    const Page page = canvas.display.page();
    const Extras extras{.ghost = ghost_ && play_.profile.settings().ghost ? ghost_->at(world().tick)
                                                                          : std::nullopt};
    if (canvas.covered || rewinding_to_ || (waiting_ && world().tick > 0)) {
        canvas.display.draw_arena(game, view, blend, extras);
        draw_hud(page, game, view);
    } else if (in_sandbox()) {
        play_.sandbox.draw(canvas.display, game, view, blend, ui_.pointer, ui_.prompts(seating()));
    } else {
        canvas.display.draw_game(game, view, blend, ui_.prompts(seating()), extras);
    }
    draw_route(page, view, route_.path, route_.shots);
    if (to_editor_) {
        const std::string way = "F2 returns to the editor";
        const Vec2 end{page.area().max.x - 10, hud_height + 36};
        page.fill({end - Vec2{page.width_of(way, 16) + 6, 10}, end + Vec2{6, 10}},
                  ink::night.faded(0.75F));
        page.text(way, end, {16, ink::gold, Align::right});
    }
    if (rewinding_to_ && !canvas.covered) {
        const Vec2 centre{page.area().centre().x, hud_height + 36};
        page.fill({{0, hud_height}, page.area().max}, ink::cool.faded(0.1F));
        page.panel(Rect::around(centre, {104, 22}), 0.9F);
        page.picture(sheet::icon(sheet::Badge::rewind), centre - Vec2{76, 0});
        page.text(fmt::format("{:.1f} s left", to_seconds(world().tick - history_.reach())),
                  centre + Vec2{18, 0}, {20, ink::cool, Align::centre});
    } else if (waiting_ && world().tick > 0 && !canvas.covered) {
        const Vec2 centre{page.area().centre().x, hud_height + 36};
        page.panel(Rect::around(centre, {170, 22}), 0.9F);
        page.text("Yours from your first move", centre, {20, ink::gold, Align::centre});
    }
}

std::string PlayScreen::title() const {
    const std::string& name = attempt_->game.level.title;
    return (name.empty() ? launch_.level.filename().string() : shortened(name, 80)) +
           (to_editor_ ? " (test)" : "");
}

Song PlayScreen::song() const {
    return song_for(world());
}

float PlayScreen::speed() const {
    return static_cast<float>(play_.profile.settings().game_speed) / 100 *
           (in_sandbox() ? play_.sandbox.tools().speed() : 1);
}

} // namespace kladfall
