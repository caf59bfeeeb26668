#include "content/material.hpp"

#include "content/toml_reader.hpp"

namespace kladfall {
namespace {

Material read_material(TableReader& entry, const Materials& others) {
    Material m;
    m.name = entry.unique_name(others.names());
    entry.require({"density", "energy_threshold", "texture"});
    m.density = entry.number("density", {1, 1000}).value_or(m.density);
    m.friction = entry.number("friction", {0, 2}).value_or(m.friction);
    m.energy_threshold = entry.number("energy_threshold", {1, 1e9F}).value_or(m.energy_threshold);
    m.impact_factor = entry.number("impact_factor", {0, 100}).value_or(m.impact_factor);
    m.grind_cost = entry.number("grind_cost", {0, 1}).value_or(m.grind_cost);
    m.stops_gbot = entry.flag("stops_gbot").value_or(m.stops_gbot);
    m.anchored = entry.flag("anchored").value_or(m.anchored);
    m.surface = entry.choice<Surface>("surface", surface_names).value_or(m.surface);
    m.texture = entry.text("texture").value_or("");
    m.dust = entry.colour("dust").value_or(m.dust);
    m.hit_sound = entry.text("hit_sound").value_or("");
    m.break_sound = entry.text("break_sound").value_or("");
    entry.reject_unknown_keys();
    return m;
}

} // namespace

Parsed<Materials> parse_materials(std::string_view bytes, std::string file) {
    return read_toml<Materials>(bytes, std::move(file), 1, [](TableReader& top, std::string_view) {
        Materials materials;
        for (TableReader& entry : top.tables("material")) {
            materials.entries.push_back(read_material(entry, materials));
        }
        if (materials.entries.empty()) {
            top.error("material", "there is no material; start one with [[material]]");
        }
        return materials;
    });
}

} // namespace kladfall
