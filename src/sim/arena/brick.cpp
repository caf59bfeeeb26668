#include "sim/arena/brick.hpp"

namespace kladfall {

std::string Brick::quarters() const {
    std::string letters;
    for (int quarter = 0; quarter < quarter_count; ++quarter) {
        letters += intact(quarter) ? 'I' : 'D';
    }
    return letters;
}

float Brick::stop_x(Side from) const {
    const Rect whole = cell.rect();
    return from == Side::left ? whole.min.x + static_cast<float>(damaged_left) * quarter_width
                              : whole.max.x - static_cast<float>(damaged_right) * quarter_width;
}

Rect Brick::intact_rect() const {
    return {{stop_x(Side::left), cell.rect().min.y}, {stop_x(Side::right), cell.rect().max.y}};
}

Rect Brick::quarter_rect(int quarter) const {
    return Rect::sized(cell.corner() + Vec2{static_cast<float>(quarter) * quarter_width, 0},
                       {quarter_width, tile_size});
}

int Brick::hit(Side from, Tick now) {
    const int quarter = from == Side::left ? damaged_left++ : quarter_count - ++damaged_right;
    if (damaged_left + damaged_right == quarter_count) {
        // One state for every destroyed brick: the side it was damaged from is forgotten.
        *this = {cell, quarter_count, 0, now};
    }
    return quarter;
}

std::optional<int> Brick::regrow_stage(Tick now) const {
    return destroyed_at ? std::optional(static_cast<int>((now - *destroyed_at) / stage_ticks))
                        : std::nullopt;
}

std::optional<Tick> Brick::closes_in(Tick now) const {
    return destroyed_at ? std::optional(*destroyed_at + regrow_ticks - now) : std::nullopt;
}

} // namespace kladfall
