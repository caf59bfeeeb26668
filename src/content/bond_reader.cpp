// A level's `[[block]]`s taken together: their grids, their bonds and the pictures that span them.

#include "content/entry_readers.hpp"

#include "base/text.hpp"
#include "content/asset_keys.hpp"
#include "content/placing.hpp"

#include <fmt/format.h>
#include <map>

namespace kladfall {
namespace {

namespace fs = std::filesystem;

/// The side of the squares that the block is cut into, if it is.
std::optional<float> read_grid(TableReader& entry, const BlockSpec& block) {
    const std::optional<int> side = entry.integer("grid", {tile_px, 256});
    if (!side || !entry.faultless()) {
        return std::nullopt;
    }
    const Rect extent = bounds(block.outline);
    const Vec2 count = extent.size() / static_cast<float>(*side);
    if (block.outline.size() != 4 || area(block.outline) != extent.size().x * extent.size().y ||
        count != rounded(count)) {
        entry.error(
            "grid",
            fmt::format(
                "'grid' needs a rectangle whose sides are multiples of {} px; resize the block",
                *side));
        return std::nullopt;
    }
    return static_cast<float>(*side);
}

/// The squares are what the whole would have been split into, so they share its mass and anchor.
std::vector<BlockSpec> squares_of(const BlockSpec& whole, float side) {
    const Rect extent = bounds(whole.outline);
    const Pose pose{whole.corner + extent.centre(), whole.angle};
    const Cell count = cell_at(extent.size() / side * tile_size);
    const float share = 1 / static_cast<float>(count.x * count.y);
    BlockSpec square = whole;
    square.gridded = true;
    square.outline = to_polygon({{}, {side, side}});
    square.mass = whole.mass ? std::optional(*whole.mass * share) : std::nullopt;
    square.destructible =
        whole.destructible ? std::optional(whole.destructible->scaled(share)) : std::nullopt;
    square.anchoring = whole.anchoring == Anchoring::pinned ? Anchoring::gripping : whole.anchoring;
    std::vector<BlockSpec> squares;
    for (const Cell cell : CellRange{{}, {count.x - 1, count.y - 1}}) {
        square.corner = pose.to_world(cell.centre() / tile_size * side - extent.size() / 2) -
                        Vec2{side, side} / 2;
        squares.push_back(square);
    }
    return squares;
}

class BlocksReader {
public:
    BlocksReader(const Catalog& catalog, fs::path folder, Level& level)
        : catalog_(catalog), folder_(std::move(folder)), level_(level), crowding_(level.tiles) {}

    /// False if the level can take no more blocks.
    bool add(TableReader& entry, std::size_t index) {
        BlockSpec block = read_block(entry, catalog_);
        block.entry = index;
        std::optional<float> grid;
        if (catalog_.materials[block.material].prop) {
            refuse_keys(entry, {"bond", "grid", "picture"},
                        "a prop is one piece with a picture of its own");
        } else {
            block.bond = read_bond(entry);
            grid = read_grid(entry, block);
            read_picture(entry, block);
            if (block.precious && entry.faultless() &&
                area(block.outline) < tile_size * tile_size) {
                entry.error("precious",
                            "a precious block must bear; give it a tile's area or more");
            }
        }
        entry.reject_unknown_keys();
        if (!entry.faultless() || level_.tiles.width() == 0) {
            return true;
        }
        if (const std::optional<std::string> fault = fault_in_placing(block, level_.tiles)) {
            entry.error("at", *fault);
        } else if (const std::optional<std::string> crowded = crowding_.add(block)) {
            entry.error("at", *crowded);
            return false;
        }
        const std::vector<BlockSpec> made = grid ? squares_of(block, *grid) : std::vector{block};
        level_.blocks.insert(level_.blocks.end(), made.begin(), made.end());
        return level_.blocks.size() <= max_level_blocks;
    }

