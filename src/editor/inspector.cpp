// The keys of what is selected, or else those of the level.

#include "base/text.hpp"
#include "content/legend.hpp"
#include "content/shape.hpp"
#include "editor/controls.hpp"
#include "editor/panels.hpp"
#include <algorithm>
#include <fmt/format.h>

namespace kladfall {
namespace {

constexpr const char* by_material = "by material";

void inspect_level(EditorSession& session) {
    const Form form(session.document, {});
    heading("Level");
    form.text("title", "Title", "A new level takes its file's name from this");
    form.text("author", "Author");
    form.paragraph("hint", "Hint: what is new here", 5);
    form.paragraph("nudge", "Nudge: for one who asks", 4);
    form.choice("theme", "Theme", session.catalog.themes.names(), "cellar");
    form.choice("mode", "Mode", mode_names, "level");
    form.pair(
        "Size", session.document.draft().map.bounds().size() / tile_size,
        [&](Draft& draft, Vec2 size) {
            resize_map(draft, {{}, cell_at((size - Vec2{1, 1}) * tile_size)}, session.catalog);
        },
        "In cells. To resize it from any side, drag a bar beside the map.");
    form.number("horizon", "Horizon", "none",
                "Above this row the theme's vista shows, and no back wall");
    form.number("par", "Par", "none", "The seconds within which a win earns the time medal");
    form.number("battery", "Battery", "1",
                "The size of GBot's battery, as a multiple of the usual");
    form.number("recharge", "Recharge", "1", "How fast it fills, likewise");
    form.number("actor_mass", "Actor kg", "0", "The weight of runners and guards");
    form.text("music", "Music", "The name of a song in place of the theme's");
}

void inspect_one_block(const Form& form, EntryRef block, const Catalog& catalog) {
    const Draft::Entry& shown = form.shown();
    if (shown.find("points") == nullptr && !is_prop(shown, catalog)) {
        const Vec2 size = bounds(shape_of(shown, catalog).outline).size();
        form.pair(
            "Size", size, [&](Draft& draft, Vec2 typed) { set_block_size(block.in(draft), typed); },
            "In px. A cell has 32.");
        if (form.choice("shape", "Shape", shape_names, "square")) {
            form.change([&](Draft::Entry& entry) { set_block_size(entry, size); });
        }
        form.number("grid", "Grid", "none", "Starts it cut into squares of this side, in px");
    }
    form.number("angle", "Angle", "0", "Degrees clockwise. Q and E turn it too.");
    form.number("mass", "Mass", fmt::format("{:.1f} kg", mass_of(shown, catalog)), "In kg");
}

void inspect_blocks(const Form& form, const Selection& selection, const Draft& draft,
                    const Catalog& catalog) {
    if (form.choice("material", "Material", catalog.materials.names(), "stone")) {
        form.change([&](Draft::Entry& block) {
            for (const char* key :
                 {"size", "shape", "points", "split", "bond", "grid", "picture"}) {
                if (is_prop(block, catalog)) {
                    block.erase(key);
                }
            }
        });
    }
    if (const std::optional<EntryRef> block = selection.single()) {
        inspect_one_block(form, *block, catalog);
    }
    if (!is_prop(form.shown(), catalog)) {
        form.text("bond", "Bond", "Blocks with the same name here are one structure");
        form.text("picture", "Picture", "A PNG beside the level, or among the images");
        form.choice("split", "Split", split_style_names, by_material);
    }
    form.number("health", "Health", by_material);
    form.number("energy_threshold", "Threshold", by_material,
                "The knock that breaks it, in joules");
    form.number("friction", "Friction", by_material);
    form.number("bounce", "Bounce", "0", "The share of its speed that it keeps, 0 to 1");
    form.flag("anchored", "Anchored",
              catalog.materials[shape_of(form.shown(), catalog).material].anchored,
              "Holds it and its structure still");
    form.flag("precious", "Precious", false, "The level is lost if it breaks");

    float mass = 0;
    int small = 0;
    for (const EntryRef ref : selection.entries) {
        mass += mass_of(ref.in(draft), catalog);
        small += too_small_to_bear(ref.in(draft), catalog) ? 1 : 0;
    }
    if (!selection.single()) {
        show_text(fmt::format("Together they weigh {:.0f} kg.", mass));
    }
    if (small > 0) {
        show_text("Too small to bear: it will be rubble, and hold nothing up. Give it the area of "
                  "a cell.",
                  alarm_text);
    }
}

/// The kind of a joint and of its motor decide which keys it may have.
void fit_joint_keys(Draft::Entry& joint) {
    const JointKind kind = kind_of_joint(joint);
    const auto keep_if = [&](bool fits, std::initializer_list<const char*> keys) {
        for (const char* key : keys) {
            if (!fits) {
                joint.erase(key);
            }
        }
    };
    if (joint.find("to") == nullptr) {
        set_point(joint, "to", point_of(joint) - Vec2{0, 2 * tile_size});
    }
    keep_if(kind != JointKind::hinge, {"to"});
    keep_if(kind == JointKind::hinge, {"min_angle", "max_angle"});
    keep_if(is_flexible(kind), {"length"});
    keep_if(!is_flexible(kind), {"motor"});
    keep_if(joint.find("motor") != nullptr, {"speed", "power"});
    keep_if(name_in(joint, "motor") == "back_and_forth", {"pause"});
    keep_if(name_in(joint, "motor") == "link", {"link"});
}

void inspect_motor(const Form& form, bool hinge) {
    if (form.choice("motor", "Motor", Motor::drive_names, "none")) {
        form.change(fit_joint_keys);
    }
    const std::string drive = name_in(form.shown(), "motor");
    if (!drive.empty()) {
        form.number("speed", "Speed", "usual",
                    hinge ? "Degrees a second, clockwise" : "Cells a second");
        form.number("power", "Power", "enough", "The kg that it can lift");
    }
    if (drive == "back_and_forth") {
        form.number("pause", "Pause", "1", "Seconds at each end");
    } else if (drive == "link") {
        form.text("link", "Link",
                  "A link's name. With the link tool, click a plate and then this joint.");
    }
}

void inspect_joints(const Form& form, std::optional<EntryRef> single) {
    const JointKind kind = kind_of_joint(form.shown());
    if (single && kind != JointKind::hinge) {
        form.pair(
            "To", point_of(form.shown(), "to") / tile_size,
            [&](Draft& draft, Vec2 to) { set_point(single->in(draft), "to", to * tile_size); },
            "Its far end, in cells");
    }
    if (form.choice("kind", "Kind", joint_kind_names)) {
        form.change(fit_joint_keys);
    }
    form.number("strength", "Strength", "no limit", "The kg that can hang from it");
    if (is_flexible(kind)) {
        form.number("length", "Length", "taut", "In cells");
        return;
    }
    if (kind == JointKind::hinge) {
        form.number("min_angle", "Min angle", "no limit",
                    "Degrees from where it starts: 0 or less");
        form.number("max_angle", "Max angle", "no limit",
                    "Degrees from where it starts: 0 or more");
    }
    inspect_motor(form, kind == JointKind::hinge);
}

void inspect_kind(EditorSession& session, Draft::Kind kind) {
    const Selection& selection = session.tools.selection;
    const Catalog& catalog = session.catalog;
    const Form form(session.document, selection.entries);
    switch (kind) {
    case Draft::block: inspect_blocks(form, selection, session.document.draft(), catalog); break;
    case Draft::joint: inspect_joints(form, selection.single()); break;
    case Draft::find: form.choice("kind", "Kind", find_kind_names); break;
    case Draft::mount: form.choice("actor", "Actor", placeable_actors(catalog.cast)); break;
    case Draft::sign: form.paragraph("text", "Text", 8); break;
    case Draft::decal:
        form.choice("material", "Material", catalog.decals.materials.names());
        form.number("half_width", "Half width", "0.5", "In cells");
        form.number("angle", "Angle", "0", "Degrees clockwise");
        break;
    case Draft::link:
        form.text("name", "Name", "By which motors find it");
        form.number("hold", "Hold", "0",
                    "Seconds for which it stays on after its plates are let go");
        form.flag("latch", "Latch", false, "Keeps it on for good");
        break;
    case Draft::window:
        form.pair(
            "Size", to_vec(form.shown().get<Draft::Pair>("size")),
            [&](Draft&, Vec2 size) {
                form.change([&](Draft::Entry& window) { window.set("size", to_pair(size)); });
            },
            "In cells");
        break;
    }
}

/// That of one entry is its `at`, and that of several their top left.
void inspect_place(EditorSession& session) {
    const Selection& selection = session.tools.selection;
    const auto place_in = [&](const Draft& draft) {
        const std::optional<EntryRef> single = selection.single();
        return single ? point_of(single->in(draft))
                      : bounds_of(draft, selection, session.catalog).min;
    };
    Form(session.document, {})
        .pair(
            "Place", place_in(session.document.draft()) / tile_size,
            [&](Draft& draft, Vec2 cells) {
                transform_selection(draft, selection, {cells * tile_size - place_in(draft)},
                                    session.catalog);
            },
            "In cells, from the top left of the map");
}

void draw_selection_buttons(EditorSession& session) {
    ImGui::Separator();
    ImGui::Dummy({0, 0});
    if (next_button("Flip H", "H: swap left and right")) {
        session.mirror(Axis::horizontal);
    }
    if (next_button("Flip V", "V: swap top and bottom")) {
        session.mirror(Axis::vertical);
    }
    if (next_button("Copy", "Ctrl+C, and then Ctrl+V")) {
        session.tools.copy();
        session.tools.paste();
    }
    if (next_button("Delete", "Delete")) {
        session.tools.remove();
    }
}

std::string counted(std::size_t count, std::string_view thing) {
    return fmt::format("{} {}{}", count, thing, count == 1 ? "" : "s");
}

} // namespace

void draw_inspector(EditorSession& session) {
    const Selection selection = session.tools.selection;
    if (selection.empty()) {
        inspect_level(session);
        return;
    }
    ImGui::BeginDisabled(session.tools.floating());
    ImGui::PushID("selection");
    if (selection.cells) {
        const Vec2 size = rect_of(*selection.cells).size() / tile_size;
        heading(fmt::format("{}×{} cells", size.x, size.y));
        show_text(fmt::format("From [{}, {}], with {} in them.", selection.cells->first.x,
                              selection.cells->first.y,
                              counted(selection.entries.size(), "thing")));
    } else {
        const Draft::Kind kind = selection.entries.begin()->kind;
        const bool alike = selection.entries.rbegin()->kind == kind;
        heading(counted(selection.entries.size(), alike ? Draft::kind_names.at(kind) : "thing"));
        if (kind != Draft::link) {
            inspect_place(session);
        }
        if (alike) {
            inspect_kind(session, kind);
        }
    }
    draw_selection_buttons(session);
    ImGui::PopID();
    ImGui::EndDisabled();
}

} // namespace kladfall
