#pragma once

#include "screens/shell.hpp"
#include <map>

namespace kladfall {

/// Watches the level in play, the data files and the images, and brings the game up to date when
/// one is saved. It looks at their times and sizes, so it sees any way of saving.
class Reloader {
public:
    /// `files` is the installation that the shell was given.
    Reloader(Shell& shell, Installation& files);

    /// A few times a second. True if an image or the data has changed, so that the display must be
    /// made anew.
    bool poll();

private:
    using Stamp = std::pair<std::filesystem::file_time_type, std::uintmax_t>;
    using Stamps = std::map<std::filesystem::path, Stamp>;

    static Stamp stamp_of(const std::filesystem::path& file);
    static Stamps stamps_under(const std::filesystem::path& folder);
    void reload(bool whole_catalog);
    void reload_decals();
    bool pictures_changed();
    /// Those of the watched level's pack: its manifest and data, or its images.
    bool pack_changed(const std::filesystem::path& level, bool images);
    [[nodiscard]] DecalStyles with_unsaved(const DecalStyles& stored) const;

    Shell& shell_;
    Installation& files_;
    Stamps data_;
    Stamps images_;
    std::array<std::pair<std::filesystem::path, Stamps>, 2> pack_; ///< its data, and its images
    Stamps pictures_;           ///< that levels have shown on their blocks
    DecalStyles stored_decals_; ///< as their file last had them
    std::pair<std::filesystem::path, Stamp> level_;
    bool data_pending_ = false; ///< they have changed, and could not be taken yet
};

} // namespace kladfall
