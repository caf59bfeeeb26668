"""Each view's flier and mote. They are translucent and have no outline, unlike all that acts."""

import math
from collections.abc import Callable
from functools import partial

from ..canvas import Canvas, grid_sheet
from ..palette import DAY_SKY, FURNACE_GLOW, GROTTO, MOONBEAM, NIGHT_SKY, OSSUARY, SMOG, Colour
from ..shapes import mirrored, path

FRAMES = 8


def _bat(phase: float) -> Canvas:
    c = Canvas()
    beat = math.sin(phase * 2 + 0.6)
    y = 16 + beat
    wing = [(16, y - 1), (12, y - 2 - beat * 3), (6.5, y - beat * 6), (10, y + 1.5 - beat * 3),
            (12, y + 1 - beat), (16, y + 3)]
    body = c.ellipse(16, y + 0.5, 1.8, 2.8) | c.rect(14, y - 3, 1, 2)
    c.fill(mirrored(c.polygon(wing) | body), OSSUARY[0], 190)
    return c


def _bird(phase: float) -> Canvas:
    c = Canvas()
    beat, lag = math.sin(phase), math.sin(phase - 0.9)
    for side in (-1, 1):
        wing = [(16, 16), (16 + side * 3.5, 14.5 - beat * 2), (15 + side * 8, 15.5 - lag * 4)]
        c.fill(c.line(wing[:2], 2) | c.line(wing[1:], 1.2), DAY_SKY[1], 190)
    c.fill(c.ellipse(16.5, 16.5, 2.6, 1.3), DAY_SKY[1], 190)
    return c


def _dragonfly(phase: float) -> Canvas:
    c = Canvas()
    y = 16.5 + round(math.sin(phase))
    for root, sweep, lag in ((18, 2, 0), (16, -3, 1.5)):
        span = 4.5 + math.cos(phase * 3 + lag) * 2
        wings = [(root + sweep, y - span), (root, y), (root + sweep, y + span * 0.7)]
        c.fill(c.line(wings, 2), GROTTO[8], 110)
    c.fill(c.line([(7, y), (20, y)]) | c.line([(16, y), (21, y)], 2.2), GROTTO[8], 170)
    return c


def _airship(phase: float) -> Canvas:
    c = Canvas()
    hull = c.ellipse(17, 14, 12, 4.6) | c.polygon(path("3,9 10,13 10,15 3,19 5,14"))
    c.fill(hull | c.rect(14, 20, 8, 2) | c.rect(15, 18, 1, 2) | c.rect(20, 18, 1, 2), SMOG[1], 170)
    c.fill(hull & ~c.ellipse(17.5, 15.2, 12, 4.6) & (c.x > 8) & (c.y < 14), SMOG[4], 170)
    c.fill(c.ellipse(12.5, 21, 0.6, 0.8 + 2 * abs(math.sin(phase))), SMOG[2], 170)
    return c


def _crane(phase: float) -> Canvas:
    c = Canvas()
    beat, lag = math.sin(phase), math.sin(phase - 0.8)
    c.fill(c.polygon([(19, 16), (20, 15 - beat * 4), (16, 15 - lag * 8), (15, 16)]),
           NIGHT_SKY[6], 130)
    wing = c.polygon([(18, 16.5), (17, 16 - beat * 5), (9, 16 - lag * 9), (12, 16.5)])
    body = c.ellipse(15, 17, 4.5, 1.6) | c.line(path("4,18.5 12,17.5 21,16.5 26,15.5"))
    c.fill(wing | body | c.disc(23.5, 15.5, 1.2), NIGHT_SKY[7], 160)
    return c


def _mote(colour: Colour, radius: float, phase: float) -> Canvas:
    c = Canvas()
    strength = 0.65 + 0.35 * math.sin(phase)
    c.fill(c.diamond(16.5, 16.5, radius * strength + 0.4), colour, round(60 * strength))
    c.fill(c.rect(16, 16, 1, 1), colour, round(210 * strength))
    return c


def _sheet(flier: Callable[[float], Canvas], colour: Colour, radius: float) -> Canvas:
    phases = [frame / FRAMES * math.tau for frame in range(FRAMES)]
    return grid_sheet([[flier(phase) for phase in phases],
                       [_mote(colour, radius, phase) for phase in phases]])


SHEETS: dict[str, Callable[[], Canvas]] = {
    "cellar": partial(_sheet, _bat, MOONBEAM[8], 1.5),
    "quarry": partial(_sheet, _bird, DAY_SKY[9], 2),
    "cistern": partial(_sheet, _dragonfly, GROTTO[9], 2.8),
    "foundry": partial(_sheet, _airship, FURNACE_GLOW[7], 2),
    "sanctum": partial(_sheet, _crane, NIGHT_SKY[9], 2.5),
}
