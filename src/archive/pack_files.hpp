#pragma once

#include "base/diagnostic.hpp"

#include <filesystem>
#include <map>

namespace kladfall {

inline constexpr std::size_t max_pack_files = 2000;
inline constexpr std::size_t max_pack_bytes = std::size_t{128} << 20U;

/// A whole pack in memory: the bytes of each file, by its name from the pack's folder. The names
/// have `/` between their parts, and are safe to join to a folder on any system.
using PackFiles = std::map<std::string, std::string>;

/// Decides, name by name, what goes into a pack. Zips and folders both pass through it.
class PackGate {
public:
    /// `source` names the zip or the folder in messages.
    explicit PackGate(std::string source) : report_(std::move(source)) {}

    /// The name to keep a file under. Nothing for one that is left out or refused.
    [[nodiscard]] std::optional<std::string> admit(std::string name, std::uintmax_t size,
                                                   bool is_link);
    void refuse(std::string_view name, std::string_view why);
    [[nodiscard]] bool failed() const { return report_.failed(); }
    /// Drops the folders around the one that has the pack.toml.
    [[nodiscard]] Parsed<PackFiles> finish(PackFiles files);

    /// What systems and tools leave in folders, which is passed over without a word.
    [[nodiscard]] static bool is_litter(std::string_view part);

private:
    Report report_;
    std::map<std::string, bool> taken_; ///< in lower case; true for a folder
    std::size_t seen_ = 0;
    std::size_t admitted_ = 0;
    std::uintmax_t bytes_ = 0;
};

[[nodiscard]] Parsed<PackFiles> read_pack_folder(const std::filesystem::path& folder);
/// Whether it names a zip, a folder with a pack.toml, or that file.
[[nodiscard]] bool is_pack_path(const std::filesystem::path& path);
/// Any of those three.
[[nodiscard]] Parsed<PackFiles> read_pack(const std::filesystem::path& path);
/// Into a folder that is empty. Gives the first fault.
[[nodiscard]] std::optional<Diagnostic> write_pack_folder(const PackFiles& files,
                                                          const std::filesystem::path& folder);
/// Tells one version of a pack from another.
[[nodiscard]] std::uint64_t digest_of(const PackFiles& files);

} // namespace kladfall
