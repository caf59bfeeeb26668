#include "editor/editor.hpp"

#include "editor/autosave.hpp"
#include "editor/overlay.hpp"
#include "editor/sidebar.hpp"
#include "screens/router.hpp"
#include <SDL.h>
#include <algorithm>
#include <fmt/format.h>
#include <imgui.h>

namespace kladfall {
namespace {

/// The key's letter. On a layout without Latin letters, that of the same key on a US keyboard.
SDL_Keycode letter_on(const SDL_Keysym& key) {
    const bool latin = key.sym >= SDLK_a && key.sym <= SDLK_z;
    return latin ? key.sym : SDLK_a + (key.scancode - SDL_SCANCODE_A);
}

class Editor : public Screen {
public:
    Editor(Ui& ui, Router& router, Gui& gui, std::shared_ptr<EditorSession> session)
        : ui_(ui), router_(router), gui_(gui), session_(std::move(session)) {}

    void handle(const Gesture& gesture) override {
        const SDL_Event& event = gesture.event;
        const bool typed = gui_.handle(event, [this] { widgets(nullptr); });
        if (event.type == SDL_KEYDOWN) {
            take_key(event.key, typed);
        } else if (event.type == SDL_MOUSEBUTTONUP || gesture.leaves_window()) {
            session_->tools.release();
            panning_ = false;
        } else if (gesture.points()) {
            session_->view_corner +=
                panning_ ? (last_pointer_ - ui_.pointer) / session_->zoom : Vec2{};
            session_->tools.drag(pointed());
        } else if (on_canvas() && gesture.wheel() != 0) {
            zoom_by(gesture.wheel());
        } else if (on_canvas() && event.type == SDL_MOUSEBUTTONDOWN) {
            panning_ = event.button.button == SDL_BUTTON_MIDDLE;
            if (!panning_) {
                session_->tools.press(pointed(), event.button.button == SDL_BUTTON_RIGHT);
            }
        } else if (gesture.nav == Nav::back && gesture.signal && gesture.signal->control.on_pad()) {
            session_->request_exit({});
        }
        last_pointer_ = ui_.pointer;
    }

    void tick(bool /*covered*/) override {
        if (const std::optional<Cell> cell = std::exchange(session_->wants_shown, std::nullopt)) {
            centre_on(cell->centre());
        }
        const std::optional<Exit> exit = std::exchange(session_->exit, std::nullopt);
        if (!exit) {
            std::exchange(session_->wants_test_play, false) ? test_play(std::nullopt)
                                                            : session_->tick();
        } else if (exit->to == Exit::level) {
            router_.edit(exit->file);
        } else {
            exit->to == Exit::title ? router_.go_to_title() : ui_.stack.quit();
        }
    }

    void draw(const Canvas& canvas) override {
        sidebar_px_ = sidebar_width(gui_scale()) * ui_.metrics.pixels_per_point;
        if (session_->zoom == 0) {
            fit();
        }
        if (session_->preview) {
            canvas.display.draw_arena(*session_->preview, viewport(), 1);
        }
        draw_overlay(canvas.display.page(), *session_, viewport(),
                     on_canvas() ? std::optional(pointed()) : std::nullopt);
        gui_.draw(gui_scale(), [&] { widgets(&canvas.display.images()); });
        if (const bool typing = ImGui::GetIO().WantTextInput;
            typing != (SDL_IsTextInputActive() == SDL_TRUE)) {
            typing ? SDL_StartTextInput() : SDL_StopTextInput();
        }
    }

    [[nodiscard]] std::string title() const override {
        constexpr std::array<std::string_view, 6> states{
            "editor", "recover?", "save first?", "changed outside", "save as", "open"};
        return fmt::format("{}{} ({})", session_->document.file().filename().string(),
                           session_->document.unsaved() ? "*" : "",
                           states.at(static_cast<std::size_t>(session_->question)));
    }

