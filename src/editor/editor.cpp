#include "editor/editor.hpp"

#include "editor/autosave.hpp"
#include "editor/overlay.hpp"
#include "editor/sidebar.hpp"
#include "screens/routes.hpp"
#include <SDL.h>
#include <algorithm>
#include <fmt/format.h>
#include <imgui.h>

namespace kladfall {
namespace {

/// On a layout without Latin letters, the one that has its place on a US keyboard.
SDL_Keycode letter_on(const SDL_Keysym& key) {
    const bool latin = key.sym >= SDLK_a && key.sym <= SDLK_z;
    return latin ? key.sym : SDLK_a + (key.scancode - SDL_SCANCODE_A);
}

class Editor : public Screen {
public:
    Editor(std::shared_ptr<Workshop> workshop, Gui& gui) : w_(std::move(workshop)), gui_(&gui) {}

    void handle(const Gesture& gesture) override {
        const SDL_Event& event = gesture.event;
        const bool typed = Gui::handle(event);
        if (event.type == SDL_KEYDOWN) {
            take_key(event.key, typed);
        } else if (event.type == SDL_MOUSEBUTTONUP || gesture.leaves_window()) {
            w_->hand.release();
            panning_ = false;
        } else if (gesture.points()) {
            w_->view_corner += panning_ ? (last_pointer_ - shell().pointer) / w_->zoom : Vec2{};
            w_->hand.drag(pointed());
        } else if (on_canvas() && gesture.wheel() != 0) {
            zoom_by(gesture.wheel());
        } else if (on_canvas() && event.type == SDL_MOUSEBUTTONDOWN) {
            panning_ = event.button.button == SDL_BUTTON_MIDDLE;
            if (!panning_) {
                w_->hand.press(pointed(), event.button.button == SDL_BUTTON_RIGHT);
            }
        } else if (gesture.nav == Nav::back && gesture.signal && gesture.signal->control.on_pad()) {
            deeds().close();
        }
        last_pointer_ = shell().pointer;
    }

    void tick(bool /*covered*/) override {
        if (const std::function<void()> deed = std::exchange(later_, {})) {
            deed();
        }
        w_->tick();
    }

    void draw(const Canvas& canvas) override {
        gui_->begin_frame(ui_scale(shell().metrics.size) / shell().metrics.pixels_per_point);
        sidebar_px_ = sidebar_width() * shell().metrics.pixels_per_point;
        if (w_->zoom == 0) {
            fit();
        }
        if (w_->preview) {
            canvas.display.draw_arena(*w_->preview, viewport(), 1);
        }
        draw_overlay(canvas.display.page(), *w_, viewport(),
                     on_canvas() ? std::optional(pointed()) : std::nullopt);
        draw_sidebar(*w_, canvas.display.images(), deeds());
        draw_question(*w_, deeds());
        gui_->end_frame();
        if (const bool typing = ImGui::GetIO().WantTextInput;
            typing != (SDL_IsTextInputActive() == SDL_TRUE)) {
            typing ? SDL_StartTextInput() : SDL_StopTextInput();
        }
    }

    [[nodiscard]] std::string title() const override {
        constexpr std::array<std::string_view, 6> states{
            "editor", "recover?", "save first?", "changed outside", "save as", "open"};
        return fmt::format("{}{} ({})", w_->document.file().filename().string(),
                           w_->document.unsaved() ? "*" : "",
                           states.at(static_cast<std::size_t>(w_->question)));
    }

    [[nodiscard]] bool takes_all() const override { return true; }

    bool may_quit() override {
        // Asked twice, it goes: the work is in the autosave.
        const bool asked = w_->question == Workshop::Question::unsaved;
        w_->leave_by([&owner = shell()] { owner.quit(); });
        return asked;
    }

    Resumption resumption(const Catalog& /*next*/) override {
        return {[workshop = w_, gui = gui_] {
            workshop->forget_preview();
            workshop->shell->set_stage(std::make_unique<Editor>(workshop, *gui));
        }};
    }

private:
    [[nodiscard]] Shell& shell() const { return *w_->shell; }

    [[nodiscard]] bool on_canvas() const {
        return w_->question == Workshop::Question::none && shell().pointer.x > sidebar_px_ &&
               !ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
    }

    [[nodiscard]] Viewport viewport() const {
        const float zoom = std::max(w_->zoom, least_zoom);
        const Vec2 size = shell().metrics.size / zoom;
        const Rect map = w_->document.draft().map.bounds();
        w_->view_corner =
            Rect{-size * 0.9F, map.max - size * 0.3F}.joined({}).nearest_to(w_->view_corner);
        return {zoom,
                Rect::sized(rounded(w_->view_corner), {std::ceil(size.x), std::ceil(size.y)})};
    }

    [[nodiscard]] Vec2 pointed() const { return viewport().to_arena(shell().pointer); }

    void centre_on(Vec2 place) const {
        w_->view_corner = place - (shell().metrics.size + Vec2{sidebar_px_, 0}) / 2 / w_->zoom;
    }

    void fit() const {
        const Rect map = w_->document.draft().map.bounds();
        const Vec2 room = shell().metrics.size - Vec2{sidebar_px_, 0};
        w_->zoom =
            std::clamp(std::floor(8 * std::min(room.x / map.size().x, room.y / map.size().y)) / 8,
                       least_zoom, 2.0F);
        centre_on(map.centre());
    }

    void zoom_by(int notches) const {
        const Vec2 place = pointed();
        w_->zoom =
            std::clamp(w_->zoom + (w_->zoom < 2 ? 0.25F : 0.5F) * static_cast<float>(notches),
                       least_zoom, 4.0F);
        w_->view_corner = place - shell().pointer / w_->zoom;
    }

