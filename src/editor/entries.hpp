#pragma once

// The `[[block]]`s, `[[joint]]`s and other entries of a draft, as things with a place in the arena.

#include "content/draft_shapes.hpp"

namespace kladfall {

struct EntryRef {
    Draft::Kind kind = Draft::block;
    std::size_t index = 0;

    auto operator<=>(const EntryRef&) const = default;

    [[nodiscard]] bool is_in(const Draft& draft) const {
        return index < draft.entries.at(kind).size();
    }

    [[nodiscard]] Draft::Entry& in(Draft& draft) const { return draft.entries.at(kind).at(index); }
    [[nodiscard]] const Draft::Entry& in(const Draft& draft) const {
        return draft.entries.at(kind).at(index);
    }
};

EntryRef add_entry(Draft& draft, Draft::Kind kind, Draft::Entry entry);
/// All but the links, which have no one place. Later ones lie on top of earlier ones.
[[nodiscard]] std::vector<EntryRef> placed_entries(const Draft& draft);

/// A key that is written in cells, in px.
[[nodiscard]] Vec2 point_of(const Draft::Entry& entry, std::string_view key = "at");
/// Leaves the key as it is written if the point has not moved.
void set_point(Draft::Entry& entry, std::string_view key, Vec2 point);
/// A key that names something, in lower case.
[[nodiscard]] std::string name_in(const Draft::Entry& entry, std::string_view key);
[[nodiscard]] JointKind kind_of_joint(const Draft::Entry& joint);
/// `name` if no entry of that kind has it under `key`, or else with the first free number.
[[nodiscard]] std::string unused_name(const Draft& draft, Draft::Kind kind, std::string_view key,
                                      std::string_view name);

/// The area by which it is shown and picked. Empty for a link.
[[nodiscard]] Polygon footprint(const Draft& draft, EntryRef ref, const Catalog& catalog);
/// The topmost one that holds the point, of any kind unless `only` is given.
[[nodiscard]] std::optional<EntryRef> entry_under(const Draft& draft, Vec2 point,
                                                  const Catalog& catalog,
                                                  std::optional<Draft::Kind> only = {});

/// Where it can be reshaped: a polygon's corners, a joint's two ends, or its bottom right.
[[nodiscard]] Polygon handles_of(const Draft& draft, EntryRef ref, const Catalog& catalog);
void move_handle(Draft& draft, EntryRef ref, std::size_t handle, Vec2 to, const Catalog& catalog);

/// A `[[block]]` with these corners in the arena.
[[nodiscard]] Draft::Entry polygon_block(PolygonView corners, const std::string& material);
[[nodiscard]] Draft::Pairs to_pairs(PolygonView points);
void set_block_size(Draft::Entry& block, Vec2 size);

[[nodiscard]] bool is_prop(const Draft::Entry& block, const Catalog& catalog);
/// In kg, as it will be in play.
[[nodiscard]] float mass_of(const Draft::Entry& block, const Catalog& catalog);
/// True if it will be rubble from the start, which holds nothing up.
[[nodiscard]] bool too_small_to_bear(const Draft::Entry& block, const Catalog& catalog);

} // namespace kladfall
