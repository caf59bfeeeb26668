#include "content/pattern.hpp"

#include "content/shared_keys.hpp"

namespace kladfall {

namespace {

DebrisSpec read_debris(TableReader& entry, const AssetFolders& assets) {
    DebrisSpec d;
    entry.require({"sprite"});
    d.sprite = read_image_name(entry, "sprite", assets);
    d.offset = entry.pair("offset", {-64, 64}).value_or(d.offset);
    d.mass = entry.number("mass", {0.01F, 1000}).value_or(d.mass);
    d.lifetime = entry.number("lifetime", {0, 600}).value_or(d.lifetime);
    d.scatter = entry.number("scatter", {0, 1000}).value_or(d.scatter);
    entry.reject_unknown_keys();
    return d;
}

Pattern read_pattern(TableReader& entry, EntryNames& names, const AssetFolders& assets) {
    Pattern p;
    p.name = names.read(entry);
    p.sound = read_sound_name(entry, "sound", assets);
    p.particles =
        entry.choice<ParticleEffect>("particles", particle_effect_names).value_or(p.particles);
    for (TableReader& piece : entry.tables("piece")) {
        p.pieces.push_back(read_debris(piece, assets));
    }
    const auto all = static_cast<float>(p.pieces.size());
    const Range<float> count = entry.range("count", {0, all}).value_or(Range<float>{all, all});
    p.count = {static_cast<int>(count.low), static_cast<int>(count.high)};
    if (std::floor(count.low) != count.low || std::floor(count.high) != count.high) {
        entry.error("count", "'count' must be two whole numbers");
    }
    entry.reject_unknown_keys();
    return p;
}

} // namespace

Parsed<Patterns> parse_patterns(std::string_view bytes, std::string file,
                                const AssetFolders& assets, const Patterns& base) {
    return read_toml<Patterns>(bytes, std::move(file), 1, [&](TableReader& top, std::string_view) {
        Patterns patterns = base;
        EntryNames names;
        for (TableReader& entry : data_entries(top, "pattern", assets)) {
            patterns.put(read_pattern(entry, names, assets));
        }
        return patterns;
    });
}

} // namespace kladfall
