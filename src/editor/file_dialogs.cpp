// The dialogs in which a level or a picture is chosen.

#include "base/text.hpp"
#include "editor/controls.hpp"
#include "editor/panels.hpp"
#include "panels/gui.hpp"
#include <fmt/format.h>

namespace kladfall {

namespace fs = std::filesystem;

namespace {

Vec2 size_of_texture(SDL_Texture& texture) {
    Pixels size;
    SDL_QueryTexture(&texture, nullptr, nullptr, &size.x, &size.y);
    return size.vec();
}

/// In the middle of a box that starts at the cursor, as large as fits.
void show_fitted(SDL_Texture* texture, Vec2 box) {
    const ImVec2 corner = ImGui::GetCursorPos();
    if (texture != nullptr) {
        const Vec2 own = size_of_texture(*texture);
        const Vec2 size = own * std::min(box.x / own.x, box.y / own.y);
        ImGui::SetCursorPos({corner.x + (box.x - size.x) / 2, corner.y + (box.y - size.y) / 2});
        Gui::show_image(*texture, size.x, size.y);
    }
    ImGui::SetCursorPos(corner);
    ImGui::Dummy({box.x, box.y});
}

SDL_Texture* picture_thumbnail(const fs::path& file, Display& display) {
    std::error_code ignored;
    return display.thumbnails().of_picture(
        fmt::format("{} {}", file.string(),
                    last_write_time(file, ignored).time_since_epoch().count()),
        file);
}

SDL_Texture* thumbnail_for(const Browser::Item& item, const EditorSession& session,
                           Display& display) {
    if (item.edition.empty()) {
        return picture_thumbnail(item.path, display);
    }
    if (!session.preview.physics_free()) {
        return nullptr;
    }
    return display.thumbnails().of(item.path.string() + item.edition, [&] {
        return Scenario::from_file(item.path, session.library.installation().catalog).value;
    });
}

/// True if it is clicked.
bool draw_card(const Browser::Item& item, float width, const EditorSession& session,
               Display* display) {
    const Vec2 picture{width, std::floor(width * 0.6F)};
    const ImVec2 corner = ImGui::GetCursorPos();
    ImGui::BeginGroup();
    const bool clicked = ImGui::Selectable("##card", false, 0, {width, picture.y + lines(1.5F)});
    tip(on_one_line(item.path.filename().string()));
    const bool seen = display != nullptr && ImGui::IsItemVisible();
    ImGui::SetCursorPos(corner);
    show_fitted(seen ? thumbnail_for(item, session, *display) : nullptr, picture);
    const std::string label =
        shortened(item.label, floor_to_int(width / ImGui::CalcTextSize("n").x));
    ImGui::TextUnformatted(label.c_str());
    ImGui::EndGroup();
    return clicked;
}

/// Gives the folder that is clicked.
std::optional<fs::path> draw_places(const Browser& browser, const Library& library) {
    std::optional<fs::path> chosen;
    const auto place = [&](const std::string& label, const fs::path& folder) {
        const ImVec2 corner = ImGui::GetCursorPos();
        ImGui::PushID(static_cast<int>(corner.y));
        chosen = ImGui::Selectable("##place") ? folder : chosen;
        ImGui::PopID();
        ImGui::SetCursorPos(corner);
        ImGui::TextUnformatted(label.c_str());
    };
    place("Your levels", library.folders().levels());
    place("The game's levels", library.installation().levels);
    place("Home", home_folder());
    ImGui::Separator();
    place("..", browser.folder.parent_path());
    for (const Browser::Item& item : browser.items) {
        if (item.is_folder) {
            place(item.label + "/", item.path);
        }
    }
    return chosen;
}

/// Gives the file that is clicked.
std::optional<fs::path> draw_cards(const Browser& browser, const EditorSession& session,
                                   Display* display) {
    constexpr int columns = 4;
    const float width =
        std::floor(ImGui::GetContentRegionAvail().x / columns) - ImGui::GetStyle().ItemSpacing.x;
    std::optional<fs::path> chosen;
    int count = 0;
    for (const Browser::Item& item : browser.items) {
        if (item.is_folder) {
            continue;
        }
        if (count % columns > 0) {
            ImGui::SameLine();
        }
        ImGui::PushID(count++);
        chosen = draw_card(item, width, session, display) ? item.path : chosen;
        ImGui::PopID();
    }
    if (count == 0) {
        show_text(browser.seeking == Browser::Seeking::level ? "There is no level in this folder."
                                                             : "There is no PNG in this folder.",
                  faint_text);
    }
    return chosen;
}

} // namespace

void draw_browser(EditorSession& session, Display* display) {
    if (!session.browser) {
        return;
    }
    const Browser& browser = *session.browser;
    const Browser::Seeking seeking = browser.seeking;
    const float height = std::min(lines(28), ImGui::GetIO().DisplaySize.y - lines(8));
    show_text(on_one_line(browser.folder.string()), faint_text);
    // NOLINTNEXTLINE(*-implicit-bool-conversion): newer versions take flags for the border
    ImGui::BeginChild("places", {lines(11), height}, true);
    const std::optional<fs::path> folder = draw_places(browser, session.library);
    ImGui::EndChild();
    ImGui::SameLine();
    // NOLINTNEXTLINE(*-implicit-bool-conversion): newer versions take flags for the border
    ImGui::BeginChild(ImGui::GetID(browser.folder.string().c_str()), {0, height}, false,
                      ImGuiWindowFlags_AlwaysVerticalScrollbar);
    std::optional<fs::path> file = draw_cards(browser, session, display);
    ImGui::EndChild();
    if (seeking == Browser::Seeking::level && ImGui::Button("New level in this folder")) {
        file = browser.folder / "";
    }
    if (!session.status.empty()) {
        show_text(session.status, gold_text);
    }
    if (folder) {
        session.browse(*folder, seeking);
    } else if (file && seeking == Browser::Seeking::level) {
        session.request_exit({EditorSession::Exit::level, *file});
    } else if (file) {
        session.ask_to_import(*file);
    }
}

void draw_import(EditorSession& session, Display* display) {
    if (!session.import) {
        return;
    }
    EditorSession::Import& import = *session.import;
    show_fitted(display != nullptr ? picture_thumbnail(import.file, *display) : nullptr,
                {ImGui::GetContentRegionAvail().x, lines(10)});
    show_text("Its opaque pixels become one structure of ordinary blocks, which shows the picture. "
              "A copy of the picture is kept beside the level.");
    row_label("Width");
    ImGui::InputFloat("##width", &import.width, 1, 4, "%g");
    const float height = import.width * static_cast<float>(import.picture.height) /
                         static_cast<float>(import.picture.width);
    row_label("");
    show_text(fmt::format("{:.1f} by {:.1f} cells", import.width, height), faint_text);
    row_label("Material");
    choose_name(session.tools.presets[Draft::block], "material",
                carvable_materials(session.catalog));
    show_text(session.status, gold_text);
    const bool entered = std::exchange(session.entered, false);
    if (ImGui::Button("Place it (Enter)") || entered) {
        session.finish_import();
    }
}

} // namespace kladfall