    [[nodiscard]] bool takes_all() const override { return true; }

    bool may_quit() override {
        // A second request to quit is granted, as the work is in the autosave.
        const bool asked = session_->question == EditorSession::Question::unsaved;
        session_->request_exit({Exit::desktop});
        return asked || session_->exit;
    }

    ReloadPlan plan_reload(const Catalog& /*next*/) override {
        return {[session = session_, reopen = reopening()] {
            session->forget_preview();
            reopen();
        }};
    }

private:
    using Exit = EditorSession::Exit;

    [[nodiscard]] float gui_scale() const {
        return ui_scale(ui_.metrics.size) / ui_.metrics.pixels_per_point;
    }

    void widgets(Images* images) const {
        draw_sidebar(*session_, sidebar_width(gui_scale()), images);
        draw_question(*session_);
    }

    /// Gives a way to put the session back on the stage, which may be called once this screen is
    /// gone.
    [[nodiscard]] Callback reopening() const {
        return [&ui = ui_, &router = router_, &gui = gui_, session = session_] {
            ui.stack.set_stage(std::make_unique<Editor>(ui, router, gui, session));
        };
    }

    [[nodiscard]] bool on_canvas() const {
        return session_->question == EditorSession::Question::none && ui_.pointer.x > sidebar_px_ &&
               !ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
    }

    [[nodiscard]] Viewport viewport() const {
        const float zoom = std::max(session_->zoom, least_zoom);
        const Vec2 size = ui_.metrics.size / zoom;
        const Rect map = session_->document.draft().map.bounds();
        session_->view_corner =
            Rect{-size * 0.9F, map.max - size * 0.3F}.joined({}).nearest_to(session_->view_corner);
        return {zoom, Rect::sized(rounded(session_->view_corner),
                                  {std::ceil(size.x), std::ceil(size.y)})};
    }

    [[nodiscard]] Vec2 pointed() const { return viewport().to_arena(ui_.pointer); }

    void centre_on(Vec2 place) const {
        session_->view_corner =
            place - (ui_.metrics.size + Vec2{sidebar_px_, 0}) / 2 / session_->zoom;
    }

    void fit() const {
        const Rect map = session_->document.draft().map.bounds();
        const Vec2 room = ui_.metrics.size - Vec2{sidebar_px_, 0};
        session_->zoom =
            std::clamp(std::floor(8 * std::min(room.x / map.size().x, room.y / map.size().y)) / 8,
                       least_zoom, 2.0F);
        centre_on(map.centre());
    }

    void zoom_by(int notches) const {
        const Vec2 place = pointed();
        session_->zoom = std::clamp(session_->zoom + (session_->zoom < 2 ? 0.25F : 0.5F) *
                                                         static_cast<float>(notches),
                                    least_zoom, 4.0F);
        session_->view_corner = place - ui_.pointer / session_->zoom;
    }

    void test_play(std::optional<Cell> start) {
        session_->tools.release();
        std::optional<Scenario> level = session_->scenario(start);
        if (!level) {
            session_->status = "Mend the faults first";
            return;
        }
        router_.test_play(std::move(*level), [session = session_, reopen = reopening()](
                                                 const Attempt& run, bool data_changed) {
            if (data_changed) {
                session->forget_preview();
            } else if (run.game.world.outcome == Outcome::won) {
                session->offer_solution(run.recording.to_script(run.scenario));
            }
            reopen();
        });
    }

    /// `typed` means that a text box has taken the key. Ctrl+S and answers to a question still
    /// count.
    void take_key(const SDL_KeyboardEvent& press, bool typed) {
        const SDL_Keysym& key = press.keysym;
        if (press.repeat != 0 && key.scancode != last_key_) {
            return; // it has been held since a test-play
        }
        last_key_ = key.scancode;
        if (session_->question != EditorSession::Question::none) {
            answer_by_key(key.scancode);
        } else if (!typed || ((key.mod & KMOD_CTRL) != 0 && letter_on(key) == SDLK_s)) {
            press_key(key);
        }
    }

