#pragma once

#include "editor/document.hpp"
#include "screens/shell.hpp"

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

/// For an editor that is given no file: one of the player's own levels whose work was cut off, or
/// else a new one.
[[nodiscard]] std::filesystem::path level_to_work_on(const Shell& shell);

} // namespace kladfall
