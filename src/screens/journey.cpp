#include "render/sheets.hpp"
#include "screens/medals.hpp"
#include "screens/places.hpp"
#include "screens/router.hpp"
#include <fmt/format.h>

namespace kladfall {
namespace {

constexpr Vec2 journey_size{640, 360};

/// The map of the campaign. A place opens its chapter, and the plate below it its sandbox.
class Journey : public Screen {
public:
    Journey(Ui& ui, Router& router, const Library& library, const Profile& profile,
            std::size_t place)
        : ui_(ui), router_(router), library_(library), profile_(profile), place_(place) {}

    void handle(const Gesture& gesture) override {
        const std::pair before{place_, on_sandbox_};
        const bool pointed = (gesture.points() || gesture.clicks()) && point_at(gesture.pointer);
        if (gesture.nav == Nav::back || (gesture.clicks() && back_.contains(gesture.pointer))) {
            ui_.play("menu_back");
            ui_.stack.pop();
            return;
        }
        if (gesture.nav == Nav::confirm || (pointed && gesture.clicks())) {
            enter();
            return;
        }
        if (gesture.nav == Nav::left || gesture.nav == Nav::right) {
            place_ = (place_ + (gesture.nav == Nav::left ? places.size() - 1 : 1)) % places.size();
            on_sandbox_ = false;
        } else if (gesture.nav) {
            on_sandbox_ = gesture.nav == Nav::down;
        }
        if (before != std::pair{place_, on_sandbox_}) {
            ui_.play("menu_move");
        }
    }

    void tick(bool /*covered*/) override { ++clock_; }

    void draw(const Canvas& canvas) override {
        const Page page = canvas.display.page();
        page.fill(page.area(), ink::night);
        map_ = page.fit_picture("story/journey.png", page.area());
        page.text("The way to the hoard", {map_.centre().x, map_.min.y + 34},
                  {32, ink::gold, Align::centre});
        for (std::size_t i = 0; i < places.size(); ++i) {
            draw_place(page, i);
        }
        const Prompts prompts = ui_.prompts();
        back_ = draw_key_row(page,
                             {{prompts.back(), "back"},
                              {prompts.confirm(), "open"},
                              {prompts.directions(Action::left), "choose"}},
                             {page.area().centre().x, page.area().max.y - 22})[0];
    }

    [[nodiscard]] std::string title() const override { return "The way to the hoard"; }

private:
    [[nodiscard]] std::span<const ListedLevel> levels_at(std::size_t place) const {
        const LevelGroup* chapter = chapter_at(places.at(place), library_);
        return chapter != nullptr ? chapter->levels : std::span<const ListedLevel>();
    }

    [[nodiscard]] int gold_wanted(std::size_t place) const {
        return std::max(gold_medals_for_a_sandbox - gold_medals_in(levels_at(place), profile_), 0);
    }

    [[nodiscard]] Vec2 on_page(std::size_t place, float below) const {
        return map_.min +
               (places.at(place).on_map + Vec2{0, below}) * (map_.size().x / journey_size.x);
    }

    [[nodiscard]] Rect name_plate(std::size_t place) const {
        return Rect::around(on_page(place, 52), {96, 26});
    }
    [[nodiscard]] Rect sandbox_plate(std::size_t place) const {
        return Rect::around(name_plate(place).centre() + Vec2{0, 44}, {96, 14});
    }

    /// True if it is on a place or its sandbox.
    bool point_at(Vec2 pointer) {
        for (std::size_t i = 0; i < places.size(); ++i) {
            const Rect place = name_plate(i).joined({on_page(i, -50), on_page(i, -50)});
            if (place.contains(pointer) || sandbox_plate(i).contains(pointer)) {
                place_ = i;
                on_sandbox_ = !place.contains(pointer);
                return true;
            }
        }
        return false;
    }

    void enter() const {
        const std::span<const ListedLevel> levels = levels_at(place_);
        if (levels.empty() || (on_sandbox_ && gold_wanted(place_) > 0)) {
            ui_.notices.announce(
                fmt::format("Find all the gold in {} more of this chapter's levels to open it",
                            gold_wanted(place_)));
            return;
        }
        ui_.play("menu_select");
        if (on_sandbox_) {
            router_.play_level(
                {.level = library_.installation().levels / places.at(place_).monument,
                 .as_sandbox = true});
        } else {
            const ListedLevel* next = first_unplayed(levels, profile_);
            router_.open_level_select(
                LevelGroup::Kind::chapter,
                std::filesystem::path((next != nullptr ? next : levels.data())->file));
        }
    }

    void draw_place(const Page& page, std::size_t place) const {
        const auto plate = [&](Rect box, bool lit) {
            page.fill(box.grown(2), lit ? ink::gold : ink::rim);
            page.fill(box, ink::night);
        };
        const bool chosen = place == place_;
        const Rect name = name_plate(place);
        const auto [won, all] = medal_count(levels_at(place), profile_);
        plate(name, chosen && !on_sandbox_);
        page.text(std::string(places.at(place).chapter), name.centre() - Vec2{0, 10},
                  {24, chosen ? ink::gold : ink::plain, Align::centre});
        page.text(fmt::format("{} of {} medals", won, all), name.centre() + Vec2{0, 14},
                  {16, ink::faint, Align::centre});

        const Rect sandbox = sandbox_plate(place);
        const int wanted = gold_wanted(place);
        plate(sandbox, chosen && on_sandbox_);
        page.picture(sheet::icon(sheet::Icon::gold), {sandbox.min.x + 14, sandbox.centre().y});
        page.text(wanted == 0
                      ? "Its sandbox"
                      : fmt::format("{}/{} for a sandbox", gold_medals_for_a_sandbox - wanted,
                                    gold_medals_for_a_sandbox),
                  sandbox.centre() + Vec2{10, 0},
                  {16, wanted == 0 ? ink::cool : ink::faint, Align::centre});
        if (chosen) {
            const int frame = clock_ / 8 % 8;
            page.picture(Sprite::cell("runner.png", frame % 4, 0),
                         {name.min.x + 16, name.min.y - 18});
            page.picture(Sprite::cell("gbot.png", frame, 0), {name.min.x + 44, name.min.y - 32});
        }
    }

    Ui& ui_;
    Router& router_;
    const Library& library_;
    const Profile& profile_;
    std::size_t place_;
    bool on_sandbox_ = false;
    std::uint8_t clock_ = 0;
    Rect map_{{}, design_size}; ///< where it was last drawn
    Rect back_;
};

} // namespace

void Router::open_journey(std::size_t place) {
    if (has_all_places(library_)) {
        ui_.stack.push(std::make_unique<Journey>(ui_, *this, library_, profile_, place));
    } else {
        open_level_select(LevelGroup::Kind::chapter);
    }
}

} // namespace kladfall
