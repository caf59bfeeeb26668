#include "panels/console.hpp"

#include "base/text.hpp"
#include "panels/widgets.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <utility>

namespace kladfall {

namespace {

constexpr std::string_view prompt = "> ";

} // namespace

Console::Console() {
    print({"Type help for the commands. F4 opens the performance panel, and F5 the decal panel."});
}

void Console::handle(const SDL_Event& event, const DebugContext& context) {
    if (event.type == SDL_TEXTINPUT) {
        insert(static_cast<const char*>(event.text.text));
    } else if (event.type == SDL_KEYDOWN) {
        handle_key(event.key.keysym, context);
    }
}

void Console::handle_key(const SDL_Keysym& key, const DebugContext& context) {
    const std::size_t left = beside_cursor(-1);
    switch (key.sym) {
    case SDLK_RETURN:
    case SDLK_KP_ENTER: run(context); break;
    case SDLK_TAB: complete(); break;
    case SDLK_UP: recall(recalled_ > 0 ? recalled_ - 1 : 0); break;
    case SDLK_DOWN: recall(recalled_ + 1); break;
    case SDLK_LEFT: cursor_ = left; break;
    case SDLK_RIGHT: cursor_ = beside_cursor(1); break;
    case SDLK_HOME: cursor_ = 0; break;
    case SDLK_END: cursor_ = line_.size(); break;
    case SDLK_DELETE: line_.erase(cursor_, beside_cursor(1) - cursor_); break;
    case SDLK_BACKSPACE:
        line_.erase(left, cursor_ - left);
        cursor_ = left;
        break;
    case SDLK_v:
        if ((key.mod & KMOD_CTRL) != 0) {
            const std::unique_ptr<char, FreeWith<SDL_free>> pasted(SDL_GetClipboardText());
            insert(pasted ? pasted.get() : "");
        }
        break;
    default: break;
    }
}

std::size_t Console::beside_cursor(int way) const {
    const std::string_view line = line_;
    const auto side = characters(way < 0 ? line.substr(0, cursor_) : line.substr(cursor_));
    if (side.empty()) {
        return cursor_;
    }
    return way < 0 ? cursor_ - side.back().size() : cursor_ + side.front().size();
}

void Console::insert(std::string_view text) {
    constexpr std::size_t longest = 400;
    text = text.substr(0, text.find_first_of("\r\n"));
    if (line_.size() + text.size() <= longest) {
        line_.insert(cursor_, text);
        cursor_ += text.size();
    }
}

void Console::run(const DebugContext& context) {
    if (line_.find_first_not_of(' ') != std::string::npos) {
        print({fmt::format("{}{}", prompt, line_)});
        print(run_console_command(line_, context));
        std::erase(history_, line_);
        history_.push_back(line_);
    }
    recall(history_.size());
}

void Console::recall(std::size_t entry) {
    recalled_ = std::min(entry, history_.size());
    line_ = recalled_ < history_.size() ? history_[recalled_] : "";
    cursor_ = line_.size();
}

void Console::complete() {
    std::vector<std::string_view> names = console_command_names();
    std::erase_if(names,
                  [&](std::string_view name) { return !name.starts_with(lower_case(line_)); });
    if (names.empty()) {
        return;
    }
    std::string_view shared = names[0];
    for (const std::string_view name : names) {
        shared = shared.substr(0, std::ranges::mismatch(shared, name).in1 - shared.begin());
    }
    line_ = fmt::format("{}{}", shared, names.size() == 1 ? " " : "");
    cursor_ = line_.size();
    if (names.size() > 1) {
        print({fmt::format("{}", fmt::join(names, "  "))});
    }
}

void Console::print(Reply reply) {
    constexpr std::size_t longest_log = 200;
    log_.push_back(std::move(reply));
    if (log_.size() > longest_log) {
        log_.pop_front();
    }
    scroll_down_ = true;
}

void Console::draw() {
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    ImGui::SetNextWindowPos({0, 0});
    ImGui::SetNextWindowSize({screen.x, screen.y * 0.42F});
    ImGui::Begin("Console", nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove |
                     ImGuiWindowFlags_NoBringToFrontOnFocus);
    ImGui::BeginChild("log", {0, -ImGui::GetFrameHeightWithSpacing()});
    for (const Reply& reply : log_) {
        if (reply.failed) {
            show_text(fmt::format("error: {}", reply.text), alarm_text);
        } else {
            show_text(reply.text, reply.text.starts_with(prompt) ? gold_text : plain_text);
        }
    }
    if (std::exchange(scroll_down_, false)) {
        ImGui::SetScrollY(ImGui::GetCursorPosY()); // past the end, which ImGui makes the end
    }
    ImGui::EndChild();
    ImGui::Separator();
    const std::string shown = fmt::format("{}{}", prompt, line_);
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const float x =
        corner.x + ImGui::CalcTextSize(shown.data(), shown.data() + prompt.size() + cursor_).x;
    show_text(shown, gold_text);
    ImGui::GetWindowDrawList()->AddRectFilled({x, corner.y}, {x + 2, corner.y + lines(1)},
                                              plain_text);
    ImGui::End();
}

} // namespace kladfall
