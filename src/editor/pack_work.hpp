#pragma once

#include "content/pack.hpp"

namespace kladfall {

/// A pack's pack.toml while it is being edited.
struct PackWork {
    /// A line of the order of play.
    struct Row {
        std::string text; ///< a level's file, from the pack's folder, or a chapter's name
        bool chapter = false;
        bool side = false; ///< of a level: it is a side room
    };

    explicit PackWork(const Pack& pack);

    /// Writes the pack.toml, unless the game could not read it. Gives the fault, if any.
    [[nodiscard]] std::optional<Diagnostic> save() const;
    /// Puts a level in the pack's folder last. False if it is listed already.
    bool list(const std::filesystem::path& level);
    /// Checks the pack and writes it as a zip beside its folder, whose name it gives.
    [[nodiscard]] Parsed<std::filesystem::path> export_zip(const Catalog& installed) const;

    std::filesystem::path folder;
    Manifest manifest; ///< whose chapters are not kept up to date: `rows` are
    std::vector<Row> rows;
    std::vector<std::filesystem::path> unlisted; ///< levels in its folder
};

/// Makes a folder with a pack.toml in `parent`, and gives its name.
[[nodiscard]] Parsed<std::filesystem::path> start_pack(const std::filesystem::path& parent,
                                                       const std::string& name);

} // namespace kladfall
