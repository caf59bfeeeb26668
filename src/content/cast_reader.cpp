#include "content/cast_reader.hpp"

#include "base/text.hpp"
#include "content/legend.hpp"
#include "content/shared_keys.hpp"
#include "content/toml_reader.hpp"
#include <algorithm>
#include <cmath>
#include <fmt/format.h>
#include <map>

namespace kladfall {
namespace {

Tick read_ticks(TableReader& entry, std::string_view key, Tick usual, float least = 0) {
    const std::optional<float> seconds = entry.number(key, {least, 600});
    return seconds ? std::lround(*seconds * ticks_per_second) : usual;
}

/// From tiles a second.
float read_speed(TableReader& entry, std::string_view key, Range<float> limits) {
    return entry.number(key, limits).value_or(limits.low) * tile_size / ticks_per_second;
}

/// Puts an entry that has only its name into the list, for each table.
template <typename Id, typename T>
std::map<Id, TableReader> name_entries(std::vector<TableReader> tables, NamedList<Id, T>& list) {
    std::map<Id, TableReader> named;
    EntryNames names;
    for (TableReader& entry : tables) {
        const Id id = list.put({names.read(entry)});
        named.emplace(id, std::move(entry));
    }
    return named;
}

template <typename Id>
TableReader* entry_of(std::map<Id, TableReader>& entries, Id id) {
    const auto found = entries.find(id);
    return found != entries.end() ? &found->second : nullptr;
}

struct CastReader {
    const AssetFolders& assets;
    const Materials& materials;
    Cast cast;
    // The entries of this file, which for a pack are only some of the cast.
    std::map<ArchetypeId, TableReader> actors;
    std::map<WeaponId, TableReader> weapons;

    [[nodiscard]] std::optional<ArchetypeId> read_actor_name(TableReader& entry,
                                                             std::string_view key) const {
        return entry.choice<ArchetypeId>(key, cast.archetypes.names());
    }

    void read_weapon(TableReader& entry, Weapon& w) const {
        entry.require({"shot", "speed"});
        w.shot = read_actor_name(entry, "shot").value_or(w.shot);
        w.count = entry.integer("count", {1, 32}).value_or(w.count);
        w.spread = radians(entry.number("spread", {0, 360}).value_or(0));
        w.speed = read_speed(entry, "speed", {1, 200});
        w.reload = read_ticks(entry, "reload", w.reload, 0.05F);
        w.wind_up = read_ticks(entry, "wind_up", w.wind_up);
        w.ammo = entry.integer("ammo", {1, 999}).value_or(10);
        w.icon = entry.integer("icon", {0, 63}).value_or(w.icon);
        w.sound = read_sound_name(entry, "sound", assets);
        w.wind_up_sound = read_sound_name(entry, "wind_up_sound", assets);
        entry.reject_unknown_keys();
    }

    [[nodiscard]] SpriteLayer read_sprite(TableReader& entry) const {
        SpriteLayer s;
        entry.require({"image"});

        s.side = entry.integer("side", {1, 512}).value_or(s.side);
        s.row = entry.integer("row", {0, 255}).value_or(s.row);
        s.first = entry.integer("first", {0, 255}).value_or(s.first);
        s.frames = entry.integer("frames", {1, 256}).value_or(s.frames);
        s.frame_ticks = read_ticks(entry, "frame_time", s.frame_ticks, 0.016F);
        s.layer = entry.integer("layer", {-100, 100}).value_or(s.layer);
        s.role = entry.choice<SpriteLayer::Role>("role", SpriteLayer::role_names).value_or(s.role);
        s.parallax = entry.number("parallax", {0, 1});
        const Pixels cells{(s.first + s.frames) * s.side, (s.row + 1) * s.side};
        s.image = read_image_name(entry, "image", assets, s.parallax ? Pixels{} : cells);

        entry.reject_unknown_keys();
        return s;
    }

    void read_letter(TableReader& entry, Archetype& a) const {
        const std::optional<std::string> text = entry.text("letter");
        if (!text) {
            return;
        }
        const char letter = text->size() == 1 ? upper_case(text->front()) : '\0';
        if (letter <= ' ' || letter > '~' || letter == '\'' || letter == '"' || letter == '\\') {
            entry.error("letter",
                        "'letter' must be one ASCII character, and not a quote or a backslash");
        } else if (!name_of_letter(letter, cast).empty()) {
            entry.error("letter",
                        fmt::format("{} already stands for something in a map; use another",
                                    in_quotes(*text)));
        } else {
            a.letter = letter;
        }
    }

