#include "content/play_id.hpp"

#include "base/hasher.hpp"

#include <fmt/format.h>

#include <cmath>

namespace kladfall {
namespace {

/// Ids are indices of the data files, so an entry counts by its figures, and the first time only.
class PlayHasher {
public:
    explicit PlayHasher(const Catalog& catalog) : catalog_(catalog) {}

    template <typename... Values>
    void add(const Values&... values) {
        (add_one(values), ...);
    }

    /// Adds the entries that have been named, and those that they name in turn.
    std::uint64_t finish() {
        for (std::size_t next = 0; next < actors_.size();) {
            add_actor(catalog_.cast.archetypes[actors_[next++]]);
        }
        for (const MaterialId id : materials_) {
            add_material(catalog_.materials[id]);
        }
        return hash_.value();
    }

private:
    template <typename T>
        requires std::is_integral_v<T> || std::is_enum_v<T>
    void add_one(T value) {
        hash_.add(value);
    }

    /// Rounded, as another system's sine may differ in its last bit.
    void add_one(float value) { hash_.add(std::llround(double{value} * 512)); }
    void add_one(Vec2 point) { add(point.x, point.y); }
    void add_one(Cell cell) { add(cell.x, cell.y); }
    void add_one(Range<float> range) { add(range.low, range.high); }

    template <typename T>
    void add_one(const std::optional<T>& value) {
        add(value.has_value());
        if (value) {
            add(*value);
        }
    }

    template <typename T>
    void add_one(const std::vector<T>& values) {
        add(values.size());
        for (const T& value : values) {
            add(value);
        }
    }

    template <typename Id>
    void add_rank(std::vector<Id>& named, Id id) {
        const std::size_t rank = find_index(named, id).value_or(named.size());
        named.resize(std::max(named.size(), rank + 1), id);
        add(rank);
    }

    void add_one(MaterialId id) { add_rank(materials_, id); }
    void add_one(ArchetypeId id) { add_rank(actors_, id); }

    void add_one(WeaponId id) {
        const Weapon& w = catalog_.cast.weapons[id];
        add(w.shot, w.count, w.spread, w.speed, w.reload, w.wind_up, w.ammo);
    }

    void add_one(const Destructible& d) { add(d.max_health, d.threshold, d.multiplier); }
    void add_one(const Blast& b) { add(b.radius, b.max_damage, b.impulse); }
    void add_one(const Prop& p) { add(p.size, p.round, p.blast, p.fuse); }
    void add_one(const Link& l) { add(l.plates, l.shutters, l.hold, l.latch); }
    void add_one(const Spawn& s) { add(s.type, s.cell); }
    void add_one(const MountSpec& m) { add(m.type, m.at); }
    void add_one(const FindSpec& f) { add(f.kind, f.at); }
    void add_one(const Motor& m) { add(m.drive, m.speed, m.power, m.pause, m.link); }
    void add_one(const Archetype::Part& p) { add(p.type, p.offset); }
    void add_one(const Archetype::Supply& s) { add(s.material, s.size, s.delay); }

    void add_one(const JointSpec& j) {
        add(j.kind, j.at, j.to, j.length, j.limits, j.strength, j.motor);
    }

    void add_one(const BlockSpec& b) {
        // A block that differs from its material only in its pattern of debris plays like any
        // other.
        const Destructible usual = catalog_.materials[b.material].destructible_of(area(b.outline));
        add(b.corner, b.outline, b.material, b.angle, b.mass, b.energy_threshold, b.split,
            b.destructible.value_or(usual), b.friction, b.bounce, b.bond, b.anchoring, b.precious);
    }

    void add_material(const Material& m) {
        add(m.density, m.friction, m.energy_threshold, m.impact_factor, m.grind_cost, m.stops_gbot,
            m.anchored, m.split, m.destructible, m.prop);
    }

    void add_actor(const Archetype& a) {
        add(a.team, a.health, a.armoured, a.boss, a.immunity, a.crush_damage, a.hitboxes, a.effect,
            a.damage, a.weapon, a.range, a.muzzle, a.speed, a.climb_speed, a.sway, a.sway_period,
            a.block_damage, a.lifetime, a.parts, a.next_phase, a.phase_health, a.supply);
        if (a.hitboxes.size() > 1 && !a.sprites.empty()) { // its first picture's frame picks one
            add(a.sprites[0].frames, a.sprites[0].frame_ticks);
        }
    }

    const Catalog& catalog_;
    Hasher hash_;
    std::vector<ArchetypeId> actors_;
    std::vector<MaterialId> materials_;
};

constexpr std::size_t sketch_hashes = 32;
constexpr std::size_t sketch_digits = 3; // of each

} // namespace

std::string play_id(const Level& level, const Catalog& catalog) {
    PlayHasher hash(catalog);
    hash.add(level.mode, level.actor_mass, level.battery.capacity, level.battery.recharge,
             level.tiles.width(), level.tiles.height());
    for (const Cell cell : level.tiles.cells()) {
        hash.add(info_of(level.tiles[cell]).letter);
    }
    hash.add(catalog.cast.runner, level.runners, level.guards, level.gbot, level.blocks,
             level.links, level.spawns, level.joints, level.finds, level.mounts);
    if (!level.guards.empty()) {
        hash.add(catalog.cast.guard);
    }
    return fmt::format("{:016x}", hash.finish());
}

// MinHash: two sets agree in about as large a share of their least hashes as they share members.
std::string layout_sketch(const Level& level) {
    std::array<std::uint64_t, sketch_hashes> least{};
    least.fill(UINT64_MAX);
    const auto add = [&](Cell cell, char what) {
        Hasher thing;
        thing.add(cell, what);
        Random hashes(thing.value());
        for (std::uint64_t& one : least) {
            one = std::min(one, hashes.next());
        }
    };
    for (const Cell cell : level.tiles.cells()) {
        // Most levels have walls on their edges, which so say nothing.
        const bool edge = !level.tiles.contains(cell.above().beside(-1)) ||
                          !level.tiles.contains(cell.below().beside(1));
        if (const Tile tile = level.tiles[cell];
            tile != Tile::empty && (!edge || tile != Tile::wall)) {
            add(cell, info_of(tile).letter);
        }
    }
    for (const BlockSpec& block : level.blocks) {
        add(cell_at(block.corner), 'O');
    }
    for (const Cell cell : level.runners) {
        add(cell, 'P');
    }
    std::string sketch;
    for (const std::uint64_t one : least) {
        sketch += fmt::format("{:016x}", one).substr(16 - sketch_digits);
    }
    return sketch;
}

bool are_alike(std::string_view sketch, std::string_view other) {
    std::size_t same = 0;
    for (std::size_t at = 0; at < std::min(sketch.size(), other.size()); at += sketch_digits) {
        same += sketch.substr(at, sketch_digits) == other.substr(at, sketch_digits) ? 1 : 0;
    }
    return same * 5 >= sketch_hashes * 2;
}

} // namespace kladfall
