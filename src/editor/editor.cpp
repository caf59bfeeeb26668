#include "editor/editor.hpp"

#include "base/text.hpp"
#include "editor/keys.hpp"
#include "editor/overlay.hpp"
#include "editor/panels.hpp"
#include <SDL.h>
#include <fmt/format.h>
#include <imgui.h>

namespace kladfall {
namespace {

class Editor : public Screen {
public:
    Editor(Ui& ui, Router& router, Gui& gui, std::shared_ptr<EditorSession> session)
        : ui_(ui), router_(router), gui_(gui), session_(std::move(session)) {}

    void handle(const Gesture& gesture) override {
        const SDL_Event& event = gesture.event;
        const bool taken =
            gui_.handle(event, [this] { draw_panels(*session_, layout(), nullptr); });
        if (event.type == SDL_KEYDOWN) {
            take_key(event.key, taken);
        } else if (event.type == SDL_MOUSEBUTTONUP || gesture.leaves_window()) {
            session_->tools.release();
            session_->preview.breaking_pointer.reset();
            panning_ = false;
        } else if (gesture.points()) {
            follow_pointer();
        } else if (on_canvas() && gesture.wheel() != 0) {
            session_->view.zoom_by(gesture.wheel(), ui_.pointer);
        } else if (on_canvas() && event.type == SDL_MOUSEBUTTONDOWN) {
            press(event.button.button);
        } else if (gesture.nav == Nav::back && gesture.signal && gesture.signal->control.on_pad()) {
            session_->request_exit({});
        }
        last_pointer_ = ui_.pointer;
    }

    void tick(bool /*covered*/) override {
        if (const std::optional<Cell> cell = std::exchange(session_->wants_shown, std::nullopt)) {
            session_->view.centre_on(cell->centre(), canvas());
        }
        if (const std::optional<Exit> exit = std::exchange(session_->exit, std::nullopt)) {
            go(*exit);
        } else if (std::exchange(session_->wants_test_play, false)) {
            test_play(std::nullopt);
        } else {
            session_->tick();
        }
    }

    void draw(const Canvas& target) override {
        const Viewport view = viewport();
        const Preview& preview = session_->preview;
        if (const Game* game = preview.game()) {
            target.display.draw_arena(*game, view, preview.running() ? target.blend : 1);
        }
        if (!preview.running()) {
            draw_overlay(target.display.page(), *session_, view, canvas(),
                         on_canvas() ? std::optional(pointed()) : std::nullopt);
        }
        gui_.draw(gui_scale(), [&] { draw_panels(*session_, layout(), &target.display); });
        if (const bool typing = ImGui::GetIO().WantTextInput;
            typing != (SDL_IsTextInputActive() == SDL_TRUE)) {
            typing ? SDL_StartTextInput() : SDL_StopTextInput();
        }
    }

    [[nodiscard]] std::string title() const override {
        constexpr std::array<std::string_view, 9> states{
            "editor",  "recover?", "save first?", "changed outside", "save as", "open",
            "picture", "pack",     "help"};
        return fmt::format("{}{} ({})", session_->document.file().filename().string(),
                           session_->document.unsaved() ? "*" : "",
                           session_->preview.running() && session_->question == Asked::none
                               ? "running"
                               : name_of(session_->question, states));
    }

    [[nodiscard]] bool takes_all() const override { return true; }

    bool take_file(const std::filesystem::path& file) override {
        if (lower_case(file.extension().string()) == ".png") {
            session_->ask_to_import(file);
        } else {
            session_->request_exit(
                {Router::is_pack_or_replay(file) ? Exit::dropped_file : Exit::level, file});
        }
        return true;
    }

    bool may_quit() override {
        // A second request to quit is granted, as the work is in the autosave.
        const bool asked = session_->question == Asked::unsaved;
        session_->request_exit({Exit::desktop});
        return asked || session_->exit;
    }

    /// The session follows the level's own file, so this is only for the data of its pack.
    [[nodiscard]] std::filesystem::path watched() const override {
        const std::optional<std::filesystem::path> pack = pack_folder_of(session_->document.file());
        return pack ? *pack / "data" : "";
    }

    ReloadPlan plan_reload(const Catalog& /*next*/) override {
        return {[session = session_, reopen = reopening()] {
            session->read_data();
            reopen();
        }};
    }

private:
    using Exit = EditorSession::Exit;
    using Asked = EditorSession::Question;

    [[nodiscard]] float gui_scale() const {
        return ui_scale(ui_.metrics.size) / ui_.metrics.pixels_per_point;
    }

