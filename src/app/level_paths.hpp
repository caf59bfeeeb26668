#pragma once

#include "archive/passing_folder.hpp"
#include "content/pack.hpp"

namespace kladfall {

/// What one PATH of `check` or `test` stands for: a level, a folder, a pack.toml, or a pack's zip.
/// A zip is unpacked for as long as this lives.
class LevelPath {
public:
    explicit LevelPath(const std::filesystem::path& given);

    /// Why it stands for nothing, and what was left out of a zip.
    [[nodiscard]] const std::vector<Diagnostic>& diagnostics() const { return diagnostics_; }
    [[nodiscard]] const std::vector<std::filesystem::path>& levels() const { return levels_; }
    /// The folder to look through, or empty for one level.
    [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }
    /// Names the files in a zip as the user would.
    [[nodiscard]] std::string shown(std::string text) const;
    [[nodiscard]] Diagnostic shown(Diagnostic diagnostic) const;

private:
    std::string given_;
    std::optional<PassingFolder> unpacked_;
    std::filesystem::path folder_;
    std::vector<std::filesystem::path> levels_;
    std::vector<Diagnostic> diagnostics_;
};

} // namespace kladfall
