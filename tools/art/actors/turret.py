"""The wall turrets: their sockets, their guns and the light that gathers before a shot."""

import numpy as np

from ..canvas import Canvas, grid_sheet, sprite
from ..light import ball, bevel, choose
from ..palette import BRASS, FIRE, INK, LASER, STEEL
from ..shapes import polar, rounded, shrink, union
from .headings import HEADINGS, Turned, all_round

CELL = 48
CENTRE = (24, 24)


def _well(body: Canvas, radius: float) -> None:
    well = body.disc(*CENTRE, radius)
    body.fill(well, INK)
    body.shade(shrink(well), STEEL, 0.6 - ball(body, *CENTRE, radius) * 0.8)


def laser_body(frame: int) -> Canvas:
    body = Canvas(CELL, CELL)
    rim = body.disc(*CENTRE, 12.3)
    body.shade(rim, STEEL, np.rint(3.3 + ball(body, *CENTRE, 13) * 1.5 + bevel(rim)))
    _well(body, 9.6)
    turn = body.angle(*CENTRE)
    lamps = body.ring(*CENTRE, 6.6, 8.8) & (np.abs(turn * 8 % 1 - 0.5) < 0.36)
    age = (frame - np.floor(turn * 8)) % 4
    body.shade(lamps, LASER, choose(age == 0, 2, choose(age == 1, 1)))
    for quarter in range(4):
        body.stamp(sprite(".ED. EFDC DDCB .CB."), *polar(CENTRE, 11.4, quarter / 4 + 0.125))
    return body.outlined()


def laser_gun(gun: Turned) -> None:
    gun.barrel("-8.5,1.4 -7,2.6 0,2.6", STEEL, 4)
    gun.barrel("0,1.6 17,1.4", STEEL, 5.2)
    gun.barrel("0,3.2 8,2.6 10,1.6", STEEL, 5)
    gun.barrel("12,2.6 14,2.6", LASER, 1)
    gun.barrel("16,2.2 19,1.2", LASER, 1.9)
    gun.hub(4.6, STEEL, 4.7, ".pp. pRrp prqp .pp.")


def buckshot_body(frame: int) -> Canvas:
    body = Canvas(CELL, CELL)
    plate = rounded(body.rect(11, 11, 26, 26))
    body.solid(plate, STEEL, 3 + ball(body, *CENTRE, 18))
    stripes = (body.x + body.y + frame * 2) % 8 < 4
    band = shrink(plate)
    body.shade(band, STEEL, 0.5)
    body.shade(band & stripes, FIRE, choose(body.x + body.y < 48, 2.5, 2))
    body.solid(body.rect(15, 15, 18, 18), STEEL, 2, INK)
    _well(body, 8)
    corners = [(x, y) for x in (14, 34) for y in (14, 34)]
    body.solid(union(body.rect(x - 3, y - 3, 6, 6) for x, y in corners), STEEL, 3.5, INK)
    for corner in corners:
        body.stamp(sprite("65 41"), *corner)
    return body.outlined()


def buckshot_gun(gun: Turned) -> None:
    gun.barrel("-8.5,2 -7,3.6 0,3.6", STEEL, 4)
    gun.barrel("0,3.6 10,3.4 13,4.4 16,6.6", BRASS, 4)
    gun.barrel("7.5,4.4 9.7,4.4", STEEL, 4.4)
    gun.barrel("15,7 18,7", BRASS, 5)
    gun.fill(gun.ellipse(18, 0, 1.9, 5.2) & gun.mask, BRASS[0])
    gun.hub(5.4, BRASS, 3.8, ".AA. ARrA ArqA .AA.")


def wind_up(frame: int) -> Canvas:
    light = Canvas(CELL, CELL)
    core, reach = 1.4 + frame * 0.75, 17 - frame * 2.3
    for spread, alpha in ((4, 45), (2, 100)):
        light.fill(light.disc(*CENTRE, core + spread), LASER[1], alpha)
    if frame < 5:
        light.fill(light.ring(*CENTRE, reach + 1, reach + 2), LASER[1], 50 + frame * 35)
        for ray in range(6):
            turn = ray / 6 + frame * 0.02 + 0.04
            head, tail = (polar(CENTRE, reach + ray % 2 * 2 + gap, turn) for gap in (-2, 2))
            light.fill(light.line([head, tail], 1.2), LASER[1])
            light.fill(light.disc(*head, 1.1), LASER[2])
    flare = max(frame - 2, 0) * 5.5
    spikes = light.star(CENTRE, 4, core * 0.7, max(flare, core))
    light.fill(light.disc(*CENTRE, core + 0.8), LASER[1])
    light.fill(light.disc(*CENTRE, core) | spikes, LASER[2])
    light.fill(light.disc(*CENTRE, core * 0.7) | shrink(spikes), LASER[3])
    return light


def sheet() -> Canvas:
    return grid_sheet([
        [laser_body(frame) for frame in range(4)], all_round(CELL, laser_gun),
        [buckshot_body(frame) for frame in range(4)], all_round(CELL, buckshot_gun),
        [wind_up(frame) for frame in range(6)],
    ], CELL, HEADINGS)
