#include "app/level_list.hpp"

#include "content/level_reader.hpp"

namespace kladfall {

std::vector<ListedLevel> list_levels(const Installation& installation) {
    std::vector<ListedLevel> levels;
    std::vector<std::filesystem::path> files = level_files(installation.levels);
    // Without their endings, so that a name comes before the longer ones that start with it.
    std::ranges::sort(files, {},
                      [](std::filesystem::path file) { return file.replace_extension(); });
    for (const std::filesystem::path& file : files) {
        const Level level = load_level(file, installation.catalog).value.value_or(Level{});
        levels.push_back({file, level.title.empty() ? file.stem().string() : level.title,
                          level.mode == Mode::sandbox});
    }
    std::ranges::stable_partition(levels, [](const ListedLevel& level) { return !level.sandbox; });
    return levels;
}

} // namespace kladfall
