#include "content/decal_styles.hpp"

#include "content/shared_keys.hpp"

#include <set>

namespace kladfall {
namespace {

DecalMaterial read_decal_material(TableReader& entry, EntryNames& names,
                                  const AssetFolders& assets) {
    DecalMaterial m;
    m.name = names.read(entry);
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

using Mapped = std::set<std::pair<Surface, DecalType>>;

void read_mapping(TableReader& entry, Mapped& in_this_file, DecalStyles& styles) {
    DecalMapping m;
    entry.require({"type", "material", "half_width"});
    m.surface = entry.choice<Surface>("surface", styles.surfaces.names()).value_or(m.surface);
    m.type = entry.choice<DecalType>("type", decal_type_names).value_or(m.type);
    m.material =
        entry.choice<DecalMaterialId>("material", styles.materials.names()).value_or(m.material);
    m.half_width = entry.range("half_width", decal_half_widths).value_or(m.half_width);
    m.rotation = entry.range("rotation", {-360, 360}).value_or(m.rotation);
    entry.reject_unknown_keys();
    if (!entry.faultless()) {
        return;
    }
    if (!in_this_file.emplace(m.surface, m.type).second) {
        entry.error("type", "this surface already has a mapping for this type; remove one");
    }
    std::erase_if(styles.mappings, [&](const DecalMapping& old) {
        return old.surface == m.surface && old.type == m.type;
    });
    styles.mappings.push_back(m);
}

} // namespace

const DecalMapping* DecalStyles::find(Surface surface, DecalType type) const {
    // A replay's own materials may have surfaces that these styles do not know.
    const bool known = static_cast<std::size_t>(surface) < surfaces.entries.size();
    for (const Surface wanted :
         {surface, known ? surfaces[surface].like : surface, Surface::plain}) {
        for (const DecalMapping& mapping : mappings) {
            if (mapping.type == type && mapping.surface == wanted) {
                return &mapping;
            }
        }
    }
    return nullptr;
}

Parsed<DecalStyles> parse_decal_styles(std::string_view bytes, std::string file,
                                       const AssetFolders& assets, const DecalStyles& base) {
    const auto read = [&](TableReader& top, std::string_view) {
        DecalStyles styles = base;
        EntryNames names;
        for (TableReader& entry : data_entries(top, "material", assets)) {
            styles.materials.put(read_decal_material(entry, names, assets));
        }
        Mapped mapped;
        for (TableReader& entry : data_entries(top, "mapping", assets)) {
            read_mapping(entry, mapped, styles);
        }
        return styles;
    };
    return read_toml<DecalStyles>(bytes, std::move(file), 1, read);
}

} // namespace kladfall