    void read_combat(TableReader& entry, Archetype& a) const {
        a.team = entry.choice<Team>("team", team_names).value_or(a.team);
        a.health = entry.integer("health", {1, 10'000}).value_or(a.health);
        a.shows_health = entry.flag("shows_health").value_or(a.shows_health);
        a.armoured = entry.flag("armoured").value_or(a.armoured);
        a.boss = entry.flag("boss").value_or(a.boss);
        a.immunity = read_ticks(entry, "immunity", a.immunity);
        a.crush_damage = entry.integer("crush_damage", {0, 10'000}).value_or(a.crush_damage);
        a.hitboxes = entry.pairs("hitbox", {1, 512}).value_or(a.hitboxes);
        a.effect =
            entry.choice<CollisionEffect>("touch", collision_effect_names).value_or(a.effect);
        a.damage = entry.integer("damage", {0, 10'000}).value_or(a.damage);
        a.weapon = entry.choice<WeaponId>("weapon", cast.weapons.names());
        a.range = entry.number("range", {1, 64}).value_or(a.range / tile_size) * tile_size;
        a.muzzle = entry.number("muzzle", {0, 256}).value_or(a.muzzle);
        a.block_damage = entry.number("block_damage", {0, 1e6F}).value_or(a.block_damage);
        if (a.effect == CollisionEffect::arm) {
            entry.require({"weapon"});
        }
        if (a.boss) {
            entry.require({"health", "hitbox"});
        }
    }

    void read_actor(TableReader& entry, Archetype& a) const {
        read_letter(entry, a);
        read_combat(entry, a);
        a.speed = read_speed(entry, "speed", {0, 12});
        a.climb_speed = read_speed(entry, "climb_speed", {0, 12});
        a.sway = entry.pair("sway", {0, 512}).value_or(a.sway);
        a.sway_period = read_ticks(entry, "sway_period", a.sway_period, 0.5F);
        a.lifetime = read_ticks(entry, "lifetime", a.lifetime);
        for (TableReader& part : entry.tables("part")) {
            part.require({"actor"});
            a.parts.push_back({read_actor_name(part, "actor").value_or(ArchetypeId{}),
                               part.pair("offset", {-512, 512}).value_or(Vec2{})});
            part.reject_unknown_keys();
        }
        a.next_phase = read_actor_name(entry, "next_phase");
        a.phase_health = entry.integer("phase_health", {1, 10'000}).value_or(a.phase_health);
        const auto supplied = entry.choice<MaterialId>("supplies", materials.names());
        const int size = entry.integer("supply_size", {tile_px, 256}).value_or(tile_px);
        const Tick delay = read_ticks(entry, "supply_delay", 3 * Tick{ticks_per_second}, 0.5F);
        if (supplied) {
            a.supply = {*supplied, size, delay};
        }
        for (TableReader& sprite : entry.tables("sprite")) {
            a.sprites.push_back(read_sprite(sprite));
        }
        a.glow = entry.colour("glow");
        a.create_sound = read_sound_name(entry, "create_sound", assets);
        a.hurt_sound = read_sound_name(entry, "hurt_sound", assets);
        a.destroy_sound = read_sound_name(entry, "destroy_sound", assets);
        entry.reject_unknown_keys();
    }

    /// Parts and shots that made more of themselves would never end. The fault is told at the entry
    /// that names the child, or at the child if a pack has put it in the place of the game's.
    void check_offspring(TableReader* parent, std::string_view key, ArchetypeId id) {
        const Archetype& child = cast.archetypes[id];
        const bool shot = key == "shot";
        TableReader* entry = parent != nullptr ? parent : entry_of(actors, id);
        if (entry != nullptr && entry->faultless() &&
            (!child.parts.empty() || child.next_phase || (shot && child.weapon))) {
            entry->error(key,
                         fmt::format("'{}' cannot be a {}, as it has {}parts or phases of its own",
                                     child.name, key, shot ? "a weapon, " : ""));
        }
    }

    void check_all_offspring() {
        for (std::size_t i = 0; i < cast.archetypes.entries.size(); ++i) {
            for (const Archetype::Part& part : cast.archetypes.entries[i].parts) {
                check_offspring(entry_of(actors, static_cast<ArchetypeId>(i)), "part", part.type);
            }
        }
        for (std::size_t i = 0; i < cast.weapons.entries.size(); ++i) {
            check_offspring(entry_of(weapons, static_cast<WeaponId>(i)), "shot",
                            cast.weapons.entries[i].shot);
        }
    }

    ArchetypeId find_walker(TableReader& top, std::string_view name) {
        const std::optional<ArchetypeId> id = cast.archetypes.find(name);
        if (!id) {
            top.error("actor",
                      fmt::format("there is no actor named '{}'; the game needs one", name));
        } else if (TableReader* entry = entry_of(actors, *id)) {
            entry->require({"health", "hitbox", "speed", "climb_speed", "sprite"});
            if (name == "runner") {
                entry->require({"weapon"});
            }
        }
        return id.value_or(ArchetypeId{});
    }

    Cast read(TableReader& top) {
        // The names first, as entries refer to later ones.
        actors = name_entries(data_entries(top, "actor", assets), cast.archetypes);
        weapons = name_entries(data_entries(top, "weapon", assets), cast.weapons);
        for (auto& [id, entry] : actors) {
            read_actor(entry, cast.archetypes[id]);
        }
        if (!cast.archetypes.entries.empty()) {
            for (auto& [id, entry] : weapons) {
                read_weapon(entry, cast.weapons[id]);
            }
            check_all_offspring();
        }
        cast.runner = find_walker(top, "runner");
        cast.guard = find_walker(top, "guard");
        return cast;
    }
};

} // namespace

Parsed<Cast> parse_cast(std::string_view bytes, std::string file, const AssetFolders& assets,
                        const Materials& materials, const Cast& base) {
    return read_toml<Cast>(bytes, std::move(file), 1, [&](TableReader& top, std::string_view) {
        return CastReader{assets, materials, base}.read(top);
    });
}

} // namespace kladfall
