#include "base/text.hpp"
#include "screens/ui.hpp"
#include "ui/key_help.hpp"
#include <SDL.h>

namespace kladfall {
namespace {

class TextPrompt : public Screen {
public:
    TextPrompt(Ui& ui, std::string question, std::string text,
               std::function<void(std::string)> done)
        : ui_(ui), question_(std::move(question)), text_(std::move(text)), done_(std::move(done)) {}

    void handle(const Gesture& gesture) override {
        const SDL_Event& event = gesture.event;
        const bool by_pad =
            gesture.signal ? gesture.signal->control.on_pad() : ui_.prompts().on_pad;
        const auto clicked = [&](std::size_t i) {
            return gesture.clicks() && i < buttons_.size() && buttons_[i].contains(gesture.pointer);
        };
        if (event.type == SDL_TEXTINPUT && text_.size() < longest) {
            text_ += static_cast<const char*>(event.text.text);
        } else if ((event.type == SDL_KEYDOWN &&
                    event.key.keysym.scancode == SDL_SCANCODE_BACKSPACE) ||
                   (by_pad && gesture.nav == Nav::left)) {
            erase_last();
        } else if (gesture.nav == Nav::back || clicked(1)) {
            ui_.stack.pop();
        } else if (gesture.nav == Nav::confirm || clicked(0)) {
            ui_.stack.pop();
            done_(text_);
        } else if (by_pad && gesture.nav) {
            dial(*gesture.nav);
        }
    }

    void draw(const Canvas& canvas) override {
        if (SDL_IsTextInputActive() == SDL_FALSE) {
            SDL_StartTextInput();
        }
        const Page page = canvas.display.page();
        const Vec2 centre = page.area().centre();
        page.fill(page.area(), ink::night.faded(0.55F));
        page.panel(Rect::around(centre, {340, 84}));
        page.text(question_, centre - Vec2{0, 48}, {32, ink::gold, Align::centre});
        page.fill(Rect::around(centre + Vec2{0, 2}, {320, 17}), ink::rim.faded(0.4F));
        page.text(text_ + "_", centre + Vec2{0, 2}, {20, ink::plain, Align::centre});
        const Prompts prompts = ui_.prompts();
        std::vector<KeyHelp> keys{{prompts.confirm(), "done"}, {prompts.back(), "back"}};
        if (prompts.on_pad) {
            keys.insert(keys.end(), {{"→ ←", "add, remove"}, {"↑ ↓", "change"}});
        }
        buttons_ = draw_key_row(page, keys, centre + Vec2{0, 54});
    }

    void leave() override { SDL_StopTextInput(); }
    [[nodiscard]] std::string title() const override { return question_; }
    [[nodiscard]] bool takes_all() const override { return true; }

private:
    static constexpr std::size_t longest = 56; // bytes

    void erase_last() {
        text_.resize(text_.empty() ? 0 : text_.size() - characters(text_).back().size());
    }

    void dial(Nav nav) {
        constexpr std::string_view wheel = "0123456789.:abcdefghijklmnopqrstuvwxyz-";
        if (nav == Nav::right || text_.empty()) {
            text_ += text_.size() < longest ? "0" : "";
            return;
        }
        const std::size_t place = wheel.find(text_.back()) % wheel.size();
        erase_last();
        text_ += wheel[(place + (nav == Nav::up ? 1 : wheel.size() - 1)) % wheel.size()];
    }

    Ui& ui_;
    std::string question_;
    std::string text_;
    std::function<void(std::string)> done_;
    std::vector<Rect> buttons_;
};

} // namespace

void ask_for_text(Ui& ui, std::string question, std::string text,
                  std::function<void(std::string)> done) {
    ui.stack.push(
        std::make_unique<TextPrompt>(ui, std::move(question), std::move(text), std::move(done)));
}

} // namespace kladfall
