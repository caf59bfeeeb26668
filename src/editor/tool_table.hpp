#pragma once

#include "content/draft.hpp"
#include <optional>

namespace kladfall {

enum class EditorTool : std::uint8_t {
    brush,
    line,
    rectangle,
    fill,
    select,
    block,
    polygon,
    link,
    window,
    bond,
    joint,
    find,
    mount,
    sign,
    decal
};

struct ToolFacts {
    std::string_view name;
    char key = 0;
    std::optional<Draft::Kind> makes;
    std::string_view help;
};

/// In the order of `EditorTool`, and of the icons in editor_tools.png.
inline constexpr std::array<ToolFacts, 15> tool_table{{
    {"Brush", '1', {}, "Paint tiles. The right button erases."},
    {"Line", '2', {}, "Drag a line of tiles."},
    {"Rectangle", '3', {}, "Drag a rectangle of tiles."},
    {"Fill", '4', {}, "Fill all that joins up."},
    {"Select", '5', {}, "Click a thing or drag round cells. Drag the selection to move it."},
    {"Block", '6', Draft::block, "Click or drag to make a block. Drag its dot to size it."},
    {"Polygon", '7', Draft::block, "Click each corner, and then the first again."},
    {"Link", '8', {}, "Click a plate, and then a shutter, a hinge or a slider."},
    {"Window", '9', Draft::window, "Drag an opening in the back wall."},
    {"Bond", 'B', {}, "Drag over blocks to make one carvable structure of them."},
    {"Joint", 'J', Draft::joint, "Click for a hinge. Drag for a slider, a rope or a chain."},
    {"Find", 'F', Draft::find, "Click a block to set gold or a key into it."},
    {"Mount", 'M', Draft::mount, "Click a block to mount an enemy on it."},
    {"Sign", 'T', Draft::sign, "Click a cell, and write its text in the inspector."},
    {"Decal", 'D', Draft::decal, "Click a block or a wall to mark it."},
}};

[[nodiscard]] constexpr const ToolFacts& facts_of(EditorTool tool) {
    return tool_table.at(static_cast<std::size_t>(tool));
}

[[nodiscard]] constexpr bool paints(EditorTool tool) {
    return tool <= EditorTool::fill;
}

} // namespace kladfall
