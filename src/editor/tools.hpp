#pragma once

#include "editor/document.hpp"
#include "editor/selection.hpp"
#include "editor/tool_table.hpp"
#include <functional>

namespace kladfall {

/// The chosen tool, and what a press, a drag and a release do with it. Places are in the arena.
class EditorTools {
public:
    /// Gives the name of a mirror image of the picture that is named.
    using MirrorPicture = std::function<std::string(const std::string&)>;

    /// Both must outlive it.
    EditorTools(Document& document, const Catalog& catalog);
    EditorTools(const EditorTools&) = delete;
    EditorTools(EditorTools&&) = delete;
    EditorTools& operator=(const EditorTools&) = delete;
    EditorTools& operator=(EditorTools&&) = delete;
    ~EditorTools() = default;

    void take(EditorTool next);
    /// The right button erases.
    void press(Vec2 place, bool erasing);
    /// The pointer has moved, whether a button is down or not.
    void drag(Vec2 place);
    void release();
    /// Ends a stroke and drops what floats, so that the draft holds only finished work.
    void settle();
    /// Drops the stroke, the polygon, the link, the selection or what floats. False if there is
    /// none.
    bool cancel();
    void undo();
    void redo();
    void close_polygon();

    /// The clipping follows the pointer until a click puts it down.
    void float_clipping(Clipping clipping);
    void paste();
    // These work on what is selected, and the last two also on what floats.
    void copy();
    void remove();
    void turn(float degrees);
    void mirror(Axis axis, const MirrorPicture& mirror_picture);

    [[nodiscard]] EditorTool tool() const { return tool_; }
    [[nodiscard]] bool floating() const { return floating_.has_value(); }
    /// The draft holds work that is not finished.
    [[nodiscard]] bool busy() const { return stroke_ || floating_; }
    /// The bars beside the map by which it is resized: left, top, right and bottom.
    [[nodiscard]] std::array<Rect, 4> map_handles() const;

    char letter = '#';
    /// For each kind, the keys with which a new entry starts.
    std::array<Draft::Entry, Draft::kind_names.size()> presets;
    Selection selection;
    Polygon corners; ///< of the polygon being drawn
    std::optional<Cell> link_start;
    std::optional<Rect> band; ///< that is being dragged out
    Vec2 map_shift;           ///< how far resizing has moved the level, until the view follows

private:
    /// A drag that is under way.
    struct Stroke {
        std::function<void(Vec2)> follow = [](Vec2) {};
        std::function<void()> finish = [] {};
    };

    [[nodiscard]] const Draft& draft() const { return document_->draft(); }
    /// The draft as it was at the press, to be changed.
    [[nodiscard]] Draft& afresh();

    [[nodiscard]] Stroke begin_stroke(Vec2 start, bool erasing);
    [[nodiscard]] Stroke painting(Vec2 start, char paint);
    [[nodiscard]] Stroke selecting(Vec2 start);
    [[nodiscard]] Stroke moving(Vec2 start);
    [[nodiscard]] Stroke bonding(Vec2 start, bool erasing);
    [[nodiscard]] Stroke placing(Draft::Kind kind, Vec2 start, bool erasing);
    [[nodiscard]] std::optional<Stroke> reshaping(Vec2 start);
    [[nodiscard]] std::optional<Stroke> resizing(Vec2 start);
    void press_polygon(Vec2 place, bool erasing);
    void press_link(Vec2 place, bool erasing);
    void show_floating();
    /// Applies a change to what floats, or else to what is selected.
    void rework(const std::function<void(Draft&, Selection&)>& change);

    Document* document_;
    const Catalog* catalog_;
    EditorTool tool_ = EditorTool::brush;
    Vec2 pointer_;
    std::optional<Stroke> stroke_;
    std::optional<Clipping> floating_;
    Clipping clipboard_;
};

} // namespace kladfall
