#include "editor/controls.hpp"

#include "base/text.hpp"
#include "panels/gui.hpp"
#include <algorithm>
#include <charconv>
#include <fmt/format.h>
#include <imgui_stdlib.h>

namespace kladfall {
namespace {

/// Swaps spaces and line breaks only, so that the cursor keeps its place.
void wrap_words(std::span<char> text, float width) {
    std::ranges::replace(text, '\n', ' ');
    std::size_t line = 0;
    std::size_t last_space = 0;
    for (std::size_t end = 0; end <= text.size(); ++end) {
        if (end < text.size() && text[end] != ' ') {
            continue;
        }
        if (last_space > line && ImGui::CalcTextSize(&text[line], text.data() + end).x > width) {
            text[last_space] = '\n';
            line = last_space + 1;
        }
        last_space = end;
    }
}

std::string hidden_id(const char* key) {
    return fmt::format("##{}", key);
}

} // namespace

void tip(std::string_view text) {
    if (!text.empty() && ImGui::IsItemHovered() && !ImGui::IsItemActive()) {
        ImGui::BeginTooltip();
        ImGui::PushTextWrapPos(lines(22));
        ImGui::TextUnformatted(text.data(), text.data() + text.size());
        ImGui::PopTextWrapPos();
        ImGui::EndTooltip();
    }
}

void heading(std::string_view text) {
    show_text(text, gold_text);
    ImGui::Separator();
}

void row_label(std::string_view text) {
    ImGui::AlignTextToFramePadding();
    show_text(text, faint_text);
    ImGui::SameLine(lines(5.75F));
    ImGui::SetNextItemWidth(-1);
}

bool next_button(const char* label, std::string_view help, bool lit) {
    ImGui::SameLine();
    ImGui::PushStyleColor(ImGuiCol_Button,
                          ImGui::GetColorU32(lit ? ImGuiCol_ButtonActive : ImGuiCol_FrameBg));
    const bool pressed = ImGui::Button(label);
    ImGui::PopStyleColor();
    tip(help);
    return pressed;
}

bool picture_button(char id, const std::optional<Sprite>& picture, float side, bool lit,
                    Images* images) {
    ImGui::PushID(id);
    ImGui::PushStyleColor(ImGuiCol_Button,
                          ImGui::GetColorU32(lit ? ImGuiCol_ButtonActive : ImGuiCol_FrameBg));
    const bool pressed = ImGui::Button(picture ? "" : std::string(1, id).c_str(), {side, side});
    ImGui::PopStyleColor();
    ImGui::PopID();
    if (picture && images != nullptr) {
        const Raster& all = images->raster(picture->image);
        const Box box = picture->source;
        const auto share = [&](int x, int y) {
            return Vec2{static_cast<float>(x) / static_cast<float>(all.width),
                        static_cast<float>(y) / static_cast<float>(all.height)};
        };
        Gui::cover_item(images->texture(picture->image),
                        {share(box.x, box.y), share(box.x + box.width, box.y + box.height)});
    }
    return pressed;
}

bool paragraph_box(const char* id, std::string& text, float height_in_lines) {
    float width = ImGui::GetContentRegionAvail().x - lines(2);
    const auto rewrap = [](ImGuiInputTextCallbackData* box) {
        wrap_words({box->Buf, static_cast<std::size_t>(box->BufTextLen)},
                   *static_cast<const float*>(box->UserData));
        box->BufDirty = true;
        return 0;
    };
    std::string wrapped = text;
    wrap_words(wrapped, width);
    if (!ImGui::InputTextMultiline(id, &wrapped, {-1, lines(height_in_lines + 0.5F)},
                                   ImGuiInputTextFlags_CallbackEdit, rewrap, &width)) {
        return false;
    }
    std::ranges::replace(wrapped, '\n', ' ');
    text = std::move(wrapped);
    return true;
}

bool choose_name(Draft::Entry& entry, const char* key, std::span<const std::string_view> names) {
    // A name that is not among them is shown as it is written, and not as some other.
    const std::string now = name_in(entry, key);
    std::vector<std::string_view> offered(names.begin(), names.end());
    std::size_t index = find_index(offered, now).value_or(offered.size());
    if (index == offered.size()) {
        offered.emplace_back(now);
    }
    const bool changed = choose(hidden_id(key).c_str(), index, offered);
    if (changed) {
        entry.set(key, std::string(offered[index]));
    }
    return changed;
}

std::vector<std::string_view> carvable_materials(const Catalog& catalog) {
    std::vector<std::string_view> names;
    for (const Material& material : catalog.materials.entries) {
        if (!material.prop) {
            names.emplace_back(material.name);
        }
    }
    return names;
}

Form::Form(Document& document, std::set<EntryRef> entries)
    : document_(&document), entries_(std::move(entries)),
      shown_(entries_.empty() ? document.draft().top : entries_.begin()->in(document.draft())) {}

void Form::change(const std::function<void(Draft::Entry&)>& how) const {
    if (entries_.empty()) {
        how(document_->change().top);
    }
    for (const EntryRef ref : entries_) {
        how(ref.in(document_->change()));
    }
}

void Form::put(const char* key, const Draft::Value& value, bool is_usual) const {
    change([&](Draft::Entry& entry) { is_usual ? entry.erase(key) : entry.set(key, value); });
}

void Form::text(const char* key, const char* label, std::string_view help) const {
    row_label(label);
    if (auto value = shown_.get<std::string>(key);
        ImGui::InputText(hidden_id(key).c_str(), &value)) {
        put(key, value, value.empty());
    }
    tip(help);
}

void Form::paragraph(const char* key, const char* label, float height_in_lines) const {
    show_text(label, faint_text);
    if (auto value = shown_.get<std::string>(key);
        paragraph_box(hidden_id(key).c_str(), value, height_in_lines)) {
        put(key, value, value.empty());
    }
}

void Form::number(const char* key, const char* label, const std::string& usual,
                  std::string_view help) const {
    row_label(label);
    std::string typed =
        shown_.find(key) != nullptr ? fmt::format("{}", shown_.get<double>(key)) : "";
    if (ImGui::InputTextWithHint(hidden_id(key).c_str(), usual.c_str(), &typed,
                                 ImGuiInputTextFlags_CharsDecimal |
                                     ImGuiInputTextFlags_AutoSelectAll)) {
        double value = 0;
        const bool is_number =
            std::from_chars(typed.data(), typed.data() + typed.size(), value).ec == std::errc{};
        put(key, value, !is_number);
    }
    tip(help);
}

void Form::flag(const char* key, const char* label, bool usual, std::string_view help) const {
    if (bool value = shown_.get(key, usual); ImGui::Checkbox(label, &value)) {
        put(key, value, value == usual);
    }
    tip(help);
}

bool Form::choice(const char* key, const char* label, std::span<const std::string_view> names,
                  std::string_view usual) const {
    std::vector<std::string_view> offered(names.begin(), names.end());
    if (!usual.empty() && !find_index(offered, usual)) {
        offered.insert(offered.begin(), usual);
    }
    Draft::Entry chosen{{{key, shown_.get(key, std::string(usual))}}};
    row_label(label);
    const bool changed = choose_name(chosen, key, offered);
    if (changed) {
        put(key, name_in(chosen, key), name_in(chosen, key) == usual);
    }
    return changed;
}

void Form::pair(const char* label, Vec2 value, const std::function<void(Draft&, Vec2)>& apply,
                std::string_view help) const {
    row_label(label);
    std::array numbers{value.x, value.y};
    const bool changed = ImGui::InputFloat2(hidden_id(label).c_str(), numbers.data(), "%g");
    if (ImGui::IsItemActivated()) {
        document_->commit();
    }
    if (changed) {
        document_->revert();
        apply(document_->change(), to_vec({numbers[0], numbers[1]}));
    }
    tip(help);
}

} // namespace kladfall
