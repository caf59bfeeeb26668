#pragma once

#include "profile/folders.hpp"
#include "run/installation.hpp"

namespace kladfall {

struct ListedLevel {
    std::filesystem::path file;
    std::string key;   ///< under which progress in it is kept
    std::string title; ///< the file's name, if it has none or cannot be read
    std::string edition;
    std::string chapter;
    std::optional<Tick> par;
    bool sandbox = false;
    bool faulty = false;
    std::size_t players = 1;
};

struct LevelGroup {
    enum class Kind : std::uint8_t { chapter, two_players, sandbox, own };

    Kind kind = Kind::chapter;
    std::string title;
    std::vector<ListedLevel> levels;
};

/// The levels that the menus offer: the chapters, then the sandboxes, then the player's own.
class Library {
public:
    /// `installation` must outlive it.
    Library(const Installation& installation, const Folders& folders);
    /// Reads the level folders again.
    void refresh() { *this = Library(*installation_, folders_); }
    [[nodiscard]] const Installation& installation() const { return *installation_; }

    [[nodiscard]] const Folders& folders() const { return folders_; }
    [[nodiscard]] const std::vector<LevelGroup>& groups() const { return groups_; }
    /// The levels of all the chapters, in order.
    [[nodiscard]] std::vector<ListedLevel> campaign() const;

    /// These give null if there is none.
    [[nodiscard]] const ListedLevel* find(const std::filesystem::path& file) const;
    [[nodiscard]] const ListedLevel* find_edition(const std::string& edition) const;
    /// The next level, across groups of the same kind. The sandboxes wrap round.
    [[nodiscard]] const ListedLevel* after(const std::filesystem::path& file) const;

    /// For any level file, listed or not.
    [[nodiscard]] std::string key_of(const std::filesystem::path& file) const;

private:
    const Installation* installation_;
    Folders folders_;
    std::vector<LevelGroup> groups_;
};

} // namespace kladfall
