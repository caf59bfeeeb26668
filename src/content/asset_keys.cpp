#include "content/asset_keys.hpp"

#include "base/image_size.hpp"
#include "base/text.hpp"

#include <fmt/format.h>

#include <fstream>

namespace kladfall {
namespace {

struct NamedAsset {
    std::string name;
    std::optional<std::filesystem::path> file;
};

NamedAsset read_asset(TableReader& entry, std::string_view key, const AssetFolders& assets,
                      const std::filesystem::path& folder, std::string_view ending) {
    const std::string name = entry.text(key).value_or("");
    const std::string whole = fmt::format("{}{}", name, ending);
    if (name.empty()) {
        return {};
    }
    if (assets.pack && leads_outside(name)) {
        entry.error(key, fmt::format("the file must be in the pack's folder '{}'; move it there",
                                     folder.string()));
        return {};
    }
    std::filesystem::path file = assets.find(folder / whole);
    if (std::error_code ignored; is_regular_file(file, ignored)) {
        return {name, std::move(file)};
    }
    entry.report().warn(entry.position(key),
                        fmt::format("there is no {} in {}, so a stand-in takes its place",
                                    in_quotes(whole),
                                    (assets.pack.value_or(assets.game) / folder).string()));
    return {name};
}

/// `mark` is how a file of that format starts.
std::string checked_audio(TableReader& entry, std::string_view key, const NamedAsset& asset,
                          std::string_view mark, std::string_view format) {
    if (!asset.file) {
        return asset.name;
    }
    std::string start(mark.size(), '\0');
    std::ifstream(*asset.file, std::ios::binary).read(start.data(), std::ssize(start));
    std::error_code ignored;
    if (start != mark || file_size(*asset.file, ignored) > most_sound_bytes) {
        entry.report().warn(entry.position(key),
                            fmt::format("{} cannot be played; save it as {} of at most {} MiB",
                                        in_quotes(asset.file->filename().string()), format,
                                        most_sound_bytes >> 20U));
    }
    return asset.name;
}

} // namespace

void check_image(TableReader& entry, std::string_view key, const std::filesystem::path& file,
                 Pixels least_size) {
    const std::optional<Pixels> size = image_size(file);
    const std::string name = in_quotes(file.filename().string());
    if (!size) {
        entry.report().warn(
            entry.position(key),
            fmt::format("{0} cannot be shown; save it as a PNG of at most {1}x{1} px", name,
                        longest_image_side));
    } else if (size->x < least_size.x || size->y < least_size.y) {
        entry.report().warn(
            entry.position(key),
            fmt::format("{} is {}x{} px, too small for its layout; make it at least {}x{}", name,
                        size->x, size->y, least_size.x, least_size.y));
    }
}

std::string read_image_name(TableReader& entry, std::string_view key, const AssetFolders& assets,
                            Pixels least_size) {
    const NamedAsset image = read_asset(entry, key, assets, "images", "");
    if (image.file) {
        check_image(entry, key, *image.file, least_size);
    }
    return image.name;
}

std::string read_sound_name(TableReader& entry, std::string_view key, const AssetFolders& assets) {
    return checked_audio(entry, key, read_asset(entry, key, assets, "sounds", ".wav"), "RIFF",
                         "a WAV file");
}

std::string read_music_name(TableReader& entry, std::string_view key, const AssetFolders& assets) {
    return checked_audio(entry, key, read_asset(entry, key, assets, "music", ".ogg"), "OggS",
                         "an Ogg Vorbis file");
}

} // namespace kladfall
