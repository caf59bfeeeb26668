#include "editor/browser.hpp"

#include "base/text.hpp"
#include "content/draft.hpp"
#include "tiled/tiled.hpp"
#include <algorithm>

namespace kladfall {

namespace fs = std::filesystem;

Browser::Browser(const fs::path& shown, Seeking kind) : seeking(kind) {
    std::error_code fault;
    folder = weakly_canonical(absolute(shown / ".", fault), fault);
    folder = folder.has_filename() ? folder : folder.parent_path();
    for (fs::directory_iterator next(folder, fault); !fault && next != end(next);
         next.increment(fault)) {
        const fs::path& path = next->path();
        std::error_code ignored;
        const bool is_folder = next->is_directory(ignored);
        const bool sought = kind == Seeking::picture
                                ? lower_case(path.extension().string()) == ".png"
                                : is_level_file(path) && format_of(path) == LevelFormat::toml;
        if ((is_folder || (sought && next->is_regular_file(ignored))) &&
            !path.filename().string().starts_with('.')) {
            items.push_back({path, on_one_line(path.filename().string()), "", is_folder});
        }
    }
    std::ranges::sort(items, {},
                      [](const Item& item) { return std::pair(!item.is_folder, item.path); });
    items.resize(std::min(items.size(), most_items));
    for (Item& item : items) {
        if (kind == Seeking::level && !item.is_folder) {
            const std::string text = read_text_file(item.path).value.value_or("");
            item.label = on_one_line(draft_of(text).top.get("title", item.label));
            item.edition = edition_of(text);
        }
    }
}

} // namespace kladfall
