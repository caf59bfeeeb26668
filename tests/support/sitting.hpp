#pragma once

#include "render/offscreen.hpp"
#include "screens/shell.hpp"
#include "support/arena.hpp"
#include "support/catch.hpp"
#include "support/program.hpp"
#include "support/sdl_events.hpp"

namespace kladfall {

/// The game's screens over a folder of short levels and a home of their own, without a window.
struct Sitting {
    Scratch folder;
    Installation installation = [this] {
        folder.write("levels/1-one.toml", "title = 'One'\npar = 2\nmap = '''\n$P.E#X\n######'''");
        folder.write("levels/2-two.toml", "title = 'Two'\nmap = '''\nP#E\n~##'''");
        folder.write("levels/3-last.toml",
                     "title = 'Last'\nchapter = 'End'\nmap = "
                     "'''\nR.................\nP...............E.\n##################'''");
        const std::string toys = "mode = 'sandbox'\nmap = '''\n......\n......\nR....O\n######'''";
        folder.write("levels/a.toml", toys);
        folder.write("levels/a-b.toml", toys);
        Installation own = installed();
        own.levels = folder.path("levels");
        return own;
    }();
    std::unique_ptr<Shell> shell;

    Sitting() { start(); }

    /// Quits, if it is running, and starts anew.
    void start() {
        if (shell) {
            shell->close();
        }
        shell = std::make_unique<Shell>(installation,
                                        Folders{folder.path("config"), folder.path("data")});
        shell->router().go_to_title();
    }

    void open(const std::string& level) const {
        shell->router().play_level({folder.path("levels/" + level)});
    }

    void wait(int ticks) const {
        for (; ticks > 0; --ticks) {
            shell->tick();
        }
    }

    void hold(SDL_Scancode key, int ticks = 1) const {
        shell->handle(key_event(SDL_KEYDOWN, key));
        wait(ticks);
        shell->handle(key_event(SDL_KEYUP, key));
    }

    /// In the window's pixels.
    void click(Vec2 place) const {
        const auto [x, y] = Pixels::nearest(place);
        shell->handle(motion_event(x, y));
        shell->handle(button_event(SDL_MOUSEBUTTONDOWN, SDL_BUTTON_LEFT, x, y));
        shell->handle(button_event(SDL_MOUSEBUTTONUP, SDL_BUTTON_LEFT, x, y));
        shell->handle(motion_event(0, 0)); // a quick hand has moved on before the tick
        wait(1);
    }

    void drag(Vec2 from, Vec2 to) const {
        for (const auto& [place, button] :
             {std::pair(from, SDL_MOUSEBUTTONDOWN), std::pair(to, SDL_MOUSEBUTTONUP)}) {
            const auto [x, y] = Pixels::nearest(place);
            shell->handle(motion_event(x, y));
            shell->handle(button_event(button, SDL_BUTTON_LEFT, x, y));
        }
        shell->handle(motion_event(0, 0));
        wait(2);
    }

    /// A file from the desktop, onto the window.
    void drop(std::string file) const {
        SDL_Event event{};
        event.drop = {.type = SDL_DROPFILE, .file = file.data()};
        shell->handle(event);
    }

    /// The item that lies this far below the selected one, or above it.
    void choose(int item) const {
        for (int step = 0; step < std::abs(item); ++step) {
            hold(item > 0 ? SDL_SCANCODE_DOWN : SDL_SCANCODE_UP);
        }
        hold(SDL_SCANCODE_RETURN);
    }

    /// A frame, which also lays the menus out for the mouse.
    Raster look() const { // NOLINT(*-nodiscard)
        const Offscreen target(shell->ui().metrics.size);
        Display display(target.renderer(), installation.assets, installation.font);
        display.clear();
        shell->draw(display, 1);
        return target.picture();
    }

    [[nodiscard]] std::string title() const {
        const std::string whole = shell->window_title();
        return whole.substr(0, whole.rfind(" - "));
    }

    [[nodiscard]] const Game& game() const { return shell->play().last_run->game; }
    [[nodiscard]] Tick tick() const { return game().world.tick; }
    [[nodiscard]] LevelProgress standing(const std::string& key) const {
        const ListedLevel* level = shell->library().find_key(key);
        return level != nullptr ? shell->profile().progress_in(level->identity.play)
                                : LevelProgress{};
    }
};

} // namespace kladfall