    /// Those that replace this screen wait for the next tick, as they are asked for while it draws.
    EditorDeeds deeds() {
        const auto leave = [this](const std::function<void()>& deed) {
            w_->leave_by([this, deed] { later_ = deed; });
        };
        return {[this] { later_ = [this] { test_play(std::nullopt); }; },
                [this, leave](const std::filesystem::path& file) {
                    leave([this, file] { open_editor(shell(), *gui_, file); });
                },
                [this, leave] { leave([this] { go_to_title(shell()); }); },
                [this](Cell cell) { centre_on(cell.centre()); }};
    }

    void test_play(std::optional<Cell> start) {
        w_->hand.release();
        std::optional<Scenario> level = w_->scenario(start);
        if (!level) {
            w_->status = "Mend the faults first";
            return;
        }
        try_out(shell(), std::move(*level),
                [workshop = w_, gui = gui_](const Attempt& run, bool data_changed) {
                    if (data_changed) {
                        workshop->forget_preview();
                    } else if (run.game.world.outcome == Outcome::won) {
                        workshop->offer_solution(run.recording.to_script(run.scenario));
                    }
                    workshop->shell->set_stage(std::make_unique<Editor>(workshop, *gui));
                });
    }

    /// `typed` into a box, which has no use for Ctrl+S or for the keys that answer a question.
    void take_key(const SDL_KeyboardEvent& press, bool typed) {
        const SDL_Keysym& key = press.keysym;
        if (press.repeat != 0 && key.scancode != last_key_) {
            return; // it has been held since a test-play
        }
        last_key_ = key.scancode;
        if (w_->question != Workshop::Question::none) {
            answer_by_key(key.scancode);
        } else if (!typed || ((key.mod & KMOD_CTRL) != 0 && letter_on(key) == SDLK_s)) {
            press_key(key);
        }
    }

    void answer_by_key(SDL_Scancode key) const {
        const bool yes = key == SDL_SCANCODE_RETURN || key == SDL_SCANCODE_KP_ENTER;
        if (w_->question == Workshop::Question::recover) {
            if (yes) {
                w_->recover();
            }
        } else if (key == SDL_SCANCODE_ESCAPE) {
            w_->stay();
        } else if (yes && w_->question == Workshop::Question::unsaved) {
            w_->save();
        } else if (yes && w_->question >= Workshop::Question::save_as) {
            w_->path_entered = true;
        }
    }

    void press_shortcut(const SDL_Keysym& key) const {
        Hand& hand = w_->hand;
        hand.release();
        switch (letter_on(key)) {
        case SDLK_s: w_->save(); break;
        case SDLK_z: (key.mod & KMOD_SHIFT) != 0 ? w_->document.redo() : w_->document.undo(); break;
        case SDLK_y: w_->document.redo(); break;
        case SDLK_c: hand.copy(); break;
        case SDLK_x:
            hand.copy();
            hand.remove();
            break;
        case SDLK_v: hand.paste(cell_at(pointed())); break;
        default: break;
        }
    }

    void press_key(const SDL_Keysym& key) {
        Hand& hand = w_->hand;
        if ((key.mod & KMOD_CTRL) != 0) {
            press_shortcut(key);
            return;
        }
        if (key.scancode >= SDL_SCANCODE_1 && key.scancode <= SDL_SCANCODE_9) {
            hand.take(static_cast<Hand::Tool>(key.scancode - SDL_SCANCODE_1));
        }
        constexpr float stride = 2 * tile_size;
        switch (key.scancode) {
        case SDL_SCANCODE_LEFT: w_->view_corner.x -= stride; break;
        case SDL_SCANCODE_RIGHT: w_->view_corner.x += stride; break;
        case SDL_SCANCODE_UP: w_->view_corner.y -= stride; break;
        case SDL_SCANCODE_DOWN: w_->view_corner.y += stride; break;
        case SDL_SCANCODE_HOME: fit(); break;
        case SDL_SCANCODE_Q: hand.turn(-15); break;
        case SDL_SCANCODE_E: hand.turn(15); break;
        case SDL_SCANCODE_I:
            hand.letter = w_->document.draft().map.value_or(cell_at(pointed()), hand.letter);
            break;
        case SDL_SCANCODE_DELETE: hand.remove(); break;
        case SDL_SCANCODE_RETURN: hand.close_polygon(); break;
        case SDL_SCANCODE_F2:
            test_play(on_canvas() ? std::optional(cell_at(pointed())) : std::nullopt);
            break;
        case SDL_SCANCODE_F6: w_->solve(); break;
        case SDL_SCANCODE_ESCAPE:
            if (!hand.cancel()) {
                deeds().close();
            }
            break;
        default: break;
        }
    }

    static constexpr float least_zoom = 0.375F;

    std::shared_ptr<Workshop> w_;
    Gui* gui_;
    std::function<void()> later_;
    Vec2 last_pointer_;
    SDL_Scancode last_key_ = SDL_SCANCODE_UNKNOWN;
    float sidebar_px_ = 0;
    bool panning_ = false;
};

} // namespace

bool open_editor(Shell& shell, Gui& gui, std::filesystem::path file) {
    shell.refresh_library();
    Parsed<Document> document =
        Document::open(file.empty() ? level_to_work_on(shell) : std::move(file));
    shell.warn(document.diagnostics);
    if (document.value) {
        shell.set_stage(std::make_unique<Editor>(
            std::make_shared<Workshop>(shell, std::move(*document.value)), gui));
        shell.last_run.reset();
    }
    return document.value.has_value();
}

} // namespace kladfall
