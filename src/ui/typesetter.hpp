#pragma once

#include "render/sdl.hpp"

#include <SDL_ttf.h>

#include <filesystem>
#include <map>
#include <vector>

namespace kladfall {

/// Renders lines of text to textures, and keeps those that the last frame used.
class Typesetter {
public:
    struct Line {
        TextureHandle texture; ///< white, for tinting; null for a line with nothing to show
        int width = 0;
        int height = 0;
        bool used = true;
    };

    Typesetter(SDL_Renderer& renderer, std::filesystem::path font_file);
    Typesetter(const Typesetter&) = delete;
    Typesetter(Typesetter&&) = delete;
    Typesetter& operator=(const Typesetter&) = delete;
    Typesetter& operator=(Typesetter&&) = delete;
    ~Typesetter();

    /// `px` is the wanted height. The nearest size at which the font is crisp is used.
    const Line& line(const std::string& text, float px);
    /// The font has one width for all of its letters.
    [[nodiscard]] int letter_width(float px) { return line("M", px).width; }
    void end_frame();

private:
    using FontHandle = std::unique_ptr<TTF_Font, FreeWith<TTF_CloseFont>>;

    SDL_Renderer* renderer_;
    std::filesystem::path font_file_;
    std::map<int, FontHandle> fonts_;
    std::map<std::pair<int, std::string>, Line> lines_;
};

/// Breaks text into lines of at most `columns` characters, at spaces where it can.
[[nodiscard]] std::vector<std::string> wrap(std::string_view text, int columns);

} // namespace kladfall
