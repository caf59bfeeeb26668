#include "ui/toolbar.hpp"

#include "base/scan.hpp"
#include "base/text.hpp"
#include "render/sheets.hpp"
#include "ui/key_help.hpp"

#include <fmt/format.h>

namespace kladfall {

namespace {

using Action = Toybox::Action;

struct Button {
    Toybox::Choice choice;
    Rect box;
};

std::vector<Button> lay_out(const Catalog& catalog, Rect area) {
    std::vector<Button> buttons{{{Action::gbot}}};
    for (std::size_t i = 0; i < catalog.materials.entries.size(); ++i) {
        buttons.push_back({{Action::material, static_cast<MaterialId>(i)}});
    }
    for (const Action action :
         {Action::blast, Action::spray, Action::next_shape, Action::smaller, Action::larger,
          Action::turn_right, Action::slow, Action::reset, Action::next_scene}) {
        buttons.push_back({{action}});
    }
    constexpr float gap = 16;
    const auto count = static_cast<float>(buttons.size());
    const float pitch = std::min(std::floor((area.size().x - 3 * gap) / count), 48.0F);
    float x = std::round(area.centre().x - (count * pitch + 2 * gap) / 2);
    for (Button& button : buttons) {
        x += button.choice.action == Action::next_shape || button.choice.action == Action::slow
                 ? gap
                 : 0;
        button.box = {{x + 1, area.max.y - Toolbar::height + 4}, {x + pitch - 1, area.max.y - 2}};
        x += pitch;
    }
    return buttons;
}

KeyHelp help_for(Toybox::Choice choice, const Toybox& toybox, const Catalog& catalog) {
    const std::optional<SDL_Scancode> key = Toybox::key_for(choice);
    const std::string label = key ? key_labels({*key}) : "Click";
    switch (choice.action) {
    case Action::gbot: return {label, "fly GBot by dragging"};
    case Action::material:
        return {label, fmt::format("place {}", catalog.materials[choice.material].name)};
    case Action::blast: return {label, "set off a blast"};
    case Action::spray: return {label, "spray decals"};
    case Action::next_shape:
        return {label, toybox.tool() == Toybox::Tool::spray ? "next decal" : "next shape"};
    case Action::smaller: return {"Wheel", fmt::format("smaller than {} px", toybox.size())};
    case Action::larger: return {"Wheel", fmt::format("larger than {} px", toybox.size())};
    case Action::slow: return {label, "slow motion"};
    case Action::reset: return {label, "reset the scene"};
    case Action::next_scene: return {label, "next scene"};
    default: return {key_labels({SDL_SCANCODE_Q, SDL_SCANCODE_E}), "turn"};
    }
}

std::vector<KeyHelp> help_in_hand(const Toybox& toybox, const Catalog& catalog) {
    const KeyHelp size{"Wheel", fmt::format("{} px", toybox.size())};
    if (const std::optional<order::Place> place = toybox.placing({})) {
        const KeyHelp turn{help_for({Action::turn_right}, toybox, catalog).keys,
                           fmt::format("{}°", place->angle)};
        const KeyHelp click{"Click", fmt::format("place {}", place->material)};
        if (catalog.materials[catalog.materials.find(place->material).value_or(MaterialId{})]
                .prop) {
            return {click, turn};
        }
        return {click, {"Tab", std::string(name_of(place->shape, shape_names))}, size, turn};
    }
    if (toybox.tool() == Toybox::Tool::spray && !catalog.decals.materials.entries.empty()) {
        return {{"Click", "spray"}, {"Tab", catalog.decals.materials[toybox.paint()].name}, size};
    }
    return toybox.tool() == Toybox::Tool::blast ? std::vector<KeyHelp>{{"Click", "blast"}}
                                                : std::vector<KeyHelp>{};
}

void draw_shape(const Page& page, const Toybox& toybox, Vec2 centre) {
    const Vec2 extent = extent_of(toybox.shape(), 1);
    const Vec2 size = extent * (24 / std::max(extent.x, extent.y));
    const Polygon outline = transformed(transformed(outline_of(toybox.shape(), size), {size / -2}),
                                        {centre, radians(static_cast<float>(toybox.angle()))});
    const Scan scan{rounded(centre) - Vec2{18, 18}, 1, 36, 36};
    scan.for_each_run(outline, [&](int row, int first, int end) {
        page.fill(
            {scan.corner + Pixels{first, row}.vec(), scan.corner + Pixels{end, row + 1}.vec()},
            ink::plain);
    });
}

Sprite picture_of(Toybox::Choice choice, const Catalog& catalog, Images& images) {
    using sheet::ToolIcon;
    switch (choice.action) {
    case Action::gbot: return Sprite::cell("gbot.png", 0, 0);
    case Action::blast: return sheet::icon(ToolIcon::blast);
    case Action::spray: return sheet::icon(ToolIcon::spray);
    case Action::smaller: return sheet::icon(ToolIcon::smaller);
    case Action::larger: return sheet::icon(ToolIcon::larger);
    case Action::turn_right: return sheet::icon(ToolIcon::turn);
    case Action::slow: return sheet::icon(ToolIcon::slow);
    case Action::reset: return sheet::icon(ToolIcon::reset);
    case Action::next_scene: return sheet::icon(ToolIcon::scenes);
    default: break;
    }
    const Material& material = catalog.materials[choice.material];
    const int middle = images.raster(material.texture).height / 2;
    return {material.texture,
            material.prop ? Box{middle - 22, middle - 16, 44, 32} : sheet::block_face(tile_px)};
}

} // namespace

std::optional<Toybox::Choice> Toolbar::choice_at(Vec2 point) const {
    for (const Button& button : lay_out(catalog, page_area)) {
        if (button.box.grown(1).contains(point)) {
            return button.choice;
        }
    }
    return std::nullopt;
}

void Toolbar::draw(const Page& page, const Toybox& toybox, Vec2 pointer) const {
    const Rect bar{{0, page_area.max.y - height}, page_area.max};
    page.fill(bar, ink::night);
    page.fill({bar.min, {bar.max.x, bar.min.y + 2}}, ink::rim);
    const std::optional<Toybox::Choice> hovered = choice_at(pointer);
    for (const auto& [choice, box] : lay_out(catalog, page_area)) {
        const bool chosen = toybox.is_chosen(choice);
        page.fill(box, chosen ? ink::gold : ink::rim.dimmed(choice == hovered ? 1 : 0.4F));
        if (chosen) {
            page.fill(box.grown(-2), ink::rim);
        }
        if (choice.action == Action::next_shape) {
            draw_shape(page, toybox, box.centre());
        } else {
            const Sprite picture = picture_of(choice, catalog, page.painter.images);
            page.painter.stretch(picture, Rect::around(box.centre() * page.scale,
                                                       picture.size() * (page.scale / 2)));
        }
    }
    const std::vector<KeyHelp> help =
        hovered ? std::vector{help_for(*hovered, toybox, catalog)} : help_in_hand(toybox, catalog);
    if (!help.empty()) {
        const Vec2 centre{bar.centre().x, bar.min.y - 14};
        page.fill(Rect::around(centre, {key_row_width(page, help) / 2 + 10, 14}),
                  ink::night.faded(0.85F));
        draw_key_row(page, help, centre);
    }
}

} // namespace kladfall
