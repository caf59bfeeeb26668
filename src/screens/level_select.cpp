#include "render/sheets.hpp"
#include "screens/level_pictures.hpp"
#include "screens/medals.hpp"
#include "screens/router.hpp"
#include "ui/hud.hpp"
#include "ui/key_help.hpp"
#include <algorithm>
#include <fmt/format.h>

namespace kladfall {
namespace {

/// The groups in a column at the left, and the levels of one of them as a grid of cards.
class LevelSelect : public Screen {
public:
    LevelSelect(Ui& ui, const Library& library, const Profile& profile, LevelGroup::Kind kind,
                const std::filesystem::path& selected, OnLevel pick, OnLevel edit)
        : ui_(ui), library_(library), profile_(profile), pick_(std::move(pick)),
          edit_(std::move(edit)) {
        const ListedLevel* wanted = library_.find(selected);
        for (int i = static_cast<int>(groups().size()) - 1; i >= 0; --i) {
            group_ = groups()[i].kind == kind ? i : group_;
        }
        for (int i = 0; i < std::ssize(groups()); ++i) {
            for (int k = 0; k < std::ssize(groups()[i].levels); ++k) {
                if (&groups()[i].levels[k] == wanted) {
                    group_ = i;
                    level_ = k;
                }
            }
        }
        on_groups_ = count() == 0;
    }

    void handle(const Gesture& gesture) override {
        const std::tuple before{group_, level_, on_groups_};
        if (gesture.nav == Nav::back || (gesture.clicks() && back_.contains(gesture.pointer))) {
            ui_.play("menu_back");
            ui_.stack.pop();
            return;
        }
        if ((gesture.presses(Control::key(SDL_SCANCODE_F2)) ||
             (gesture.clicks() && edit_button_.contains(gesture.pointer))) &&
            count() > 0) {
            edit_(std::filesystem::path(groups()[group_].levels[level_].file));
            return;
        }
        const bool on_card = (gesture.points() || gesture.clicks()) && point_at(gesture);
        if ((on_card && gesture.clicks()) || (gesture.nav == Nav::confirm && !on_groups_)) {
            ui_.play("menu_select");
            pick_(std::filesystem::path(groups()[group_].levels[level_].file));
            return;
        }
        if (gesture.wheel() != 0 && gesture.pointer.x < layout().cards.min.x) {
            choose_group(
                std::clamp(group_ - gesture.wheel(), 0, static_cast<int>(groups().size()) - 1));
            on_groups_ = true;
        } else if (gesture.wheel() != 0 && count() > 0) {
            level_ = std::clamp(level_ - gesture.wheel() * layout().columns, 0, count() - 1);
        } else if (gesture.nav) {
            on_groups_ ? steer_groups(*gesture.nav) : steer_cards(*gesture.nav);
        }
        if (before != std::tuple{group_, level_, on_groups_}) {
            ui_.play("menu_move");
        }
    }

    void draw(const Canvas& canvas) override {
        const Page page = canvas.display.page();
        const Layout grid = layout();
        page.fill(page.area(), ink::night.faded(0.9F));
        draw_heading(page, grid.cards);
        const int shown = groups_shown();
        first_group_ = std::clamp(first_group_, group_ - shown + 1, group_);
        for (int i = first_group_; i < first_group_ + shown; ++i) {
            draw_group(page, i);
        }
        if (const int all = static_cast<int>(groups().size()); all > shown) {
            page.scroll_bar({{6, grid.cards.min.y}, {10, grid.cards.max.y}}, first_group_, shown,
                            all);
        }
        const int row = level_ / grid.columns;
        first_row_ = std::clamp(first_row_, row - grid.rows + 1, row);
        for (int i = first_row_ * grid.columns;
             i < std::min(count(), (first_row_ + grid.rows) * grid.columns); ++i) {
            draw_card(canvas.display, i);
        }
        if (const int rows = (count() + grid.columns - 1) / grid.columns; rows > grid.rows) {
            page.scroll_bar({{grid.cards.max.x + 4, grid.cards.min.y}, grid.cards.max + Vec2{8, 0}},
                            first_row_, grid.rows, rows);
        }
        if (count() == 0) {
            Vec2 at = grid.cards.min + Vec2{6, 30};
            for (const std::string& line :
                 wrap("The level files that you put in this folder show up here:\n" +
                          profile_.folders().levels().string(),
                      page.columns(grid.cards.size().x - 12, 20))) {
                page.text(line, at, {20});
                at.y += 28;
            }
        }
        const Prompts prompts = ui_.prompts();
        std::vector<KeyHelp> keys{{prompts.back(), "back"},
                                  {prompts.confirm(), on_groups_ ? "open" : "play"},
                                  {prompts.directions(Action::left), "choose"}};
        if (groups()[group_].kind == LevelGroup::Kind::own && count() > 0) {
            keys.push_back({"F2", "edit"});
        }
        const std::vector<Rect> boxes =
            draw_key_row(page, keys, {page.area().centre().x, page.area().max.y - 22});
        back_ = boxes[0];
        edit_button_ = boxes.size() > 3 ? boxes[3] : Rect{};
    }

