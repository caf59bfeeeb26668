#include "ui/typesetter.hpp"

#include "base/text.hpp"

#include <algorithm>
#include <array>

namespace kladfall {
namespace {

/// The font is drawn pixel by pixel at these sizes, and at multiples of 16 by doubling.
int crisp_size(float px) {
    constexpr std::array drawn{32, 28, 24, 22, 20, 18, 16, 14, 12};
    const int wanted = static_cast<int>(px);
    if (wanted >= 48) {
        return wanted / 16 * 16;
    }
    const auto* size = std::ranges::find_if(drawn, [&](int s) { return s <= wanted; });
    return size == drawn.end() ? drawn.back() : *size;
}

} // namespace

Typesetter::Typesetter(SDL_Renderer& renderer, std::filesystem::path font_file)
    : renderer_(&renderer), font_file_(std::move(font_file)) {
    or_throw(TTF_Init() == 0 ? this : nullptr, "start SDL_ttf");
}

Typesetter::~Typesetter() {
    fonts_.clear();
    TTF_Quit();
}

const Typesetter::Line& Typesetter::line(const std::string& text, float px) {
    const int size = crisp_size(px);
    const auto [entry, fresh] = lines_.try_emplace({size, text});
    Line& result = entry->second;
    result.used = true;
    if (!fresh) {
        return result;
    }
    FontHandle& font = fonts_[size];
    if (!font) {
        font.reset(or_throw(TTF_OpenFont(font_file_.string().c_str(), size),
                            "open the font " + font_file_.string()));
    }
    if (const SurfaceHandle surface{
            TTF_RenderUTF8_Blended(font.get(), text.c_str(), {255, 255, 255, 255})}) {
        result = {TextureHandle(SDL_CreateTextureFromSurface(renderer_, surface.get())), surface->w,
                  surface->h};
    }
    return result;
}

void Typesetter::end_frame() {
    std::erase_if(lines_, [](const auto& entry) { return !entry.second.used; });
    for (auto& [key, kept] : lines_) {
        kept.used = false;
    }
}

std::vector<std::string> wrap(std::string_view text, int columns) {
    const auto width = static_cast<std::size_t>(std::max(columns, 1));
    std::vector<std::string> lines;
    for (const std::string_view paragraph : split_at(text, '\n')) {
        const std::vector<std::string_view> letters = characters(paragraph);
        for (std::size_t start = 0; start < letters.size();) {
            const std::size_t limit = std::min(start + width, letters.size());
            std::size_t end = limit;
            while (end > start && end < letters.size() && letters[end] != " ") {
                --end;
            }
            end = end == start ? limit : end;
            lines.emplace_back(letters[start].begin(), letters[end - 1].end());
            start = end < letters.size() && letters[end] == " " ? end + 1 : end;
        }
    }
    return lines;
}

} // namespace kladfall
