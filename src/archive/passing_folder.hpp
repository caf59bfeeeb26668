#pragma once

#include "base/diagnostic.hpp"

#include <filesystem>

namespace kladfall {

/// A new folder with a hidden name, which is removed with all that is in it.
class PassingFolder {
public:
    /// If it cannot be made, what is written into it fails, and says why.
    explicit PassingFolder(
        const std::filesystem::path& parent = std::filesystem::temp_directory_path());
    PassingFolder(const PassingFolder&) = delete;
    PassingFolder(PassingFolder&&) = delete;
    PassingFolder& operator=(const PassingFolder&) = delete;
    PassingFolder& operator=(PassingFolder&&) = delete;
    ~PassingFolder();

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    /// Text that speaks of files in this folder, as if they lay in `source`.
    [[nodiscard]] std::string as_if_in(const std::string& source, std::string text) const;
    [[nodiscard]] Diagnostic as_if_in(const std::string& source, Diagnostic diagnostic) const;

    /// Removes those that a crash has left in a folder, once they are a day old.
    static void sweep(const std::filesystem::path& parent);

private:
    std::filesystem::path path_;
};

} // namespace kladfall
