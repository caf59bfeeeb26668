#include "run/pack_sharing.hpp"

#include "archive/zip.hpp"

namespace kladfall {

static_assert(PackOffer::most_bytes == max_zip_bytes);

std::optional<OfferedPack> offer_for(const Scenario& scenario) {
    const SharedPack& pack = scenario.pack;
    std::error_code ignored;
    if (!pack || equivalent(pack->folder, scenario.catalog->assets / "../levels", ignored)) {
        return std::nullopt;
    }
    const std::optional<PackFiles> files = read_pack_folder(pack->folder).value;
    if (!files) {
        return std::nullopt;
    }
    std::string zip = write_zip(*files);
    return OfferedPack{{pack->manifest.name, pack->manifest.author, digest_of(*files),
                        static_cast<std::uint32_t>(zip.size()),
                        relative(std::filesystem::path(scenario.source.file), pack->folder, ignored)
                            .generic_string()},
                       std::move(zip)};
}

PackFinder finder_in(Folders folders) {
    return [folders = std::move(folders)](const PackOffer& offer) {
        const std::filesystem::path home = home_of_pack(folders, manifest_of(offer), offer.digest);
        std::error_code ignored;
        return is_directory(home, ignored) ? home : std::filesystem::path();
    };
}

Parsed<InstalledPack> install_offered(std::string_view zip, const PackOffer& offer,
                                      const Catalog& installed, const Folders& folders) {
    const std::string source = "the host's pack";
    Parsed<InstalledPack> result;
    const std::optional<PackFiles> files = result.take(read_zip(zip, source));
    if (!files) {
        return result;
    }
    const std::optional<Manifest> manifest =
        parse_manifest(files->at(std::string(manifest_name)), "").value;
    if (!manifest || manifest->name != offer.name || manifest->author != offer.author) {
        return {std::nullopt, {{source, {}, "it is not the pack that the host offered"}}};
    }
    result.value = result.take(install_pack(*files, source, installed, folders));
    return result;
}

} // namespace kladfall
