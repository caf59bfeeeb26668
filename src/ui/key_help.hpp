#pragma once

#include "content/level.hpp"
#include "ui/page.hpp"

namespace kladfall {

struct KeyHelp {
    std::string keys;
    std::string does;
};

/// The few controls that matter most in this level.
[[nodiscard]] std::vector<KeyHelp> key_help(const Level& level);
/// Every control, under the labels of the player's own keyboard.
[[nodiscard]] std::vector<KeyHelp> all_key_help();

[[nodiscard]] float key_row_width(const Page& page, const std::vector<KeyHelp>& keys);
void draw_key_row(const Page& page, const std::vector<KeyHelp>& keys, Vec2 centre,
                  float opacity = 1);

} // namespace kladfall
