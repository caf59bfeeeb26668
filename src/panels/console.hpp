#pragma once

#include "panels/commands.hpp"
#include "render/sdl.hpp"

namespace kladfall {

/// The console's line, history and log. It takes its keys from SDL's events in their order, so that
/// nothing typed is lost or swapped however slow the frame.
class Console {
public:
    Console();

    /// Edits the line, or runs it.
    void handle(const SDL_Event& event, const DebugContext& context);
    void draw();

    [[nodiscard]] const std::deque<Reply>& log() const { return log_; }
    [[nodiscard]] const std::string& line() const { return line_; }

private:
    void handle_key(const SDL_Keysym& key, const DebugContext& context);
    void insert(std::string_view text);
    void run(const DebugContext& context);
    void recall(std::size_t entry);
    void complete();
    void print(Reply reply);
    /// The start of the character before (-1) or after (1) the cursor.
    [[nodiscard]] std::size_t beside_cursor(int way) const;

    std::string line_;
    std::size_t cursor_ = 0; ///< bytes
    std::vector<std::string> history_;
    std::size_t recalled_ = 0;
    std::deque<Reply> log_;
    bool scroll_down_ = false;
};

} // namespace kladfall
