#include "editor/tools.hpp"

#include <algorithm>
#include <cmath>

namespace kladfall {
namespace {

constexpr float block_grid = 8; // px

Vec2 snapped(Vec2 place) {
    return rounded(place / block_grid) * block_grid;
}

} // namespace

void EditorTools::take(Tool next) {
    cancel();
    tool_ = next;
}

bool EditorTools::cancel() {
    const bool any = stroke_ || selection || block || link_start || !corners.empty();
    if (stroke_) {
        document_->revert();
    }
    stroke_.reset();
    selection.reset();
    block.reset();
    link_start.reset();
    corners.clear();
    return any;
}

const Draft::Entry* EditorTools::selected_block() const {
    const std::vector<Draft::Entry>& blocks = document_->draft().entries[Draft::block];
    return block && *block < blocks.size() ? &blocks[*block] : nullptr;
}

void EditorTools::press(Vec2 place, bool erasing) {
    if (stroke_) {
        return;
    }
    Stroke stroke{place, place, erasing};
    if (tool_ == Tool::block) {
        press_block(stroke);
    } else if (tool_ == Tool::link) {
        press_link(cell_at(place), erasing);
    } else if (tool_ == Tool::polygon && erasing) {
        corners.resize(corners.empty() ? 0 : corners.size() - 1);
    } else if (tool_ == Tool::polygon && corners.size() >= 3 &&
               length(place - corners[0]) < block_grid) {
        close_polygon();
        return;
    } else if (tool_ == Tool::polygon) {
        corners.push_back(snapped(place));
    }
    stroke_ = stroke;
    drag(place);
}

void EditorTools::press_block(Stroke& stroke) {
    const Draft::Entry* chosen = selected_block();
    const Polygon handles = chosen != nullptr ? handles_of(*chosen, *catalog_) : Polygon{};
    const auto handle = std::ranges::find_if(
        handles, [&](Vec2 at) { return length(at - stroke.start) < block_grid; });
    if (handle != handles.end() && !stroke.erasing) {
        stroke.handle = handle - handles.begin();
        return;
    }
    block = block_under(document_->draft(), stroke.start, *catalog_);
    if (stroke.erasing) {
        remove();
    }
    stroke.creating = !block && !stroke.erasing;
}

void EditorTools::press_link(Cell cell, bool erasing) {
    const Grid<char>& map = document_->draft().map;
    const char here = map.value_or(cell, '.');
    const std::optional<Cell> first = std::exchange(link_start, std::nullopt);
    if (here != '_' && here != '|') {
        return;
    }
    if (erasing) {
        unlink_cell(document_->change(), cell);
    } else if (first && map.value_or(*first, '.') == (here == '_' ? '|' : '_')) {
        link_cells(document_->change(), here == '_' ? cell : *first, here == '_' ? *first : cell);
    } else {
        link_start = cell;
    }
}

void EditorTools::drag(Vec2 place) {
    if (!stroke_) {
        return;
    }
    Stroke& stroke = *stroke_;
    const Cell from = cell_at(stroke.start);
    const Cell to = cell_at(place);
    const char paint = stroke.erasing ? '.' : letter;
    const Cell last = cell_at(std::exchange(stroke.last, place));
    if (tool_ == Tool::brush &&
        (to != last || document_->draft().map.value_or(to, paint) != paint)) {
        paint_line(document_->change(), last, to, paint);
    } else if (tool_ == Tool::line || tool_ == Tool::rectangle) {
        document_->revert();
        tool_ == Tool::line ? paint_line(document_->change(), from, to, paint)
                            : paint_rectangle(document_->change(), range_between(from, to), paint);
    } else if (tool_ == Tool::fill && place == stroke.start) {
        paint_flood(document_->change(), from, paint);
    } else if (tool_ == Tool::select) {
        selection = range_between(from, to);
    } else if (tool_ == Tool::block && !stroke.erasing) {
        drag_block(stroke, place);
    } else if (tool_ == Tool::window) {
        drag_window(stroke, place);
    }
}

void EditorTools::drag_block(const Stroke& stroke, Vec2 place) {
    document_->revert();
    std::vector<Draft::Entry>& blocks = document_->change().entries[Draft::block];
    if (stroke.creating) {
        // A click makes a tile, and a drag any rectangle.
        const Vec2 a = snapped(stroke.start);
        const Vec2 b = snapped(place);
        const Rect box =
            a.x == b.x || a.y == b.y ? cell_at(stroke.start).rect() : Rect{a, a}.joined({b, b});
        block = blocks.size();
        blocks.push_back({{{"at", to_pair(box.min / tile_size)}, {"material", material}}});
        if (!catalog_->materials[shape_of(blocks.back(), *catalog_).material].prop) {
            blocks.back().set("size", size_value(box.size()));
        }
    } else if (block && *block < blocks.size() && place != stroke.start) {
        Draft::Entry& chosen = blocks[*block];
        if (stroke.handle) {
            reshape_block(chosen, *stroke.handle, snapped(place), *catalog_);
        } else {
            chosen.set("at", to_pair(to_vec(chosen.get<Draft::Pair>("at")) +
                                     snapped(place - stroke.start) / tile_size));
        }
    }
}

void EditorTools::drag_window(const Stroke& stroke, Vec2 place) {
    document_->revert();
    std::vector<Draft::Entry>& windows = document_->change().entries[Draft::window];
    const Rect box = rect_of(range_between(cell_at(stroke.start), cell_at(place)));
    if (stroke.erasing) {
        std::erase_if(windows, [&](const Draft::Entry& window) {
            return window_rect(window).contains(place);
        });
    } else if (std::min(box.size().x, box.size().y) > tile_size) {
        windows.push_back(
            {{{"at", to_pair(box.min / tile_size)}, {"size", to_pair(box.size() / tile_size)}}});
    }
}

void EditorTools::release() {
    if (std::exchange(stroke_, std::nullopt)) {
        if (tool_ <= Tool::fill) {
            unlink_cell(document_->change());
        }
        document_->commit();
    }
}

void EditorTools::close_polygon() {
    if (corners.size() < 3) {
        return;
    }
    const Vec2 origin = bounds(corners).min;
    Draft::Pairs points(corners.size());
    std::ranges::transform(corners, points.begin(),
                           [&](Vec2 corner) { return to_pair(corner - origin); });
    std::vector<Draft::Entry>& blocks = document_->change().entries[Draft::block];
    blocks.push_back(
        {{{"at", to_pair(origin / tile_size)}, {"points", points}, {"material", material}}});
    document_->commit();
    take(Tool::block);
    block = blocks.size() - 1;
}

void EditorTools::copy() {
    if (selection) {
        clipboard_ = copy_of(document_->draft(), *selection, *catalog_);
    } else if (const Draft::Entry* chosen = selected_block()) {
        clipboard_ = {.entries = {{{*chosen}}}};
        clipboard_.entries[Draft::block][0].set("at", Draft::Pair{});
    }
}

void EditorTools::paste(Cell corner) {
    paste_at(document_->change(), clipboard_, corner);
    unlink_cell(document_->change());
    document_->commit();
}

void EditorTools::remove() {
    if (selection) {
        clear_range(document_->change(), *selection, *catalog_);
        unlink_cell(document_->change());
    } else if (block && selected_block() != nullptr) {
        std::vector<Draft::Entry>& blocks = document_->change().entries[Draft::block];
        blocks.erase(blocks.begin() + static_cast<std::ptrdiff_t>(*block));
        block.reset();
    }
    document_->commit();
}

void EditorTools::turn(double degrees) {
    if (block && selected_block() != nullptr) {
        Draft::Entry& chosen = document_->change().entries[Draft::block][*block];
        const double angle = std::fmod(chosen.get<double>("angle") + degrees + 360, 360);
        angle == 0 ? chosen.erase("angle") : chosen.set("angle", angle);
        document_->commit();
    }
}

} // namespace kladfall
