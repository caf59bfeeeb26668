#include "app/commands.hpp"
#include "base/text.hpp"
#include "run/checks.hpp"
#include "run/library.hpp"
#include "run/pack_store.hpp"

#include <fmt/format.h>

namespace kladfall {

ExitStatus pack_command(const Installation& installation, const std::filesystem::path& folder,
                        const std::filesystem::path& output) {
    const Parsed<PackedPack> made = make_pack(folder, installation.catalog, CheckDepth::design);
    print(made.diagnostics);
    if (!made.value || !save(output, made.value->zip)) {
        return ExitStatus::failure;
    }
    fmt::print(stderr, "Packed {} as {}\n", credit_of(made.value->summary.manifest),
               output.string());
    return ExitStatus::success;
}

ExitStatus install_command(const Installation& installation, const std::filesystem::path& pack) {
    const Parsed<InstalledPack> done =
        install_pack(pack, installation.catalog, Folders::from_environment());
    print(done.diagnostics);
    if (!done.value) {
        return ExitStatus::failure;
    }
    fmt::print(stderr, "{}\n", describe(*done.value));
    fmt::print("{}\n", done.value->folder.string());
    return ExitStatus::success;
}

ExitStatus uninstall_command(const Installation& installation, const std::string& name) {
    const Library library(installation, Folders::from_environment());
    std::vector<std::filesystem::path> named;
    std::string all;
    for (const ListedPack& one : library.packs()) {
        const std::string own = one.pack ? one.pack->manifest.name : "";
        if (one.installed) {
            all += fmt::format("\n  {}  {}", one.folder.filename().string(), own);
        }
        if (one.installed &&
            (one.folder.filename() == name || (one.pack && lower_case(own) == lower_case(name)))) {
            named.push_back(one.folder);
        }
    }
    if (named.size() != 1) {
        fmt::print(stderr, "kladfall: {} installed pack is called {}{}{}\n",
                   named.empty() ? "no" : "more than one", in_quotes(name),
                   all.empty() ? "" : "; give the folder or the name of one of these:", all);
        return ExitStatus::failure;
    }
    const std::optional<Diagnostic> fault = remove_pack(named[0]);
    fmt::print(stderr, "{}\n",
               fault ? to_string(*fault) : "Removed it. Your medals and times in it are kept.");
    return fault ? ExitStatus::failure : ExitStatus::success;
}

} // namespace kladfall