    [[nodiscard]] PanelLayout layout() const {
        return {ui_.metrics.size / ui_.metrics.pixels_per_point, gui_scale()};
    }

    /// In the window's pixels.
    [[nodiscard]] Rect canvas() const {
        const Rect points = layout().canvas;
        return {points.min * ui_.metrics.pixels_per_point,
                points.max * ui_.metrics.pixels_per_point};
    }

    [[nodiscard]] bool on_canvas() const {
        return session_->question == Asked::none && canvas().contains(ui_.pointer) &&
               !ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
    }

    [[nodiscard]] Viewport viewport() const {
        EditorView& view = session_->view;
        const Rect map = session_->document.draft().map.bounds();
        view.corner += std::exchange(session_->tools.map_shift, {});
        view.fitted ? view.keep_near(map, canvas()) : view.fit(map, canvas());
        return view.viewport(ui_.metrics.size);
    }

    [[nodiscard]] Vec2 pointed() const { return viewport().to_arena(ui_.pointer); }

    /// Gives a way to put the session back on the stage, which may be called once this screen is
    /// gone.
    [[nodiscard]] Callback reopening() const {
        return [&ui = ui_, &router = router_, &gui = gui_, session = session_] {
            ui.stack.set_stage(std::make_unique<Editor>(ui, router, gui, session));
        };
    }

    void press(Uint8 button) {
        panning_ = button == SDL_BUTTON_MIDDLE;
        if (!panning_ && session_->preview.running()) {
            session_->preview.breaking_pointer = Pixels{};
            follow_pointer();
        } else if (!panning_) {
            session_->tools.press(pointed(), button == SDL_BUTTON_RIGHT);
        }
    }

    void follow_pointer() const {
        session_->view.corner +=
            panning_ ? (last_pointer_ - ui_.pointer) / session_->view.zoom : Vec2{};
        const Vec2 place = pointed();
        session_->tools.drag(place);
        if (session_->preview.breaking_pointer) {
            session_->preview.breaking_pointer = {floor_to_int(place.x), floor_to_int(place.y)};
        }
    }

    void take_key(const SDL_KeyboardEvent& press, bool typed) {
        const SDL_Keysym& key = press.keysym;
        if (press.repeat != 0 && key.scancode != last_key_) {
            return; // it has been held since a test-play
        }
        last_key_ = key.scancode;
        if (key.scancode == SDL_SCANCODE_F2 && session_->question == Asked::none) {
            test_play(on_canvas() ? std::optional(cell_at(pointed())) : std::nullopt);
        } else {
            press_editor_key(*session_, key, typed, pointed());
        }
    }

    void go(const Exit& exit) {
        session_->preview.interrupt_check();
        switch (exit.to) {
        case Exit::title: router_.go_to_title(); break;
        case Exit::level: router_.edit(exit.file); break;
        case Exit::desktop: ui_.stack.quit(); break;
        case Exit::dropped_file: {
            Router& router = router_; // this screen goes with the first call
            router.go_to_title();
            router.open_file(exit.file);
            break;
        }
        }
    }

    void test_play(std::optional<Cell> start) {
        session_->tools.settle();
        session_->preview.interrupt_check();
        std::optional<Scenario> level = session_->scenario(start);
        if (!level) {
            session_->status = "Mend the faults first";
            return;
        }
        router_.test_play(std::move(*level), [session = session_, reopen = reopening()](
                                                 const Attempt& run, bool data_changed) {
            if (data_changed) {
                session->read_data();
            } else if (run.game.world.outcome == Outcome::won) {
                session->preview.offer_solution(run.recording.to_script(run.scenario));
            }
            reopen();
        });
    }

    Ui& ui_;
    Router& router_;
    Gui& gui_;
    std::shared_ptr<EditorSession> session_;
    Vec2 last_pointer_;
    SDL_Scancode last_key_ = SDL_SCANCODE_UNKNOWN;
    bool panning_ = false;
};

} // namespace

bool open_editor(Ui& ui, Router& router, Gui& gui, Library& library, std::filesystem::path file) {
    library.refresh();
    std::error_code ignored;
    const bool named = file.has_filename() && !is_directory(file, ignored);
    if (!named) {
        file = file.empty() ? level_to_work_on(library) : new_level_in(file);
    }
    Parsed<Document> document = Document::open(std::move(file));
    ui.warn(document.diagnostics);
    if (document.value) {
        const bool unnamed = !named && !document.value->has_file();
        ui.stack.set_stage(std::make_unique<Editor>(
            ui, router, gui,
            std::make_shared<EditorSession>(library, std::move(*document.value), unnamed)));
    }
    return document.value.has_value();
}

} // namespace kladfall
