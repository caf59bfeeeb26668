#pragma once

#include "screens/screen.hpp"

namespace kladfall {

/// A stage, such as a level in play, and the menus on top of it. A screen that is taken off lives
/// until `free_popped`, so it may replace itself. A menu always goes before its stage does.
class ScreenStack {
public:
    /// Replaces the whole stack.
    void set_stage(std::unique_ptr<Screen> stage) {
        close();
        reload_faults.clear();
        push(std::move(stage));
    }
    void push(std::unique_ptr<Screen> menu) {
        screens_.push_back(std::move(menu));
        changed_ = true;
    }
    void pop() { pop_down_to(screens_.size() - 1); }
    void pop_menus() { pop_down_to(1); }
    void close() { pop_down_to(0); }
    void quit() { quitting_ = true; }

    [[nodiscard]] Screen& stage() const { return *screens_.front(); }
    [[nodiscard]] Screen& top() const { return *screens_.back(); }
    [[nodiscard]] bool has_menu() const { return screens_.size() > 1; }
    [[nodiscard]] bool quitting() const { return quitting_; }
    /// True if a screen has come or gone since the last call.
    bool free_popped() {
        popped_.clear();
        return std::exchange(changed_, false);
    }

    std::vector<Diagnostic> reload_faults; ///< of a broken save, shown over the last good version

private:
    void pop_down_to(std::size_t count) {
        for (; screens_.size() > count; screens_.pop_back()) {
            top().leave();
            popped_.push_back(std::move(screens_.back()));
            changed_ = true;
        }
    }

    std::vector<std::unique_ptr<Screen>> screens_;
    std::vector<std::unique_ptr<Screen>> popped_;
    bool changed_ = false;
    bool quitting_ = false;
};

} // namespace kladfall
