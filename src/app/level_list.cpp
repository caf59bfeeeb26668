#include "app/level_list.hpp"

#include "content/level_reader.hpp"

namespace kladfall {

std::vector<ListedLevel> list_levels(const Installation& installation) {
    std::vector<ListedLevel> levels;
    for (const std::filesystem::path& file : level_files(installation.levels)) {
        const Level level = load_level(file, installation.catalog).value.value_or(Level{});
        levels.push_back({file, level.title.empty() ? file.stem().string() : level.title,
                          level.mode == Mode::sandbox});
    }
    std::ranges::stable_partition(levels, [](const ListedLevel& level) { return !level.sandbox; });
    return levels;
}

} // namespace kladfall