    /// A member that names no picture takes its bond's first. Each picture then spans its blocks.
    void stretch_pictures(std::vector<TableReader>& entries) {
        std::vector<Polygon> corners(level_.pictures.size());
        for (BlockSpec& block : level_.blocks) {
            if (!block.picture && block.bond && first_pictures_.contains(*block.bond)) {
                block.picture = first_pictures_.at(*block.bond);
            }
            if (!block.picture) {
                continue;
            }
            const std::size_t index = block.picture.value_or(0);
            for (const Vec2 corner : block.shape()) {
                corners[index].push_back(rotated(corner, -level_.pictures[index].pose.angle));
            }
        }
        for (std::size_t i = 0; i < corners.size(); ++i) {
            BlockPicture& picture = level_.pictures[i];
            const Rect extent = corners[i].empty() ? Rect{} : bounds(corners[i]);
            picture.pose.position = rotated(extent.min, picture.pose.angle);
            picture.size = extent.size();
            if (std::max(picture.size.x, picture.size.y) > longest_picture_side) {
                entries[picture_entries_[i]].error(
                    "picture", fmt::format("the picture would span more than {} px; use several",
                                           longest_picture_side));
                picture.size = {};
            }
        }
    }

private:
    std::optional<BondId> read_bond(TableReader& entry) {
        const std::string name = lower_case(entry.text("bond").value_or(""));
        if (name.empty()) {
            return std::nullopt;
        }
        return bonds_.try_emplace(name, static_cast<BondId>(bonds_.size())).first->second;
    }

    /// Beside the level, or else among the pack's or the game's images. "" if it is in none.
    std::string find_picture(TableReader& entry, const std::string& name) const {
        std::error_code ignored;
        const fs::path beside = absolute(folder_ / name, ignored);
        const fs::path image = catalog_.asset_folders().find("images" / fs::path(name));
        const bool is_beside = !leads_outside(name) && is_regular_file(beside, ignored);
        if (leads_outside(name) ||
            (is_beside && !lies_inside(beside, absolute(folder_ / ".", ignored)))) {
            entry.error("picture",
                        "a picture must be in the level's folder or below it; move it there");
        } else if (is_beside || is_regular_file(image, ignored)) {
            check_image(entry, "picture", is_beside ? beside : image);
            return is_beside ? beside.string() : name;
        } else {
            entry.report().warn(entry.position("picture"),
                                fmt::format("there is no {} beside the level or among the "
                                            "images, so the block shows its material",
                                            in_quotes(name)));
        }
        return "";
    }

    void read_picture(TableReader& entry, BlockSpec& block) {
        const std::string name = entry.text("picture").value_or("");
        if (name.empty()) {
            return;
        }
        const std::string file = find_picture(entry, name);
        block.picture = level_.pictures.size();
        if (block.bond) {
            block.picture =
                bond_pictures_.try_emplace({*block.bond, file}, *block.picture).first->second;
            first_pictures_.try_emplace(*block.bond, *block.picture);
        }
        if (block.picture == level_.pictures.size()) {
            level_.pictures.push_back({file, {.angle = block.angle}});
            picture_entries_.push_back(block.entry.value_or(0));
        }
    }

    const Catalog& catalog_;
    fs::path folder_;
    Level& level_;
    Crowding crowding_;
    std::map<std::string, BondId> bonds_;
    std::map<std::pair<BondId, std::string>, std::size_t> bond_pictures_;
    std::map<BondId, std::size_t> first_pictures_;
    std::vector<std::size_t> picture_entries_; ///< which entry first named each picture
};

} // namespace

void read_blocks(TableReader& top, const Catalog& catalog, const fs::path& folder, Level& level) {
    std::vector<TableReader> entries = top.tables("block");
    if (entries.empty()) {
        return;
    }
    if (level.blocks.size() + entries.size() <= max_level_blocks) {
        BlocksReader reader(catalog, folder, level);
        for (std::size_t i = 0; i < entries.size() && reader.add(entries[i], i); ++i) {
        }
        reader.stretch_pictures(entries);
        if (level.blocks.size() <= max_level_blocks) {
            return;
        }
    }
    top.report().error(entries.back().position(),
                       "the level has more than 10,000 blocks; use fewer, larger ones");
}

} // namespace kladfall
