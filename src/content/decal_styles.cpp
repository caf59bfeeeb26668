#include "content/decal_styles.hpp"

#include "content/shared_keys.hpp"

namespace kladfall {
namespace {

DecalMaterial read_decal_material(TableReader& entry, const DecalStyles& styles,
                                  const std::filesystem::path& assets) {
    DecalMaterial m;
    m.name = entry.unique_name(styles.materials.names());
    entry.require({"texture"});
    m.texture = read_image_name(entry, "texture", assets);
    m.relief = read_image_name(entry, "relief", assets);
    m.gloss = read_image_name(entry, "gloss", assets);
    m.show_relief = entry.flag("show_relief").value_or(m.show_relief);
    m.show_gloss = entry.flag("show_gloss").value_or(m.show_gloss);
    m.opacity = entry.number("opacity", {0, 1}).value_or(m.opacity);
    m.variants = entry.integer("variants", {1, 16}).value_or(m.variants);
    entry.reject_unknown_keys();
    return m;
}

void read_mapping(TableReader& entry, DecalStyles& styles) {
    DecalMapping m;
    entry.require({"type", "material", "half_width"});
    m.surface = entry.choice<Surface>("surface", surface_names).value_or(m.surface);
    m.type = entry.choice<DecalType>("type", decal_type_names).value_or(m.type);
    m.material =
        entry.choice<DecalMaterialId>("material", styles.materials.names()).value_or(m.material);
    m.half_width = entry.range("half_width", decal_half_widths).value_or(m.half_width);
    m.rotation = entry.range("rotation", {-360, 360}).value_or(m.rotation);
    entry.reject_unknown_keys();
    if (!entry.faultless()) {
        return;
    }
    const DecalMapping* twin = styles.find(m.surface, m.type);
    if (twin != nullptr && twin->surface == m.surface) {
        entry.error("type", "this surface already has a mapping for this type; remove one");
    }
    styles.mappings.push_back(m);
}

} // namespace

const DecalMapping* DecalStyles::find(Surface surface, DecalType type) const {
    const DecalMapping* fallback = nullptr;
    for (const DecalMapping& mapping : mappings) {
        if (mapping.type == type && mapping.surface == surface) {
            return &mapping;
        }
        if (mapping.type == type && mapping.surface == Surface::plain) {
            fallback = &mapping;
        }
    }
    return fallback;
}

Parsed<DecalStyles> parse_decal_styles(std::string_view bytes, std::string file,
                                       const std::filesystem::path& assets) {
    const auto read = [&](TableReader& top, std::string_view) {
        DecalStyles styles;
        for (TableReader& entry : top.tables("material")) {
            styles.materials.entries.push_back(read_decal_material(entry, styles, assets));
        }
        for (TableReader& entry : top.tables("mapping")) {
            read_mapping(entry, styles);
        }
        return styles;
    };
    return read_toml<DecalStyles>(bytes, std::move(file), 1, read);
}

} // namespace kladfall
