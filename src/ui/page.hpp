#pragma once

#include "render/painter.hpp"
#include "ui/typesetter.hpp"

namespace kladfall {

namespace ink {
inline constexpr Colour plain{238, 228, 214};
inline constexpr Colour faint{168, 156, 176};
inline constexpr Colour gold{255, 206, 92};
inline constexpr Colour alarm{255, 128, 108};
inline constexpr Colour cool{110, 220, 255};
inline constexpr Colour night{16, 11, 24};
inline constexpr Colour rim{104, 78, 96};
} // namespace ink

enum class Align : std::uint8_t { left, centre, right };

struct TextStyle {
    float size = 16;
    Colour colour = ink::plain;
    Align align = Align::left;
};

/// The whole window, for the HUD and the menus, in units that are pixels at the design size.
struct Page {
    Painter painter;
    Typesetter& type;
    float scale = 1; ///< window pixels to a unit

    [[nodiscard]] Rect area() const { return {{}, painter.view.size() / scale}; }
    /// How many letters of this size fit in `width`.
    [[nodiscard]] int columns(float width, float size) const;
    [[nodiscard]] float width_of(const std::string& text, float size) const;

    /// `at` is level with the middle of the line. Gives the width.
    float text(const std::string& text, Vec2 at, TextStyle style = {}) const; // NOLINT(*-nodiscard)
    /// Enlarged by whole pixels only.
    void picture(const Sprite& sprite, Vec2 centre, Colour tint = {}) const;
    /// A whole image in the middle of a box, as large as fits. Gives where it lies.
    Rect fit_picture(std::string_view image, Rect box) const; // NOLINT(*-nodiscard)
    void fill(Rect box, Colour colour) const;
    void line(Vec2 from, Vec2 to, Colour colour) const;
    /// A dark plate with a rim, to put text on.
    void panel(Rect box, float opacity = 1) const;
    /// For a list of `count` rows, of which `shown` are in view from the `first`.
    void scroll_bar(Rect track, int first, int shown, int count) const;
};

/// One line of at most `columns` characters.
[[nodiscard]] std::string shortened(std::string_view text, int columns);

} // namespace kladfall
