#include "content/material.hpp"

#include "content/shared_keys.hpp"

namespace kladfall {

namespace {

struct MaterialReader {
    const AssetFolders& assets;
    const Patterns& patterns;
    Materials all;
    EntryNames names;

    void read_surface(TableReader& entry) {

        SurfaceKind surface{entry.unique_name(all.surfaces.names())};
        surface.like = entry.choice<Surface>("like", surface_names).value_or(surface.like);
        entry.reject_unknown_keys();
        if (entry.faultless()) {
            all.surfaces.put(std::move(surface));
        }
    }

    /// The keys that materials and props share.
    Material read_common(TableReader& entry, Pixels least_texture) {
        Material m;
        m.name = names.read(entry);
        entry.require({"density", "energy_threshold", "texture"});
        m.density = entry.number("density", {1, 1000}).value_or(m.density);
        m.friction = entry.number("friction", {0, 2}).value_or(m.friction);
        m.energy_threshold =
            entry.number("energy_threshold", {1, 1e9F}).value_or(m.energy_threshold);
        m.impact_factor = entry.number("impact_factor", {0, 100}).value_or(m.impact_factor);
        m.grind_cost = entry.number("grind_cost", {0, 1}).value_or(m.grind_cost);
        m.stops_gbot = entry.flag("stops_gbot").value_or(m.stops_gbot);
        m.anchored = entry.flag("anchored").value_or(m.anchored);
        m.surface = entry.choice<Surface>("surface", all.surfaces.names()).value_or(m.surface);
        m.destructible = read_destructible(entry, {}, patterns);
        m.texture = read_image_name(entry, "texture", assets, least_texture);
        m.dust = entry.colour("dust").value_or(m.dust);
        m.hit_sound = read_sound_name(entry, "hit_sound", assets);
        m.break_sound = read_sound_name(entry, "break_sound", assets);
        return m;
    }

    void read_material(TableReader& entry) {
        Material m = read_common(entry, texture_sheet);
        m.split = entry.choice<SplitStyle>("split", split_style_names).value_or(m.split);
        m.wear = read_image_name(entry, "wear", assets, wear_sheet);
        entry.reject_unknown_keys();
        all.put(std::move(m));
    }

    void read_prop(TableReader& entry) {
        Material m = read_common(entry, {});
        Prop prop;
        prop.size = entry.pair("size", {8, 256}).value_or(prop.size);
        prop.round = entry.flag("round").value_or(prop.round);
        if (prop.round && prop.size.x != prop.size.y) {
            entry.error("size",
                        "a round prop is as wide as it is high; make the two numbers equal");
        }
        prop.tracks = entry.flag("tracks").value_or(prop.tracks);
        prop.fuse = std::lround(entry.number("fuse", {0, 60}).value_or(0) * ticks_per_second);
        const std::optional<float> radius = entry.number("blast_radius", {0.5F, 16});
        const std::optional<float> damage = entry.number("blast_damage", {0, 1e6F});
        const std::optional<float> impulse = entry.number("blast_impulse", {0, 1e6F});
        if (radius || damage || impulse) {
            constexpr Blast usual;
            prop.blast = {radius ? *radius * tile_size : usual.radius,
                          damage.value_or(usual.max_damage), impulse.value_or(usual.impulse)};
        }
        entry.reject_unknown_keys();
        m.prop = prop;
        all.put(std::move(m));
    }
};

} // namespace

Parsed<Materials> parse_materials(std::string_view bytes, std::string file,
                                  const AssetFolders& assets, const Patterns& patterns,
                                  const Materials& base) {
    return read_toml<Materials>(bytes, std::move(file), 1, [&](TableReader& top, std::string_view) {
        MaterialReader reader{assets, patterns, base};
        for (TableReader& entry : data_entries(top, "surface", assets)) {
            reader.read_surface(entry);
        }
        for (TableReader& entry : data_entries(top, "material", assets)) {
            reader.read_material(entry);
        }
        if (reader.all.entries.empty()) {
            top.error("material", "there is no material; start one with [[material]]");
        }
        for (TableReader& entry : data_entries(top, "prop", assets)) {
            reader.read_prop(entry);
        }
        return reader.all;
    });
}

} // namespace kladfall
