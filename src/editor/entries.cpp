#include "editor/entries.hpp"

#include "base/text.hpp"
#include "physics/piece.hpp"
#include <algorithm>
#include <fmt/format.h>
#include <ranges>

namespace kladfall {
namespace {

constexpr float point_reach = 8; // px, within which a point or a line is picked

Polygon square_round(Vec2 centre, float half, float angle = 0) {
    return transformed(Rect::around({}, {half, half}).corners(), {centre, angle});
}

Polygon joint_footprint(const Draft::Entry& joint) {
    const Vec2 at = point_of(joint);
    const Vec2 to = point_of(joint, "to");
    if (kind_of_joint(joint) == JointKind::hinge || at == to) {
        return square_round(at, point_reach);
    }
    const Vec2 along = normalised(to - at) * (point_reach / 2);
    const Vec2 across = perpendicular(along);
    return {at - along - across, to + along - across, to + along + across, at - along + across};
}

/// From the block's own frame to the arena.
Pose frame_of(const BlockSpec& spec) {
    const Vec2 centre = centroid(spec.outline);
    return {spec.corner + centre - rotated(centre, spec.angle), spec.angle};
}

Fragment fragment_of(const Draft::Entry& block, const Catalog& catalog) {
    BlockSpec spec = shape_of(block, catalog);
    if (area(spec.outline) < 0) {
        std::ranges::reverse(spec.outline);
    }
    return make_piece(spec, catalog.materials[spec.material], {}).fragment;
}

} // namespace

EntryRef add_entry(Draft& draft, Draft::Kind kind, Draft::Entry entry) {
    entry.position = {};
    draft.entries.at(kind).push_back(std::move(entry));
    return {kind, draft.entries.at(kind).size() - 1};
}

std::vector<EntryRef> placed_entries(const Draft& draft) {
    std::vector<EntryRef> all;
    for (const Draft::Kind kind : {Draft::window, Draft::block, Draft::decal, Draft::sign,
                                   Draft::mount, Draft::find, Draft::joint}) {
        for (std::size_t i = 0; i < draft.entries.at(kind).size(); ++i) {
            all.push_back({kind, i});
        }
    }
    return all;
}

Vec2 point_of(const Draft::Entry& entry, std::string_view key) {
    return to_vec(entry.get<Draft::Pair>(key)) * tile_size;
}

void set_point(Draft::Entry& entry, std::string_view key, Vec2 point) {
    if (entry.find(key) == nullptr || length(point - point_of(entry, key)) > 0.01F) {
        entry.set(key, to_pair(point / tile_size));
    }
}

std::string name_in(const Draft::Entry& entry, std::string_view key) {
    return lower_case(entry.get<std::string>(key));
}

JointKind kind_of_joint(const Draft::Entry& joint) {
    return find_index<JointKind>(joint_kind_names, name_in(joint, "kind"))
        .value_or(JointKind::hinge);
}

std::string unused_name(const Draft& draft, Draft::Kind kind, std::string_view key,
                        std::string_view name) {
    std::string result(name);
    const auto has_it = [&](const Draft::Entry& entry) { return name_in(entry, key) == result; };
    for (int count = 2; std::ranges::any_of(draft.entries.at(kind), has_it); ++count) {
        result = fmt::format("{}-{}", without_count(name), count);
    }
    return result;
}

Polygon footprint(const Draft& draft, EntryRef ref, const Catalog& catalog) {
    const Draft::Entry& entry = ref.in(draft);
    const Vec2 at = point_of(entry);
    switch (ref.kind) {
    case Draft::block: return shape_of(entry, catalog).shape();
    case Draft::window: return to_polygon(window_rect(entry));
    case Draft::joint: return joint_footprint(entry);
    case Draft::find: return square_round(at, point_reach);
    case Draft::mount: return square_round(at, tile_size / 2);
    case Draft::sign: return to_polygon(Cell{}.rect().moved(at));
    case Draft::decal: {
        const auto [half_width, degrees] =
            to_vec({entry.get<double>("half_width", 0.5), entry.get<double>("angle")});
        return square_round(at, std::max(half_width * tile_size, point_reach / 2),
                            radians(degrees));
    }
    case Draft::link: break;
    }
    return {};
}

std::optional<EntryRef> entry_under(const Draft& draft, Vec2 point, const Catalog& catalog,
                                    std::optional<Draft::Kind> only) {
    std::optional<EntryRef> topmost;
    for (const EntryRef ref : placed_entries(draft)) {
        if (only.value_or(ref.kind) == ref.kind &&
            contains(footprint(draft, ref, catalog), point)) {
            topmost = ref;
        }
    }
    return topmost;
}

Polygon handles_of(const Draft& draft, EntryRef ref, const Catalog& catalog) {
    const Draft::Entry& entry = ref.in(draft);
    if (ref.kind == Draft::block && !is_prop(entry, catalog)) {
        const BlockSpec spec = shape_of(entry, catalog);
        return transformed(entry.find("points") != nullptr ? spec.outline
                                                           : Polygon{bounds(spec.outline).max},
                           frame_of(spec));
    }
    if (ref.kind == Draft::joint && kind_of_joint(entry) != JointKind::hinge) {
        return {point_of(entry), point_of(entry, "to")};
    }
    return ref.kind == Draft::window ? Polygon{window_rect(entry).max} : Polygon{};
}

void move_handle(Draft& draft, EntryRef ref, std::size_t handle, Vec2 to, const Catalog& catalog) {
    Draft::Entry& entry = ref.in(draft);
    if (ref.kind == Draft::joint) {
        set_point(entry, handle == 0 ? "at" : "to", to);
    } else if (ref.kind == Draft::window) {
        const Vec2 cells = rounded((to - point_of(entry)) / tile_size);
        entry.set("size", to_pair({std::max(cells.x, 2.0F), std::max(cells.y, 2.0F)}));
    } else {
        const Vec2 own = rounded(frame_of(shape_of(entry, catalog)).to_local(to));
        if (auto points = entry.get<Draft::Pairs>("points"); handle < points.size()) {
            points[handle] = to_pair(own);
            entry.set("points", points);
        } else {
            set_block_size(entry, {std::max(own.x, 4.0F), std::max(own.y, 4.0F)});
        }
    }
}

Draft::Pairs to_pairs(PolygonView points) {
    Draft::Pairs pairs(points.size());
    std::ranges::transform(points, pairs.begin(), to_pair);
    return pairs;
}

Draft::Entry polygon_block(PolygonView corners, const std::string& material) {
    const Vec2 origin = bounds(corners).min;
    return {{{"at", to_pair(origin / tile_size)},
             {"points", to_pairs(transformed(corners, {-origin}))},
             {"material", material}}};
}

void set_block_size(Draft::Entry& block, Vec2 size) {
    block.set("size", block.find("shape") != nullptr ? to_pair(size) : size_value(size));
}

bool is_prop(const Draft::Entry& block, const Catalog& catalog) {
    const std::optional<MaterialId> id = catalog.materials.find(name_in(block, "material"));
    return id && catalog.materials[*id].prop;
}

float mass_of(const Draft::Entry& block, const Catalog& catalog) {
    return to_vec({block.get<double>("mass", fragment_of(block, catalog).mass), 0}).x;
}

bool too_small_to_bear(const Draft::Entry& block, const Catalog& catalog) {
    return block.find("bond") == nullptr && !fragment_of(block, catalog).bears();
}

} // namespace kladfall
