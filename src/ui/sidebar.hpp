#pragma once

#include "ui/page.hpp"
#include "ui/prompts.hpp"

namespace kladfall {

/// The strip at the left of the arena while a player plans. It is filled from the top down, and
/// leaves out what it has no room for.
class PlaySidebar {
public:
    /// Draws its ground, slid in by this share.
    explicit PlaySidebar(const Page& page, float share = 1);

    void add_heading(const std::string& text, Colour colour);
    /// The last is the brightest.
    void add_paragraphs(const std::vector<std::string>& paragraphs);
    void add_keys(const std::vector<KeyHelp>& keys);
    /// Gives a box of this height, or what is left.
    Rect take(float height);

private:
    const Page* page_;
    Rect free_;
};

/// The sidebar before a level's first move: the advice so far, and the keys that it needs.
void draw_briefing(const Page& page, const Level& level, const std::vector<std::string>& advice,
                   const Prompts& prompts, float share = 1);

} // namespace kladfall
