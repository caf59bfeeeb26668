#include "render/sprites.hpp"

#include "render/backdrop.hpp"
#include "render/sheets.hpp"

namespace kladfall {

void draw_circuits(const Brush& brush, const Game& game) {
    const std::vector<Circuit>& circuits = game.world.circuits;
    for (std::size_t link = 0; link < circuits.size(); ++link) {
        const Circuit& circuit = circuits[link];
        const Tick since =
            circuit.moved_at ? game.effects.clock - *circuit.moved_at : ticks_per_second;
        const int travel = 1 + static_cast<int>(std::min<Tick>(since / 3, 2));
        const int frame = circuit.open ? travel : 3 - travel;
        for (const Cell cell : circuit.shutters) {
            brush.draw(sheet::shutter(frame), cell.corner());
            brush.draw(sheet::emblem(link), cell.corner(), {Colour{}.faded(frame == 0 ? 1 : 0.3F)});
        }
        for (const Circuit::Plate& plate : circuit.plates) {
            if (plate.pressed) {
                draw_glow(brush, plate.cell.centre() + Vec2{0, 14}, 36, {255, 220, 120, 110});
            }
            brush.draw(sheet::plate(plate.pressed), plate.cell.corner());
            brush.draw(sheet::emblem(link), plate.cell.corner());
        }
    }
}

} // namespace kladfall
