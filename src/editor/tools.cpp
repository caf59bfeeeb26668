// The tools' state, and the commands that work on a selection. Each drag is in strokes.cpp.

#include "editor/tools.hpp"

#include "editor/links.hpp"
#include <algorithm>
#include <map>
#include <utility>

namespace kladfall {

EditorTools::EditorTools(Document& document, const Catalog& catalog)
    : document_(&document), catalog_(&catalog) {
    presets[Draft::block].set("material", "stone");
    presets[Draft::joint].set("kind", "hinge");
    presets[Draft::find].set("kind", "gold");
    presets[Draft::mount].set("actor", "laser_turret");
    presets[Draft::sign].set("text", "A sign");
    const std::vector<std::string_view> decals = catalog.decals.materials.names();
    presets[Draft::decal].set("material", std::string(decals.empty() ? "" : decals[0]));
}

void EditorTools::take(EditorTool next) {
    cancel();
    tool_ = next;
}

Draft& EditorTools::afresh() {
    document_->revert();
    return document_->change();
}

bool EditorTools::cancel() {
    const bool any = busy() || !selection.empty() || link_start || !corners.empty();
    if (busy()) {
        document_->revert();
    }
    stroke_.reset();
    floating_.reset();
    selection = {};
    link_start.reset();
    band.reset();
    corners.clear();
    return any;
}

void EditorTools::settle() {
    release();
    if (floating_) {
        cancel();
    }
}

void EditorTools::undo() {
    const bool only_dropped = floating();
    settle();
    cancel();
    if (!only_dropped) {
        document_->undo();
    }
}

void EditorTools::redo() {
    settle();
    cancel();
    document_->redo();
}

void EditorTools::press(Vec2 place, bool erasing) {
    if (floating_ && erasing) {
        cancel();
    } else if (floating_) {
        drag(place);
        floating_.reset();
        document_->commit();
    } else if (!stroke_) {
        document_->commit();
        stroke_ = begin_stroke(place, erasing);
        drag(place);
    }
}

void EditorTools::drag(Vec2 place) {
    pointer_ = place;
    if (stroke_) {
        stroke_->follow(place);
    }
    show_floating();
}

void EditorTools::release() {
    if (const std::optional<Stroke> stroke = std::exchange(stroke_, std::nullopt)) {
        stroke->finish();
        band.reset();
        document_->commit();
    }
}

void EditorTools::close_polygon() {
    if (corners.size() >= 3) {
        const Draft::Entry block =
            polygon_block(corners, presets[Draft::block].get<std::string>("material"));
        take(EditorTool::block);
        selection.entries = {add_entry(document_->change(), Draft::block, block)};
        document_->commit();
    }
}

void EditorTools::copy() {
    if (!selection.empty()) {
        clipboard_ = copy_selection(draft(), selection, *catalog_);
    }
}

void EditorTools::paste() {
    if (!clipboard_.part.empty()) {
        float_clipping(clipboard_);
    }
}

void EditorTools::float_clipping(Clipping clipping) {
    take(EditorTool::select);
    document_->commit();
    floating_ = std::move(clipping);
    show_floating();
}

void EditorTools::show_floating() {
    if (!floating_) {
        return;
    }
    // Cells are held by their top left one, and other things by their middle.
    const Clipping& clipping = *floating_;
    const Selection& part = clipping.part;
    const Vec2 grip = part.cells ? part.cells->first.centre()
                                 : bounds_of(clipping.source, part, *catalog_).centre();
    const float step = step_of(part);
    selection =
        paste_clipping(afresh(), clipping, rounded((pointer_ - grip) / step) * step, *catalog_);
}

void EditorTools::remove() {
    settle();
    remove_selection(document_->change(), std::exchange(selection, {}), *catalog_);
    document_->commit();
}

void EditorTools::rework(const std::function<void(Draft&, Selection&)>& change) {
    release();
    if (floating_) {
        change(floating_->source, floating_->part);
        show_floating();
    } else if (!selection.empty()) {
        change(document_->change(), selection);
        document_->commit();
    }
}

void EditorTools::turn(float degrees) {
    rework([&](Draft& draft, Selection& part) {
        // Unlike the middle of their bounds, this point stays where it is as they turn.
        Polygon middles;
        for (const EntryRef ref : part.entries) {
            if (ref.kind == Draft::block || (part.single() && ref.kind != Draft::link)) {
                middles.push_back(centroid(footprint(draft, ref, *catalog_)));
            }
        }
        Vec2 pivot;
        for (const Vec2 middle : middles) {
            pivot += middle / static_cast<float>(middles.size());
        }
        if (!part.cells && !middles.empty()) {
            part = transform_selection(draft, part, Mapping{.degrees = degrees}.about(pivot),
                                       *catalog_);
        }
    });
}

void EditorTools::mirror(Axis axis, const MirrorPicture& mirror_picture) {
    rework([&](Draft& draft, Selection& part) {
        const Vec2 middle = bounds_of(draft, part, *catalog_).centre();
        part = transform_selection(draft, part, Mapping{.mirror = axis}.about(middle), *catalog_);
        rename_pictures(draft, part.entries, mirror_picture);
    });
}

std::array<Rect, 4> EditorTools::map_handles() const {
    constexpr float out = tile_size * 3 / 8;
    constexpr Vec2 upright{tile_size / 4, tile_size};
    constexpr Vec2 level{upright.y, upright.x};
    const Rect edge = draft().map.bounds().grown(out);
    const Vec2 middle = edge.centre();
    return {
        Rect::around({edge.min.x, middle.y}, upright), Rect::around({middle.x, edge.min.y}, level),
        Rect::around({edge.max.x, middle.y}, upright), Rect::around({middle.x, edge.max.y}, level)};
}

} // namespace kladfall
