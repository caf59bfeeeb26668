// The pictures that open the campaign, part its chapters and end it.

#include "screens/medals.hpp"
#include "screens/menu_screen.hpp"
#include "screens/places.hpp"
#include "screens/router.hpp"
#include <fmt/format.h>

namespace kladfall {
namespace {

void open_page(Ui& ui, std::string title, const StoryPage& story, Menu::Content content) {
    content.heading = story.heading;
    content.paragraphs.emplace(content.paragraphs.begin(), story.text);
    content.width = 1000;
    content.figure = [picture = story.picture](const Page& page, Rect box) {
        page.fit_picture(picture, {box.min, box.max - Vec2{0, 10}});
    };
    open_menu(ui, std::move(title), [&ui, content]() mutable {
        content.figure_height = ui.metrics.size.y / ui_scale(ui.metrics.size) >= 700 ? 410.0F : 280;
        return content;
    });
}

} // namespace

void Router::show_opening(const std::filesystem::path& first_level, std::size_t page) {
    if (page == opening_pages.size() || !has_all_places(library_)) {
        play_level({first_level});
        return;
    }
    const auto turn = [this, first_level, page] {
        ui_.stack.pop();
        show_opening(first_level, page + 1);
    };
    const auto skip = [this, first_level] { play_level({first_level}); };
    open_page(ui_, std::string(opening_pages.at(page).heading), opening_pages.at(page),
              {.items = {{"Go on", turn}}, .cancel = skip});
}

void Router::show_farewell(std::size_t place) {
    const auto onward = [this, place] {
        ui_.stack.pop();
        open_journey(place + 1);
    };
    go_to_title();
    const StoryPage& story = places.at(place).farewell;
    open_page(ui_, std::string(story.heading), story,
              {.items = {{"Go on", onward}}, .cancel = onward});
}

void Router::show_ending() {
    const auto [won, all] = medal_count(library_.campaign(), profile_);
    const auto leave = [this] { ui_.stack.pop(); };
    go_to_title();
    open_page(ui_, "The end", places.back().farewell,
              {.paragraphs = {fmt::format("You hold {} of the {} medals. Thank you for playing.",
                                          won, all)},
               .items = {{"Main menu", leave}},
               .cancel = leave});
}

} // namespace kladfall
