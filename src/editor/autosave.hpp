#pragma once

#include "editor/document.hpp"
#include "run/library.hpp"

namespace kladfall {

/// The copy of a level's unsaved work that outlasts a crash. It is a level file, whose first line
/// is a comment that names the edition from which the work started.
class Autosave {
public:
    struct Work {
        Draft draft;
        std::string basis;
    };

    Autosave(const Folders& folders, const std::filesystem::path& level);

    [[nodiscard]] std::optional<Work> read() const;
    /// Gives the fault, if any.
    [[nodiscard]] std::optional<Diagnostic> write(const Document& document) const;
    void drop() const;

private:
    std::filesystem::path file_;
};

/// What the editor opens in a folder: a new level, under a name that stands in until it is saved.
[[nodiscard]] std::filesystem::path new_level_in(const std::filesystem::path& folder);
/// What the editor opens without a file name: an own level with an autosave, or else a new one.
[[nodiscard]] std::filesystem::path level_to_work_on(const Library& library);

} // namespace kladfall