    [[nodiscard]] std::string title() const override { return groups()[group_].title; }

private:
    struct Layout {
        Rect cards;
        int columns = 1;
        int rows = 1;
        Vec2 pitch;
    };
    static constexpr float caption_height = 56;

    [[nodiscard]] const std::vector<LevelGroup>& groups() const { return library_.groups(); }
    [[nodiscard]] int count() const { return static_cast<int>(groups()[group_].levels.size()); }

    [[nodiscard]] Layout layout() const {
        const Vec2 page = ui_.metrics.size / ui_scale(ui_.metrics.size);
        const Rect cards{{264, 72}, page - Vec2{20, 48}};
        const int columns = std::max(static_cast<int>(cards.size().x / 240), 3);
        const float width = std::floor(cards.size().x / static_cast<float>(columns));
        const float height = std::floor((width - 20) * Thumbnails::size.y / Thumbnails::size.x) +
                             caption_height + 20;
        return {cards,
                columns,
                std::max(static_cast<int>(cards.size().y / height), 1),
                {width, height}};
    }

    [[nodiscard]] int groups_shown() const {
        return std::min(static_cast<int>(groups().size()),
                        std::max(static_cast<int>(layout().cards.size().y / 48), 1));
    }

    [[nodiscard]] Rect group_box(int index) const {
        const float pitch =
            std::min(layout().cards.size().y / static_cast<float>(groups_shown()), 56.0F);
        return Rect::sized({16, 78 + pitch * static_cast<float>(index - first_group_)},
                           {236, pitch - 4});
    }

    [[nodiscard]] Rect card_box(int index) const {
        const Layout grid = layout();
        const Vec2 place = Pixels{index % grid.columns, index / grid.columns - first_row_}.vec();
        return Rect::sized(grid.cards.min + Vec2{place.x * grid.pitch.x, place.y * grid.pitch.y},
                           grid.pitch)
            .grown(-6);
    }

    void choose_group(int index) {
        group_ = index;
        level_ = first_row_ = 0;
    }

    /// True if the pointer is on a card.
    bool point_at(const Gesture& gesture) {
        for (int i = first_group_; i < first_group_ + groups_shown() && gesture.clicks(); ++i) {
            if (group_box(i).contains(gesture.pointer)) {
                choose_group(i);
                on_groups_ = true;
            }
        }
        const Layout grid = layout();
        for (int i = first_row_ * grid.columns;
             i < std::min(count(), (first_row_ + grid.rows) * grid.columns); ++i) {
            if (card_box(i).contains(gesture.pointer)) {
                level_ = i;
                on_groups_ = false;
                return true;
            }
        }
        return false;
    }

    void steer_groups(Nav nav) {
        const int all = static_cast<int>(groups().size());
        if (nav == Nav::up || nav == Nav::down) {
            choose_group((group_ + (nav == Nav::up ? all - 1 : 1)) % all);
        } else if (nav != Nav::left) {
            on_groups_ = count() == 0;
        }
    }

    void steer_cards(Nav nav) {
        const int columns = layout().columns;
        if (nav == Nav::left && level_ % columns == 0) {
            on_groups_ = true;
        } else if (nav == Nav::left || nav == Nav::right) {
            level_ = std::min(level_ + (nav == Nav::left ? -1 : 1), count() - 1);
        } else if (nav == Nav::up && level_ >= columns) {
            level_ -= columns;
        } else if (nav == Nav::down && level_ / columns < (count() - 1) / columns) {
            level_ = std::min(level_ + columns, count() - 1);
        }
    }

    void draw_heading(const Page& page, Rect cards) const {
        const LevelGroup& group = groups()[group_];
        const float left = cards.min.x + 6;
        page.text(shortened(group.title, page.columns(cards.size().x, 32)),
                  {left, group.pack ? 28.0F : 38}, {32, ink::gold});
        if (group.pack) {
            page.text(shortened("From the pack " + credit_of(group.pack->manifest),
                                page.columns(cards.size().x, 16)),
                      {left, 58}, {16, ink::faint});
        }
    }

