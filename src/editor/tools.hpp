#pragma once

#include "editor/document.hpp"
#include "editor/edits.hpp"

namespace kladfall {

/// The chosen tool, and what a press, a drag and a release do with it. Places are in the arena.
class EditorTools {
public:
    enum class Tool : std::uint8_t {
        brush,
        line,
        rectangle,
        fill,
        select,
        block,
        polygon,
        link,
        window
    };
    static constexpr std::array<std::string_view, 9> tool_names{
        "brush", "line", "rectangle", "fill", "select", "block", "polygon", "link", "window"};

    /// Both must outlive it.
    EditorTools(Document& document, const Catalog& catalog)
        : document_(&document), catalog_(&catalog) {}

    void take(Tool next);
    /// The right button erases.
    void press(Vec2 place, bool erasing);
    void drag(Vec2 place);
    void release();
    /// Drops the stroke, the polygon, the link or the selection that is under way. False if none
    /// is.
    bool cancel();

    void copy();
    void paste(Cell corner);
    /// These two work on what is selected.
    void remove();
    void turn(double degrees);
    void close_polygon();

    /// Null unless a block is selected.
    [[nodiscard]] const Draft::Entry* selected_block() const;
    [[nodiscard]] Tool tool() const { return tool_; }
    [[nodiscard]] bool busy() const { return stroke_.has_value(); }

    char letter = '#';
    std::string material = "stone";
    std::optional<CellRange> selection;
    std::optional<std::size_t> block;
    Polygon corners; ///< of the polygon being drawn
    std::optional<Cell> link_start;

private:
    struct Stroke {
        Vec2 start;
        Vec2 last;
        bool erasing = false;
        bool creating = false;
        std::optional<std::size_t> handle;
    };

    void press_block(Stroke& stroke);
    void press_link(Cell cell, bool erasing);
    void drag_block(const Stroke& stroke, Vec2 place);
    void drag_window(const Stroke& stroke, Vec2 place);

    Document* document_;
    const Catalog* catalog_;
    Tool tool_ = Tool::brush;
    std::optional<Stroke> stroke_;
    Draft clipboard_;
};

} // namespace kladfall
