#include "panels/decal_panel.hpp"

#include "base/files.hpp"
#include "base/text.hpp"
#include "content/decal_writer.hpp"
#include "panels/gui.hpp"
#include "panels/widgets.hpp"
#include "render/decal_painting.hpp"

#include <algorithm>
#include <fmt/format.h>
#include <imgui_stdlib.h>
#include <utility>

namespace kladfall {

namespace {

constexpr int preview_width = 160;
constexpr int preview_height = 56;

void edit_picture(const char* label, std::string& picture, const std::vector<std::string>& pictures,
                  bool optional) {
    std::vector<std::string_view> names(pictures.begin(), pictures.end());
    if (optional) {
        names.insert(names.begin(), "(none)");
    }
    const std::string_view present = picture.empty() ? "(none)" : std::string_view(picture);
    std::size_t index = std::ranges::find(names, present) - names.begin();
    if (index == names.size()) {
        names.push_back(present);
    }
    if (choose(label, index, names)) {
        picture = std::string(optional && index == 0 ? "" : names[index]);
    }
}

void edit_range(const char* label, Range<float>& range, Range<float> limits, float speed,
                const char* format) {
    ImGui::DragFloatRange2(label, &range.low, &range.high, speed, limits.low, limits.high, format,
                           nullptr, ImGuiSliderFlags_AlwaysClamp);
}

/// A list on the left, with the rest of the tab to its right.
void pick_from_list(std::size_t& index, const std::vector<std::string>& labels) {
    if (ImGui::BeginListBox("##list", {lines(12.5F), lines(13)})) {
        for (std::size_t i = 0; i < labels.size(); ++i) {
            index = ImGui::Selectable(labels[i].c_str(), i == index) ? i : index;
        }
        ImGui::EndListBox();
    }
    ImGui::SameLine();
}

void show_pool(const DebugContext& context) {
    DecalPool& pool = context.game.effects.decals;
    const std::span<const Decal> decals = pool.active();
    const int capacity = pool.limits().capacity;
    ImGui::ProgressBar(static_cast<float>(decals.size()) /
                           static_cast<float>(std::max(capacity, 1)),
                       {-1, 0}, fmt::format("{} of {} slots", decals.size(), capacity).c_str());
    edit_settings(context.settings, Setting::Group::decals);
    ImGui::SameLine();
    const bool clears = ImGui::Button("Clear the pool");
    // NOLINTNEXTLINE(*-implicit-bool-conversion): newer versions take flags for the border
    ImGui::BeginChild("decals", {0, lines(12)}, true);
    constexpr std::array<std::string_view, 4> places{"back wall", "wall", "brick or door", "block"};
    ImGuiListClipper clipper;
    for (clipper.Begin(static_cast<int>(decals.size())); clipper.Step();) {
        for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row) {
            const Decal& decal = decals[decals.size() - 1 - row];
            show_text(fmt::format("{:<16} on {:<14} {:4.1f} px {:4.0f}%",
                                  context.game.catalog->decals.materials[decal.material].name,
                                  places.at(decal.anchor.index()), 2 * decal.half_width,
                                  100 * pool.opacity(decal)));
        }
    }
    ImGui::EndChild();
    if (clears) {
        pool.clear();
    }
}

} // namespace

DecalPanel::DecalPanel(DecalStyles& styles, std::filesystem::path assets)
    : styles_(&styles), saved_(styles), assets_(std::move(assets)) {
    for (const std::filesystem::path& file : files_under(assets_ / "images/decals", {".png"})) {
        pictures_.push_back(file.lexically_relative(assets_ / "images").generic_string());
    }
}

void DecalPanel::draw(bool& open, const DebugContext& context, SDL_Renderer& renderer,
                      Images& images) {
    ImGui::SetNextWindowPos({ImGui::GetIO().DisplaySize.x - lines(1), lines(3)},
                            ImGuiCond_FirstUseEver, {1, 0});
    ImGui::SetNextWindowSize({lines(33), 0});
    if (ImGui::Begin("Decals (F5)", &open, ImGuiWindowFlags_NoResize) &&
        ImGui::BeginTabBar("tabs")) {
        const Materials& materials = context.game.catalog->materials;
        ImGui::PushItemWidth(lines(13));
        if (!styles_->materials.entries.empty() && ImGui::BeginTabItem("Materials")) {
            edit_materials();
            show_preview({.material = static_cast<DecalMaterialId>(material_),
                          .half_width = {0.15F, 0.8F},
                          .rotation = {0, 0}},
                         materials, renderer, images);
            ImGui::EndTabItem();
        }
        if (!styles_->materials.entries.empty() && ImGui::BeginTabItem("Mappings")) {
            edit_mappings();
            if (mapping_ < styles_->mappings.size()) {
                show_preview(styles_->mappings[mapping_], materials, renderer, images);
            }
            ImGui::EndTabItem();
        }
        if (ImGui::BeginTabItem("Pool")) {
            show_pool(context);
            ImGui::EndTabItem();
        }
        ImGui::PopItemWidth();
        ImGui::EndTabBar();
        offer_to_save();
    }
    keep_in_view();
    ImGui::End();
}

