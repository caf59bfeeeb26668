#include "screens/play_screen.hpp"

#include "render/sheets.hpp"
#include "screens/routes.hpp"
#include "ui/hud.hpp"
#include "ui/route_drawing.hpp"
#include <fmt/format.h>

namespace kladfall {

PlayScreen::PlayScreen(Shell& shell, std::shared_ptr<Attempt> attempt, Launch launch,
                       WayBack way_back)
    : shell_(&shell), attempt_(std::move(attempt)), launch_(std::move(launch)),
      way_back_(std::move(way_back)) {
    shell.last_run = attempt_;
    shell.last_run_faulty = false;
    shell.sandbox.put_down();
    // The guards wait until the player has looked around and made a move.
    waiting_ = launch_.inputs.empty() && (!in_sandbox() || world().tick > 0);
    history_.remember(world());
    load_ghost();
}

void PlayScreen::load_ghost() {
    if (launch_.level.empty() || in_sandbox()) {
        return;
    }
    const Installation& files = *shell_->installation;
    const std::filesystem::path best =
        shell_->profile.best_run_in(shell_->library.key_of(launch_.level));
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
        shell_->settings().players == Seating::runner_and_gbot && !world().gbots.empty();
    return shared ? Seating::runner_and_gbot : Seating::solo;
}

/// The file is read anew, so a designer's restart shows their last save.
void PlayScreen::restart() {
    if (way_back_) {
        try_out(*shell_, attempt_->scenario, way_back_);
        return;
    }
    const ReloadPlan next = plan_reload(shell_->installation->catalog);
    if (next.resume && next.faults.empty()) {
        next.resume();
        return;
    }
    const bool listed = !launch_.level.empty();
    shell_->set_stage(std::make_unique<PlayScreen>(
        *shell_, std::make_shared<Attempt>(attempt_->scenario, shell_->effects),
        listed ? Launch{launch_.level} : Launch{}));
    shell_->broken_save = next.faults;
}

ReloadPlan PlayScreen::plan_reload(const Catalog& next) {
    if (way_back_) {
        return {[run = attempt_, back = way_back_] { back(*run, true); }};
    }
    if (launch_.level.empty()) {
        return {};
    }
    auto read = launch(launch_, next, shell_->effects);
    return {[shell = shell_, what = launch_] { play_level(*shell, what); },
            read.value ? std::vector<Diagnostic>{} : std::move(read.diagnostics)};
}

bool PlayScreen::may_quit() {
    if (!way_back_) {
        return true;
    }
    way_back_(*attempt_, false);
    return shell_->stage().may_quit();
}

void PlayScreen::handle(const Gesture& gesture) {
    const Sandbox::Response tool =
        in_sandbox() ? shell_->sandbox.handle(gesture, shell_->pointer, shell_->metrics.size)
                     : Sandbox::Response{};
    if (tool.command) {
        shell_->cues.push_back({"menu_move"});
    }
    const ListedLevel* next = tool.command == SandboxTools::Command::next_scene
                                  ? shell_->library.after(launch_.level)
                                  : nullptr;
    const bool lost_pad = gesture.event.type == SDL_CONTROLLERDEVICEREMOVED;
    if (way_back_ &&
        (gesture.presses(Control::key(SDL_SCANCODE_F2)) || gesture.presses(Action::menu))) {
        way_back_(*attempt_, false);
    } else if (next != nullptr) {
        play_level(*shell_, {next->file});
    } else if (gesture.presses(Action::restart) || tool.command == SandboxTools::Command::reset) {
        restart();
    } else if (gesture.presses(Action::menu) ||
               gesture.presses(Control::key(SDL_SCANCODE_ESCAPE)) ||
               ((gesture.leaves_window() || lost_pad) && !waiting_ && launch_.inputs.empty() &&
                !way_back_)) {
        open_pause();
    } else if (gesture.signal && !tool.taken) {
        shell_->controls.handle(*gesture.signal);
    }
}

void PlayScreen::tick(bool covered) {
    Game& game = attempt_->game;
    game.settings = shell_->effects;
    search_route();
    const bool over = world().outcome != Outcome::playing;
    if (covered) {
        shell_->sandbox.put_down();
        if (over) {
            attempt_->step({}); // the dust goes on settling behind the results
        }
        return;
    }
    const bool rewinding =
        shell_->controls.holds(Action::rewind) && world().outcome != Outcome::won;
    const Viewport view = shell_->viewport(*attempt_, 1);
    Inputs inputs = shell_->controls.take_tick({view.view.min, view.scale}, seating());
    if (rewinding) {
        rewind();
        return;
    }
    rewinding_to_.reset();
    if (!shell_->orders.empty()) {
        inputs.order = std::move(shell_->orders.front());
        shell_->orders.pop_front();
    } else if (in_sandbox()) {
        shell_->sandbox.use_tool(game, inputs, shell_->pointer, view);
    }
    waiting_ = waiting_ && inputs == Inputs{};
    if (waiting_) {
        ++game.effects.idled;
        return;
    }
    advance(std::move(inputs));
    shell_->hear(game, view.view);

    constexpr Tick result_delay = 50;
    if (over && game.effects.clock - world().tick >= result_delay) {
        way_back_ ? way_back_(*attempt_, false) : open_result();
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
    if (shake.amplitude() > before && shell_->settings().rumble) {
        shell_->devices.rumble(shake.amplitude() / 6);
    }
    if (world().outcome == Outcome::won) {
        save_run();
    }
}

void PlayScreen::rewind() {
    constexpr Tick pace = 2;
    rewinding_to_ = std::max(rewinding_to_.value_or(world().tick) - pace, history_.reach());
    if (*rewinding_to_ < world().tick) {
        attempt_->rewind_to(history_.recall(*rewinding_to_));
        shell_->cues.push_back({"rewind"});
    }
    attempt_->camera.follow(world());
}

void PlayScreen::save_run() {
    if (world().tick == 0 || way_back_ || std::exchange(saved_, true)) {
        return;
    }
    const std::string key =
        shell_->library.key_of(launch_.level.empty() ? "replay" : launch_.level);
    const std::string replay = attempt_->replay_text();
    shell_->profile.add_run(key, replay);
    // A script's win is not the player's.
    if (!launch_.level.empty() && launch_.inputs.empty()) {
        earned_ = progress_of(attempt_->game.level, attempt_->scenario.source.text, world());
        new_best_ = earned_.medals.finished && shell_->profile.add_result(key, earned_, replay);
    }
}

void PlayScreen::draw(const Canvas& canvas) {
    Game& game = attempt_->game;
    const bool runs =
        !waiting_ && !rewinding_to_ && (!canvas.covered || world().outcome != Outcome::playing);
    const float blend = runs ? canvas.blend : 1;
    const Viewport view = shell_->viewport(*attempt_, blend);
    const Page page = canvas.display.page();
    const Extras extras{.ghost = ghost_ && shell_->settings().ghost ? ghost_->at(world().tick)
                                                                    : std::nullopt};
    if (canvas.covered || rewinding_to_ || (waiting_ && world().tick > 0)) {
        canvas.display.draw_arena(game, view, blend, extras);
        draw_hud(page, game, view);
    } else if (in_sandbox()) {
        shell_->sandbox.draw(canvas.display, game, view, blend, shell_->pointer,
                             shell_->prompts(seating()));
    } else {
        canvas.display.draw_game(game, view, blend, shell_->prompts(seating()), extras);
    }
    draw_route(page, view, route_.path, route_.shots);
    if (way_back_) {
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
           (way_back_ ? " (test)" : "");
}

Song PlayScreen::song() const {
    return song_for(world());
}

float PlayScreen::speed() const {
    return static_cast<float>(shell_->settings().game_speed) / 100 *
           (in_sandbox() ? shell_->sandbox.tools().speed() : 1);
}

} // namespace kladfall
