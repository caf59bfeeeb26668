#include "screens/places.hpp"

#include <algorithm>

namespace kladfall {

const LevelGroup* chapter_at(const Place& place, const Library& library) {
    const auto found = std::ranges::find_if(library.groups(), [&](const LevelGroup& group) {
        return group.kind == LevelGroup::Kind::chapter && group.title == place.chapter;
    });
    return found != library.groups().end() ? &*found : nullptr;
}

std::optional<std::size_t> place_of(const std::filesystem::path& level, const Library& library) {
    const ListedLevel* listed = library.find(level);
    for (std::size_t i = 0; listed != nullptr && i < places.size(); ++i) {
        if (const LevelGroup* chapter = chapter_at(places.at(i), library);
            chapter != nullptr &&
            std::ranges::count(chapter->levels, listed->file, &ListedLevel::file) > 0) {
            return i;
        }
    }
    return std::nullopt;
}

bool has_all_places(const Library& library) {
    return std::ranges::all_of(
        places, [&](const Place& place) { return chapter_at(place, library) != nullptr; });
}

int gold_medals_in(std::span<const ListedLevel> levels, const Profile& profile) {
    return static_cast<int>(std::ranges::count_if(levels, [&](const ListedLevel& level) {
        return profile.progress_in(level.identity.play).medals.all_gold;
    }));
}

const ListedLevel* first_unplayed(std::span<const ListedLevel> levels, const Profile& profile) {
    const auto found = std::ranges::find_if(levels, [&](const ListedLevel& level) {
        const LevelProgress progress = profile.progress_in(level.identity.play);
        return !level.side_room && !progress.medals.finished && !progress.skipped;
    });
    return found != levels.end() ? &*found : nullptr;
}

} // namespace kladfall