/// A material is never removed, as the decals in the pool refer to them by index.
void DecalPanel::edit_materials() {
    const std::vector<std::string_view> names = styles_->materials.names();
    pick_from_list(material_, {names.begin(), names.end()});
    ImGui::BeginGroup();
    DecalMaterial& material = styles_->materials.entries[material_];
    edit_picture("texture", material.texture, pictures_, false);
    ImGui::SliderFloat("opacity", &material.opacity, 0, 1, "%.2f", ImGuiSliderFlags_AlwaysClamp);
    edit_picture("relief", material.relief, pictures_, true);
    edit_picture("gloss", material.gloss, pictures_, true);
    ImGui::Checkbox("show relief", &material.show_relief);
    ImGui::SameLine();
    ImGui::Checkbox("show gloss", &material.show_gloss);
    ImGui::Spacing();
    ImGui::InputTextWithHint("##name", "name_for_a_copy", &new_name_);
    ImGui::SameLine();
    ImGui::BeginDisabled(!is_plain_name(new_name_) || styles_->materials.find(new_name_));
    if (ImGui::Button("Add")) {
        DecalMaterial copy = material;
        copy.name = std::exchange(new_name_, {});
        material_ = styles_->materials.entries.size();
        styles_->materials.entries.push_back(std::move(copy));
    }
    ImGui::EndDisabled();
    ImGui::EndGroup();
}

void DecalPanel::edit_mappings() {
    std::vector<DecalMapping>& mappings = styles_->mappings;
    std::vector<std::string> labels(mappings.size());
    std::ranges::transform(mappings, labels.begin(), [&](const DecalMapping& m) {
        return fmt::format("{} / {}", name_of(m.type, decal_type_names),
                           styles_->surfaces[m.surface].name);
    });
    pick_from_list(mapping_, labels);
    ImGui::BeginGroup();
    if (mapping_ < mappings.size()) {
        DecalMapping& mapping = mappings[mapping_];
        auto material = static_cast<std::size_t>(mapping.material);
        choose("material", material, styles_->materials.names());
        mapping.material = static_cast<DecalMaterialId>(material);
        edit_range("half-width", mapping.half_width, decal_half_widths, 0.005F, "%.2f");
        edit_range("rotation", mapping.rotation, {-360, 360}, 1, "%.0f");
        if (ImGui::Button("Remove this mapping")) {
            mappings.erase(mappings.begin() + static_cast<std::ptrdiff_t>(mapping_));
        }
    }
    ImGui::Spacing();
    add_mapping();
    ImGui::EndGroup();
}

void DecalPanel::add_mapping() {
    choose("type", new_type_, decal_type_names);
    new_surface_ = std::min(new_surface_, styles_->surfaces.entries.size() - 1);
    choose("surface", new_surface_, styles_->surfaces.names());
    const auto surface = static_cast<Surface>(new_surface_);
    const auto type = static_cast<DecalType>(new_type_);
    const DecalMapping* present = styles_->find(surface, type);
    ImGui::BeginDisabled(present != nullptr && present->surface == surface);
    if (ImGui::Button("Add a mapping for these")) {
        DecalMapping mapping = present != nullptr ? *present : DecalMapping{.type = type};
        mapping.surface = surface;
        mapping_ = styles_->mappings.size();
        styles_->mappings.push_back(mapping);
    }
    ImGui::EndDisabled();
}

/// The smallest, a middling and the largest mark, on a block of the mapping's surface.
void DecalPanel::show_preview(const DecalMapping& mapping, const Materials& materials,
                              SDL_Renderer& renderer, Images& images) {
    const auto like = std::ranges::find_if(materials.entries, [&](const Material& m) {
        return !m.prop && m.surface == mapping.surface;
    });
    const Raster& sheet = images.sheet(
        (like != materials.entries.end() ? *like : materials.entries[0]).texture, 256, 256);
    Raster picture(preview_width, preview_height, {40, 34, 50});
    const auto whole = Rect{{}, {preview_width, preview_height}}.corners();
    paint_polygon(picture, {}, whole, {.picture = &sheet, .source = {0, 0, 256, 256}});
    for (const float share : {0.0F, 0.5F, 1.0F}) {
        const Pose pose{
            {24 + 104 * share, preview_height / 2.0F},
            radians(std::lerp(mapping.rotation.low, mapping.rotation.high, share * 0.7F))};
        const float half =
            std::lerp(mapping.half_width.low, mapping.half_width.high, share) * tile_size;
        paint_decal(picture, {}, Decal{.pose = pose, .half_width = half}.quad(),
                    {styles_->materials[mapping.material], pose, half}, images);
    }
    if (!preview_) {
        preview_ = make_texture(renderer, preview_width, preview_height);
    }
    upload(*preview_, picture);
    const float zoom = std::floor(ImGui::GetContentRegionAvail().x / preview_width);
    Gui::show_image(*preview_, preview_width * zoom, preview_height * zoom);
}

void DecalPanel::offer_to_save() {
    ImGui::Separator();
    const bool changed = *styles_ != saved_;
    ImGui::BeginDisabled(!changed);
    if (ImGui::Button("Save to decals.toml")) {
        const std::vector<Diagnostic> faults = save_decal_styles(assets_, saved_, *styles_);
        outcome_ = faults.empty() ? Reply{"Saved."} : Reply{to_string(faults[0]), true};
        saved_ = faults.empty() ? *styles_ : saved_;
    }
    ImGui::EndDisabled();
    ImGui::SameLine();
    if (outcome_.failed) {
        show_text(outcome_.text, alarm_text);
    } else {
        show_text(changed ? "Changes show at once, and are not saved yet."
                          : std::string_view(outcome_.text),
                  faint_text);
    }
}

} // namespace kladfall
