#pragma once

#include "content/catalog.hpp"
#include "content/level.hpp"
#include "content/toml_reader.hpp"

namespace kladfall {

// The readers of a level's tables, for this folder only. They need the level's map to be read.

/// Adds the `[[block]]`s, with their bonds and pictures. `folder` is that of the level's file.
void read_blocks(TableReader& top, const Catalog& catalog, const std::filesystem::path& folder,
                 Level& level);

/// The keys of one `[[block]]` that say where it is and what it is made of.
[[nodiscard]] BlockSpec read_block(TableReader& entry, const Catalog& catalog);

/// Adds the `[[joint]]`s, after the links.
void read_joints(TableReader& top, Level& level);

/// Adds the `[[find]]`s, `[[mount]]`s, `[[sign]]`s, `[[decal]]`s and `[[window]]`s.
void read_furnishings(TableReader& top, const Catalog& catalog, Level& level);

/// A place in cells as px, which must be given and lie in the map or on its edge.
[[nodiscard]] Vec2 read_point(TableReader& entry, std::string_view key, const Grid<Tile>& tiles);

/// Each `[[key]]`, or an error and none if there are more than `most`.
[[nodiscard]] std::vector<TableReader> tables_up_to(TableReader& top, std::string_view key,
                                                    std::size_t most);

/// Reports each of these keys that the entry has.
void refuse_keys(TableReader& entry, std::initializer_list<std::string_view> keys,
                 std::string_view why);

/// Reads a level's `[[link]]`s. The plates and shutters that none names are linked to each other.
[[nodiscard]] std::vector<Link> read_links(TableReader& top, const Grid<Tile>& tiles);

} // namespace kladfall
