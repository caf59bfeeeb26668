#include "panels/gui.hpp"

#include "base/find.hpp"
#include "render/images.hpp"
#include "sim/inputs.hpp"

#include <imgui.h>

#if __has_include(<backends/imgui_impl_sdl2.h>)
#include <backends/imgui_impl_sdl2.h>
#else
#include <backends/imgui_impl_sdl.h>
#endif

namespace kladfall {

namespace {

// An ImTextureID is a pointer in some versions of Dear ImGui, and a number in others.
ImTextureID id_of(SDL_Texture& texture) {
    return reinterpret_cast<ImTextureID>(&texture);
}

void dress_like_the_game(ImGuiStyle& style) {
    const auto rgb = [](int r, int g, int b, int a = 255) { return ImColor(r, g, b, a).Value; };
    style.WindowRounding = style.FrameRounding = style.TabRounding = style.ScrollbarRounding = 0;
    style.WindowBorderSize = 2;
    style.AntiAliasedLinesUseTex = false; // it needs a smoothed texture
    style.Colors[ImGuiCol_Text] = rgb(238, 228, 214);
    style.Colors[ImGuiCol_TextDisabled] = rgb(168, 156, 176);
    style.Colors[ImGuiCol_WindowBg] = style.Colors[ImGuiCol_PopupBg] = rgb(16, 11, 24, 244);
    for (const ImGuiCol dark :
         {ImGuiCol_FrameBg, ImGuiCol_TitleBg, ImGuiCol_Tab, ImGuiCol_TableHeaderBg}) {
        style.Colors[dark] = rgb(48, 36, 58);
    }
    for (const ImGuiCol rim :
         {ImGuiCol_Border, ImGuiCol_TitleBgActive, ImGuiCol_Button, ImGuiCol_Header,
          ImGuiCol_TabActive, ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive}) {
        style.Colors[rim] = rgb(104, 78, 96);
    }
    for (const ImGuiCol lit : {ImGuiCol_ButtonHovered, ImGuiCol_ButtonActive,
                               ImGuiCol_HeaderHovered, ImGuiCol_HeaderActive, ImGuiCol_TabHovered,
                               ImGuiCol_SliderGrab, ImGuiCol_PlotHistogram}) {
        style.Colors[lit] = rgb(168, 116, 70);
    }
    for (const ImGuiCol gold :
         {ImGuiCol_CheckMark, ImGuiCol_SliderGrabActive, ImGuiCol_PlotLines}) {
        style.Colors[gold] = rgb(255, 206, 92);
    }
}

} // namespace

Gui::Gui(SDL_Window& window, SDL_Renderer& renderer, std::filesystem::path font)
    : renderer_(&renderer), font_file_(std::move(font)) {
    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr;
    dress_like_the_game(ImGui::GetStyle());
#if IMGUI_VERSION_NUM < 18700
    ImGui_ImplSDL2_InitForSDLRenderer(&window);
#else
    ImGui_ImplSDL2_InitForSDLRenderer(&window, &renderer);
    // Each press gets frames of its own here, so none need wait for the next.
    ImGui::GetIO().ConfigInputTrickleEventQueue = false;
#endif
    // Newer back ends switch this off, and a drag would then end at the window's edge.
    SDL_SetHint("SDL_MOUSE_AUTO_CAPTURE", "1");
}

Gui::~Gui() {
    ImGui_ImplSDL2_Shutdown();
    ImGui::DestroyContext();
}

bool Gui::handle(const SDL_Event& event, const Widgets& widgets) {
    const bool is_key = event.type == SDL_KEYDOWN || event.type == SDL_KEYUP;
    const bool is_button = event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP;
    const bool needs_frames = (is_key || is_button) && font_px_ > 0;
    if (is_button || event.type == SDL_MOUSEMOTION) {
        pointer_ = is_button ? Pixels{event.button.x, event.button.y}.vec()
                             : Pixels{event.motion.x, event.motion.y}.vec();
    }
    if (needs_frames) {
        run_frame(widgets); // takes in the pointer's place, and the text typed so far
    }
    // Releases always go on to the game, or a key that was held as a panel opened would stick.
    const ImGuiIO& io = ImGui::GetIO();
    const bool presses_mouse = event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEWHEEL;
    const bool taken =
        (presses_mouse && io.WantCaptureMouse) || (event.type == SDL_KEYDOWN && io.WantTextInput);

    ImGui_ImplSDL2_ProcessEvent(&event);
    constexpr std::array<Uint8, 3> imgui_order{SDL_BUTTON_LEFT, SDL_BUTTON_RIGHT,
                                               SDL_BUTTON_MIDDLE};
    if (const auto button =
            is_button ? find_index(imgui_order, event.button.button) : std::nullopt) {
        buttons_.at(*button) = event.type == SDL_MOUSEBUTTONDOWN;
    }
    modifiers_ = is_key ? event.key.keysym.mod : modifiers_;
    if (needs_frames) {
        run_frame(widgets);
    }
    return taken;
}

void Gui::build_font(int px) {
    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    ImFontConfig crisp;
    crisp.OversampleH = 1;
    crisp.PixelSnapH = true;
    atlas.Clear();
    static constexpr std::array<ImWchar, 3> all_that_it_has{0x20, 0xfffd, 0};
    // Its line is a little higher than its letters, whose outlines follow whole pixels.
    atlas.AddFontFromFileTTF(font_file_.string().c_str(), static_cast<float>(px) * 1.032F, &crisp,
                             all_that_it_has.data());
    unsigned char* pixels = nullptr;
    int width = 0;
    int height = 0;
    atlas.GetTexDataAsRGBA32(&pixels, &width, &height);
    font_ = make_texture(*renderer_, width, height);
    SDL_UpdateTexture(font_.get(), nullptr, pixels, width * 4);
    atlas.SetTexID(id_of(*font_));
    font_px_ = px;
}

// NOLINTNEXTLINE(*-make-member-function-const): it drives the context that this object owns
void Gui::run_frame(const Widgets& widgets) {
    ImGui_ImplSDL2_NewFrame();
    ImGuiIO& io = ImGui::GetIO();
    io.DeltaTime = std::max(io.DeltaTime, 1e-6F);
    // The back end goes by the window's place on the screen, which SDL does not always know.
#if IMGUI_VERSION_NUM < 18700
    io.MousePos = {pointer_.x, pointer_.y};
    std::ranges::copy(buttons_, std::begin(io.MouseDown));
    io.KeyCtrl = (modifiers_ & KMOD_CTRL) != 0;
    io.KeyShift = (modifiers_ & KMOD_SHIFT) != 0;
#else
    io.AddMousePosEvent(pointer_.x, pointer_.y);
#endif
    ImGui::NewFrame();
    widgets();
    ImGui::EndFrame();
}

/// Debian's library has no back end for SDL_Renderer, but its draw lists fit SDL's geometry.
void Gui::draw(float scale, const Widgets& widgets) {
    if (const int px = std::max(static_cast<int>(16 * scale), 12); px != font_px_) {
        build_font(px);
    }
    run_frame(widgets);
    ImGui::Render();
    const ImDrawData& frame = *ImGui::GetDrawData();
    SDL_RenderSetScale(renderer_, frame.FramebufferScale.x, frame.FramebufferScale.y);
    for (int i = 0; i < frame.CmdListsCount; ++i) {
        const ImDrawList& list = *frame.CmdLists[i];
        for (const ImDrawCmd& command : list.CmdBuffer) {
            const ImVec4 box = command.ClipRect;
            const SDL_Rect clip{static_cast<int>(box.x), static_cast<int>(box.y),
                                static_cast<int>(box.z - box.x), static_cast<int>(box.w - box.y)};
            if (clip.w <= 0 || clip.h <= 0 || command.ElemCount == 0) {
                continue;
            }
            SDL_RenderSetClipRect(renderer_, &clip);
            const ImDrawVert& first = list.VtxBuffer[0];
            constexpr int stride = sizeof(ImDrawVert);
            SDL_RenderGeometryRaw(
                renderer_, reinterpret_cast<SDL_Texture*>(command.GetTexID()), &first.pos.x, stride,
                reinterpret_cast<const SDL_Color*>(&first.col), stride, &first.uv.x, stride,
                list.VtxBuffer.Size, list.IdxBuffer.Data + command.IdxOffset,
                static_cast<int>(command.ElemCount), sizeof(ImDrawIdx));
        }
    }
    SDL_RenderSetClipRect(renderer_, nullptr);
    SDL_RenderSetScale(renderer_, 1, 1);
}

void Gui::show_image(SDL_Texture& texture, float width, float height) {
    ImGui::Image(id_of(texture), {width, height});
}

void Gui::cover_item(SDL_Texture& texture, Rect part) {
    const ImVec2 from = ImGui::GetItemRectMin();
    const ImVec2 to = ImGui::GetItemRectMax();
    ImGui::GetWindowDrawList()->AddImage(id_of(texture), {from.x + 2, from.y + 2},
                                         {to.x - 2, to.y - 2}, {part.min.x, part.min.y},
                                         {part.max.x, part.max.y});
}

} // namespace kladfall