    void draw_group(const Page& page, int index) const {
        const LevelGroup& group = groups()[index];
        const Rect box = group_box(index);
        if (index == group_) {
            page.fill(box, ink::rim.faded(on_groups_ ? 0.7F : 0.3F));
            page.picture(sheet::icon(sheet::Icon::arrow), {box.min.x + 14, box.centre().y},
                         {Colour{}.faded(on_groups_ ? 1 : 0.3F)});
        }
        const auto [won, all] = medal_count(group.levels, profile_);
        const float shift = all > 0 ? 9 : 0;
        page.text(shortened(group.title, page.columns(box.size().x - 34, 20)),
                  {box.min.x + 30, box.centre().y - shift},
                  {20, index == group_ ? ink::gold : ink::plain});
        // A pack's chapter says whose it is.
        const bool chapter = group.pack && group.title != group.pack->manifest.name;
        if (all > 0) {
            page.text(shortened(chapter
                                    ? fmt::format("{}/{} {}", won, all, group.pack->manifest.name)
                                    : fmt::format("{} of {} medals", won, all),
                                page.columns(box.size().x - 34, 16)),
                      {box.min.x + 30, box.centre().y + 11}, {16, ink::faint});
        }
    }

    void draw_card(Display& display, int index) const {
        const Page page = display.page();
        const ListedLevel& level = groups()[group_].levels[index];
        const Rect box = card_box(index);
        const bool selected = index == level_ && !on_groups_;
        page.fill(box, selected ? ink::gold : ink::rim.dimmed(0.7F));
        page.fill(box.grown(selected ? -3 : -1), ink::night);
        const Rect picture{box.min + Vec2{4, 4}, box.max - Vec2{4, caption_height + 4}};

        if (level.faulty) {
            page.text("has faults", picture.centre(), {20, ink::alarm, Align::centre});
        } else if (SDL_Texture* texture =
                       thumbnail_of(level, library_.installation().catalog, display.thumbnails())) {
            Pixels size;
            SDL_QueryTexture(texture, nullptr, nullptr, &size.x, &size.y);
            page.painter.copy(*texture, {0, 0, size.x, size.y},
                              {picture.min * page.scale, picture.max * page.scale});
        }
        if (level.side_room) {
            const Rect strip = Rect::sized(picture.min, {88, 20});
            page.fill(strip, ink::night.faded(0.85F));
            page.text("side room", strip.centre(), {16, ink::cool, Align::centre});
        }
        page.text(shortened(level.title, page.columns(box.size().x - 20, 20)),
                  {box.min.x + 10, picture.max.y + 17}, {20, selected ? ink::gold : ink::plain});
        if (!level.sandbox && !level.faulty) {
            draw_record(page, box, level);
        }
    }

    /// Or that of an earlier version, with its medals faded, until this one has been finished.
    void draw_record(const Page& page, Rect box, const ListedLevel& level) const {
        const LevelProgress own = profile_.progress_in(level.identity.play);
        const PlayRecord* earlier = own.best ? nullptr : profile_.earlier_record(level.identity);
        const std::optional<Tick> best = earlier != nullptr ? earlier->progress.best : own.best;
        const std::string untimed = own.skipped ? "skipped" : "";
        page.text(best ? stopwatch_text(*best) : untimed, {box.min.x + 10, box.max.y - 17},
                  {16, ink::faint});
        const bool faded = earlier != nullptr && !own.medals.finished;
        draw_medal_row(page, box.max - Vec2{8, 17}, faded ? earlier->progress.medals : own.medals,
                       level.par.has_value(), faded ? 0.45F : 1);
        if (earlier != nullptr) {
            const Rect strip{{box.min.x + 4, box.max.y - caption_height - 26},
                             box.max - Vec2{4, caption_height + 4}};
            page.fill(strip, ink::night.faded(0.8F));
            page.text("record: earlier version", strip.centre(), {16, ink::cool, Align::centre});
        }
    }

    Ui& ui_;
    const Library& library_;
    const Profile& profile_;
    OnLevel pick_;
    OnLevel edit_;
    int group_ = 0;
    int level_ = 0;
    int first_row_ = 0;
    int first_group_ = 0;
    bool on_groups_ = false;
    Rect back_;
    Rect edit_button_;
};

} // namespace

void Router::open_level_select(LevelGroup::Kind kind, const std::filesystem::path& selected,
                               OnLevel pick) {
    if (!pick) {
        pick = [this](const std::filesystem::path& file) { play_level({file}); };
    }
    library_.refresh();
    ui_.stack.push(std::make_unique<LevelSelect>(ui_, library_, profile_, kind, selected,
                                                 std::move(pick), edit));
}

} // namespace kladfall
