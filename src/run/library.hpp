#pragma once

#include "profile/folders.hpp"
#include "profile/progress.hpp"
#include "run/installation.hpp"

namespace kladfall {

struct ListedLevel {
    std::filesystem::path file;
    SharedPack pack;
    LevelIdentity identity;
    std::string title;   ///< the file's name, if it has none or cannot be read
    std::string edition; ///< changes with its text
    std::string chapter;
    std::optional<Tick> par;
    bool sandbox = false;
    bool faulty = false;
    std::size_t players = 1;
    bool side_room = false;
};

struct LevelGroup {
    enum class Kind : std::uint8_t { chapter, two_players, sandbox, own, pack };

    Kind kind = Kind::chapter;
    std::string title;
    std::vector<ListedLevel> levels;
    SharedPack pack; ///< of which it is a chapter, or all; null for the game's and the player's own
};

struct ListedPack {
    std::filesystem::path folder;
    SharedPack pack; ///< null if it cannot be read
    std::vector<Diagnostic> diagnostics;
    bool installed = false; ///< else it is a designer's folder, which the game never removes
};

/// The levels that the menus offer: the game's, then the player's own, then those of each pack.
class Library {
public:
    /// `installation` must outlive it.
    Library(const Installation& installation, Folders folders);

    /// Reads the level folders again.
    void refresh();
    /// From now on it also lists the pack that this level lies in, wherever that is.
    void include_pack_of(const std::filesystem::path& level);

    [[nodiscard]] const Installation& installation() const { return *installation_; }
    [[nodiscard]] const Folders& folders() const { return folders_; }
    [[nodiscard]] const std::vector<LevelGroup>& groups() const { return groups_; }
    [[nodiscard]] const std::vector<ListedPack>& packs() const { return packs_; }
    /// The player's levels that no pack lists.
    [[nodiscard]] const std::vector<ListedLevel>& own_levels() const;
    /// The game's chapters without their side rooms, in order.
    [[nodiscard]] std::vector<ListedLevel> main_path() const;
    /// The same, with them.
    [[nodiscard]] std::vector<ListedLevel> campaign() const;
    [[nodiscard]] std::vector<ListedLevel> levels_of(const SharedPack& pack) const;

    /// These give null if there is none.
    [[nodiscard]] const ListedLevel* find(const std::filesystem::path& file) const;
    [[nodiscard]] const ListedLevel* find_play(const std::string& play) const;
    [[nodiscard]] const ListedLevel* find_key(const std::string& key) const;
    /// The next level of the main path, across the chapters of the game or of a pack.
    /// After a side room comes its chapter's next one.
    /// The sandboxes wrap round.
    [[nodiscard]] const ListedLevel* after(const std::filesystem::path& file) const;
    /// For any level file, listed or not.
    [[nodiscard]] std::string key_of(const std::filesystem::path& file) const;

private:
    void list_the_games_own();
    /// Adds the folders of the packs that it finds among them to `packs`.
    void list_the_players_own(std::vector<std::filesystem::path>& packs);
    void list_pack(const std::filesystem::path& folder, bool installed);
    [[nodiscard]] bool lists_pack(const std::filesystem::path& folder) const;
    template <typename Test>
    [[nodiscard]] const ListedLevel* find_if(Test test) const;

    const Installation* installation_;
    Folders folders_;
    std::vector<std::filesystem::path> included_;
    std::vector<LevelGroup> groups_;
    std::vector<ListedPack> packs_;
};

} // namespace kladfall
