#pragma once

#include "base/diagnostic.hpp"
#include "ui/page.hpp"

namespace kladfall {

/// Warnings shown for a while in a corner of the window, for those who have no terminal in view.
class Notices {
public:
    void add(std::span<const Diagnostic> warnings);
    /// A short message, which replaces the last one.
    void announce(std::string text);
    /// `seconds` have passed since the last frame.
    void draw(const Page& page, float seconds);

private:
    struct Notice {
        std::string text;
        float seconds_left = 8;
        bool news = false;
    };

    std::vector<Notice> notices_;
};

} // namespace kladfall
