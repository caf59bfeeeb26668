#include "ui/toolbar.hpp"

#include "base/scan.hpp"
#include "base/text.hpp"
#include "render/sheets.hpp"
#include "ui/key_help.hpp"

#include <fmt/format.h>

namespace kladfall {

namespace {

using Command = SandboxTools::Command;

struct Button {
    SandboxTools::Choice choice;
    Rect box;
};

std::vector<Button> lay_out(const Catalog& catalog, Rect area) {
    std::vector<Button> buttons{{{Command::gbot}}};
    for (std::size_t i = 0; i < catalog.materials.entries.size(); ++i) {
        buttons.push_back({{Command::material, static_cast<MaterialId>(i)}});
    }
    for (const Command action :
         {Command::blast, Command::spray, Command::bond, Command::pin, Command::rope,
          Command::next_shape, Command::smaller, Command::larger, Command::turn_right,
          Command::slow, Command::reset, Command::next_scene}) {
        buttons.push_back({{action}});
    }
    constexpr float gap = 16;
    const auto count = static_cast<float>(buttons.size());
    const float pitch = std::min(std::floor((area.size().x - 3 * gap) / count), 48.0F);
    float x = std::round(area.centre().x - (count * pitch + 2 * gap) / 2);
    for (Button& button : buttons) {
        x += button.choice.command == Command::next_shape || button.choice.command == Command::slow
                 ? gap
                 : 0;
        button.box = {{x + 1, area.max.y - Toolbar::height + 4}, {x + pitch - 1, area.max.y - 2}};
        x += pitch;
    }
    return buttons;
}

KeyHelp help_for(SandboxTools::Choice choice, const SandboxTools& tools, const Catalog& catalog,
                 const Prompts& prompts) {
    const std::optional<Action> action = SandboxTools::action_for(choice.command);
    const std::string label = action ? prompts.name(*action) : "Click";
    const auto rank = static_cast<int>(choice.material);
    switch (choice.command) {
    case Command::gbot: return {label, "fly GBot"};
    case Command::material:
        return {rank < 10 ? label_of({Control::Kind::key, SDL_SCANCODE_1 + rank}) : label,
                fmt::format("place {}", catalog.materials[choice.material].name)};
    case Command::blast: return {label, "set off a blast"};
    case Command::spray: return {label, "spray decals"};
    case Command::bond: return {label, "bond blocks into one structure"};
    case Command::pin: return {label, "pin a block on a hinge"};
    case Command::rope: return {label, "tie a rope"};
    case Command::next_shape:
        return {label, tools.tool() == SandboxTools::Tool::spray ? "next decal" : "next shape"};
    case Command::smaller: return {label, fmt::format("smaller than {} px", tools.size())};
    case Command::larger: return {label, fmt::format("larger than {} px", tools.size())};
    case Command::slow: return {label, "slow motion"};
    case Command::reset: return {label, "reset the scene"};
    case Command::next_scene: return {label, "next scene"};
    default: return {label, "turn"};
    }
}

std::vector<KeyHelp> help_in_hand(const SandboxTools& tools, const Catalog& catalog,
                                  const Prompts& prompts) {
    const std::string use = prompts.on_pad ? prompts.name(Action::use_tool) : "Click";
    const std::string next = prompts.name(Action::next_shape);
    const KeyHelp size{prompts.on_pad ? fmt::format("{} {}", prompts.name(Action::smaller),
                                                    prompts.name(Action::larger))
                                      : "Wheel",
                       fmt::format("{} px", tools.size())};
    if (const std::optional<order::Place> place = tools.placing({})) {
        const KeyHelp turn{prompts.name(Action::turn_right), fmt::format("{}°", place->angle)};
        const KeyHelp click{use, fmt::format("place {}", place->material)};
        if (catalog.materials[catalog.materials.find(place->material).value_or(MaterialId{})]
                .prop) {
            return {click, turn};
        }
        return {click, {next, std::string(name_of(place->shape, shape_names))}, size, turn};
    }
    if (tools.tool() == SandboxTools::Tool::spray && !catalog.decals.materials.entries.empty()) {
        return {{use, "spray"}, {next, catalog.decals.materials[tools.paint()].name}, size};
    }
    const std::string drag = prompts.on_pad ? "Hold " + use : "Drag";
    switch (tools.tool()) {
    case SandboxTools::Tool::blast: return {{use, "blast"}};
    case SandboxTools::Tool::bond: return {{drag, "a box round the blocks to bond"}};
    case SandboxTools::Tool::pin: return {{use, "pin a block to the back wall"}};
    case SandboxTools::Tool::rope:
        return {{drag, "a rope from a block to another, or to the wall"}};
    default: return {};
    }
}

void draw_shape(const Page& page, const SandboxTools& tools, Vec2 centre) {
    const Vec2 extent = extent_of(tools.shape(), 1);
    const Vec2 size = extent * (24 / std::max(extent.x, extent.y));
    const Polygon outline = transformed(transformed(outline_of(tools.shape(), size), {size / -2}),
                                        {centre, radians(static_cast<float>(tools.angle()))});
    const Scan scan{rounded(centre) - Vec2{18, 18}, 1, 36, 36};
    scan.for_each_run(outline, [&](int row, int first, int end) {
        page.fill(
            {scan.corner + Pixels{first, row}.vec(), scan.corner + Pixels{end, row + 1}.vec()},
            ink::plain);
    });
}

Sprite picture_of(SandboxTools::Choice choice, const Catalog& catalog, Images& images) {
    using sheet::ToolIcon;
    switch (choice.command) {
    case Command::gbot: return Sprite::cell("gbot.png", 0, 0);
    case Command::blast: return sheet::icon(ToolIcon::blast);
    case Command::spray: return sheet::icon(ToolIcon::spray);
    case Command::bond: return sheet::icon(ToolIcon::bond);
    case Command::pin: return sheet::icon(ToolIcon::pin);
    case Command::rope: return sheet::icon(ToolIcon::rope);
    case Command::smaller: return sheet::icon(ToolIcon::smaller);
    case Command::larger: return sheet::icon(ToolIcon::larger);
    case Command::turn_right: return sheet::icon(ToolIcon::turn);
    case Command::slow: return sheet::icon(ToolIcon::slow);
    case Command::reset: return sheet::icon(ToolIcon::reset);
    case Command::next_scene: return sheet::icon(ToolIcon::scenes);
    default: break;
    }
    const Material& material = catalog.materials[choice.material];
    const int middle = images.raster(material.texture).height / 2;
    return {material.texture,
            material.prop ? Box{middle - 22, middle - 16, 44, 32} : sheet::block_face(tile_px)};
}

} // namespace

std::optional<SandboxTools::Choice> Toolbar::choice_at(Vec2 point) const {
    for (const Button& button : lay_out(catalog, page_area)) {
        if (button.box.grown(1).contains(point)) {
            return button.choice;
        }
    }
    return std::nullopt;
}

void Toolbar::draw(const Page& page, const SandboxTools& tools, Vec2 pointer,
                   const Prompts& prompts) const {
    const Rect bar{{0, page_area.max.y - height}, page_area.max};
    page.fill(bar, ink::night);
    page.fill({bar.min, {bar.max.x, bar.min.y + 2}}, ink::rim);
    const std::optional<SandboxTools::Choice> hovered = choice_at(pointer);
    for (const auto& [choice, box] : lay_out(catalog, page_area)) {
        const bool chosen = tools.is_chosen(choice);
        page.fill(box, chosen ? ink::gold : ink::rim.dimmed(choice == hovered ? 1 : 0.4F));
        if (chosen) {
            page.fill(box.grown(-2), ink::rim);
        }
        if (choice.command == Command::next_shape) {
            draw_shape(page, tools, box.centre());
        } else {
            const Sprite picture = picture_of(choice, catalog, page.painter.images);
            page.painter.stretch(picture, Rect::around(box.centre() * page.scale,
                                                       picture.size() * (page.scale / 2)));
        }
    }
    const std::vector<KeyHelp> help = hovered
                                          ? std::vector{help_for(*hovered, tools, catalog, prompts)}
                                          : help_in_hand(tools, catalog, prompts);
    if (!help.empty()) {
        const Vec2 centre{bar.centre().x, bar.min.y - 14};
        page.fill(Rect::around(centre, {key_row_width(page, help) / 2 + 10, 14}),
                  ink::night.faded(0.85F));
        draw_key_row(page, help, centre);
    }
}

} // namespace kladfall