    void answer_by_key(SDL_Scancode key) const {
        const bool yes = key == SDL_SCANCODE_RETURN || key == SDL_SCANCODE_KP_ENTER;
        if (session_->question == EditorSession::Question::recover) {
            if (yes) {
                session_->recover();
            }
        } else if (key == SDL_SCANCODE_ESCAPE) {
            session_->stay();
        } else if (yes && session_->question == EditorSession::Question::unsaved) {
            session_->save();
        } else if (yes && session_->question >= EditorSession::Question::save_as) {
            session_->path_entered = true;
        }
    }

    void press_shortcut(const SDL_Keysym& key) const {
        EditorTools& tools = session_->tools;
        tools.release();
        switch (letter_on(key)) {
        case SDLK_s: session_->save(); break;
        case SDLK_z:
            (key.mod & KMOD_SHIFT) != 0 ? session_->document.redo() : session_->document.undo();
            break;
        case SDLK_y: session_->document.redo(); break;
        case SDLK_c: tools.copy(); break;
        case SDLK_x:
            tools.copy();
            tools.remove();
            break;
        case SDLK_v: tools.paste(cell_at(pointed())); break;
        default: break;
        }
    }

    void press_key(const SDL_Keysym& key) {
        EditorTools& tools = session_->tools;
        if ((key.mod & KMOD_CTRL) != 0) {
            press_shortcut(key);
            return;
        }
        if (key.scancode >= SDL_SCANCODE_1 && key.scancode <= SDL_SCANCODE_9) {
            tools.take(static_cast<EditorTools::Tool>(key.scancode - SDL_SCANCODE_1));
        }
        constexpr float stride = 2 * tile_size;
        switch (key.scancode) {
        case SDL_SCANCODE_LEFT: session_->view_corner.x -= stride; break;
        case SDL_SCANCODE_RIGHT: session_->view_corner.x += stride; break;
        case SDL_SCANCODE_UP: session_->view_corner.y -= stride; break;
        case SDL_SCANCODE_DOWN: session_->view_corner.y += stride; break;
        case SDL_SCANCODE_HOME: fit(); break;
        case SDL_SCANCODE_Q: tools.turn(-15); break;
        case SDL_SCANCODE_E: tools.turn(15); break;
        case SDL_SCANCODE_I:
            tools.letter =
                session_->document.draft().map.value_or(cell_at(pointed()), tools.letter);
            break;
        case SDL_SCANCODE_DELETE: tools.remove(); break;
        case SDL_SCANCODE_RETURN: tools.close_polygon(); break;
        case SDL_SCANCODE_F2:
            test_play(on_canvas() ? std::optional(cell_at(pointed())) : std::nullopt);
            break;
        case SDL_SCANCODE_F6: session_->solve(); break;
        case SDL_SCANCODE_ESCAPE:
            if (!tools.cancel()) {
                session_->request_exit({});
            }
            break;
        default: break;
        }
    }

    static constexpr float least_zoom = 0.375F;

    Ui& ui_;
    Router& router_;
    Gui& gui_;
    std::shared_ptr<EditorSession> session_;
    Vec2 last_pointer_;
    SDL_Scancode last_key_ = SDL_SCANCODE_UNKNOWN;
    float sidebar_px_ = 0;
    bool panning_ = false;
};

} // namespace

bool open_editor(Ui& ui, Router& router, Gui& gui, Library& library, std::filesystem::path file) {
    library.refresh();
    Parsed<Document> document =
        Document::open(file.empty() ? level_to_work_on(library) : std::move(file));
    ui.warn(document.diagnostics);
    if (document.value) {
        ui.stack.set_stage(std::make_unique<Editor>(
            ui, router, gui, std::make_shared<EditorSession>(library, std::move(*document.value))));
    }
    return document.value.has_value();
}

} // namespace kladfall
