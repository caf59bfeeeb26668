"""A clock tower between two buttressed halls, with its bell, its gears and its pendulum.

The level's blocks cut the outline, so what lies beyond it is never seen.
"""

from functools import partial
from random import Random

from ..canvas import Canvas
from ..light import ball, choose
from ..palette import BRASS, CRIMSON, FIRE, GOLD, JADE, LIMESTONE, PALE, PORCELAIN, STEEL, WATER
from ..patterns import courses, masonry
from ..shapes import Mask, Point, mirrored, polar, shrink, union
from .carving import Carving

AXIS = 544
DIAL = (AXIS, 304)
NUMERALS = "XII I II III IIII V VI VII VIII IX X XI".split()


def _pair(c: Carving, out: int, top: int, width: int, height: int) -> Mask:
    """A rectangle that starts `out` px from the axis, and its reflection."""
    return mirrored(c.rect(AXIS + out, top, width, height))


def _copper(c: Carving, roof: Mask) -> None:
    scales = (c.x + c.y // 7 % 2 * 5) % 10
    c.mould(roof, 2.9 - c.y % 7 / 6 - choose(scales < 1, 0.9), 3, 0, JADE)


def _column(c: Carving, out: int, top: int, width: int, height: int) -> None:
    shaft = _pair(c, out, top, width, height)
    c.mould(shaft, 3.3, 3)
    c.groove(shaft & ((c.y - top) % 16 < 1), 0.9)
    c.cut(_pair(c, out + width // 2 - 3, top + 14, 6, height - 28), 2, 1)
    for y in (top, top + height - 8):
        c.mould(_pair(c, out, y, width, 8), 4)


def _cornice(c: Carving, out: int, top: int, width: int) -> None:
    band = _pair(c, out, top + 8, width, 16)
    c.mould(band, 1.7, 0, 0, CRIMSON)
    c.mould(band & (abs(c.x % 16 - 8) + abs(c.y - top - 16) < 5.5), 3.2, 0, 0, GOLD)
    c.mould(_pair(c, out, top, width, 8), 4.2)
    c.mould(_pair(c, out, top + 24, width, 8), 3.6)


def _window(c: Carving, left: int) -> None:
    """Three lancets, lit by the furnace behind them."""
    c.paint(c.rect(left, 416, 128, 64), 1.2 + choose((c.x + c.y) % 8 < 4, 0.5), WATER)
    for x in (left + 22, left + 64, left + 106):
        lancet = c.arch(x, 421, 16, 478)
        c.mould(c.arch(x, 418, 19, 480), 4, 0, 0, PORCELAIN)
        c.paint(lancet, 5.2 - c.distance(x, 476) / 14, FIRE)
        c.add(lancet & (((c.x + c.y) % 12 < 1) | ((c.x - c.y) % 12 < 1)), -1.6)
        c.add(lancet & (abs(c.x - x + c.y - 444) < 2), 1.8)


def _wings(c: Carving) -> None:
    flyer = c.figure("64,256 192,232 320,208 441,192 441,224 320,242 192,272 64,320")
    c.mould(flyer, 3.2, 3, 0)
    c.groove(flyer & ((c.x + c.y / 4) % 18 < 1), 1.3)
    c.mould(c.pair("64,259 192,235 320,211 441,195", 7), 3, 0, 1, JADE)
    for left in (64, 224, 736, 896):
        _window(c, left)
    _cornice(c, 160, 384, 320)
    for out in (160, 320):
        _column(c, out, 416, 32, 64)
        _column(c, out, 512, 32, 64)
    c.mould(_pair(c, 160, 480, 320, 6), 4)
    c.mould(_pair(c, 160, 507, 320, 5), 3.4)
    for x in range(72, 384, 16):
        c.cut(mirrored(c.arch(x, 490, 4, 504)), 1.3, 1)
    for top in (288, 416):
        c.mould(mirrored(c.arch(32, top + 4, 14, top + 68)), 3.8)
        slit = mirrored(c.arch(32, top + 9, 9, top + 63))
        c.cut(slit, 1.2, 2)
        c.groove(slit & (c.y % 6 < 2), -1)
    for top in (256, 384, 512):
        c.mould(_pair(c, 480, top, 64, 8), 4.1)
    c.mould(_pair(c, 480, 564, 64, 12), 3.4)
    _copper(c, c.figure("0,256 32,128 64,256"))
    c.mould(c.figure("24,160 32,128 40,160"), 3.4, 2, 0, GOLD)
    c.mould(_pair(c, 192, 308, 20, 76) | _pair(c, 292, 322, 20, 62), 2.2, 2, 0, STEEL)


def _numeral(c: Carving, text: str, centre: Point) -> Mask:
    strokes = {"I": [(0, 0)], "V": [(0, 3), (6, 3)], "X": [(0, 6), (6, 0)]}
    x = round(centre[0] - sum(3 if letter == "I" else 9 for letter in text) / 2) + 1.5
    y = round(centre[1])
    lines = []
    for letter in text:
        lines += [c.line([(x + a, y - 5), (x + b, y + 5)], 1.9) for a, b in strokes[letter]]
        x += 3 if letter == "I" else 9
    return union(lines)


def _clock(c: Carving) -> None:
    ring, turn = c.ring(*DIAL, 78, 112), c.angle(*DIAL)
    c.mould(ring, 3.5, 3, 2)
    c.groove(ring & (turn * 32 % 1 < 0.07), 1.3)
    c.mould(c.ring(*DIAL, 78, 91), 3, 3, 1, GOLD)
    for stud in range(24):
        c.put(c.disc(*polar(DIAL, 85, stud / 24), 1.6), 5)
    face = c.disc(*DIAL, 79)
    c.paint(face, 3.7 + ball(c, *DIAL, 79) * 0.9, PORCELAIN)
    c.paint(c.disc(*DIAL, 48), 3 + choose(turn * 12 % 2 < 1, 0.7) + ball(c, *DIAL, 48), WATER)
    c.paint(c.star(DIAL, 12, 13, 30), 4.6, WATER)
    glint = c.x - DIAL[0] + c.y - DIAL[1]
    c.add(face & ((abs(glint + 44) < 8) | (abs(glint + 26) < 2)), 1)
    leads = c.ring(*DIAL, 47, 49) | c.ring(*DIAL, 73, 77) & (turn * 60 % 1 < 0.25)
    c.paint(leads, 1.6, STEEL)
    for hour, text in enumerate(NUMERALS):
        c.paint(_numeral(c, text, polar(DIAL, 61, hour / 12 - 0.25)), 0.6, STEEL)
    for heading, reach in ((0.665, 42), (0.89, 68)):
        hand = [(-14, 0), (12, -0.07), (reach * 0.7, -0.02), (reach, 0), (reach * 0.7, 0.02),
                (12, 0.07)]
        c.paint(c.polygon([polar(DIAL, r, heading + t) for r, t in hand]), 0.4, STEEL)
    c.mould(c.disc(*DIAL, 7), 3.2, 2, 0, GOLD)


def _tower(c: Carving) -> None:
    for out in (64, 96):
        _column(c, out, 416, 32, 160)
    c.mould(_pair(c, 64, 552, 64, 24), 3.2)
    _column(c, 64, 96, 32, 96)
    c.mould(_pair(c, 0, 192, 103, 7), 4.1)
    _copper(c, c.figure("544,0 512,36 448,60 448,64 544,64"))
    c.mould(c.figure("544,0 531,15 544,20"), 3.4, 2, 0, GOLD)
    c.mould(c.disc(AXIS, 44, 12), 3.2, 1, 1, GOLD)
    c.paint(c.disc(AXIS, 44, 8), 3 + ball(c, AXIS, 44, 8), FIRE)
    _cornice(c, 0, 64, 112)
    _clock(c)


def tower() -> Canvas:
    c, rng = Carving(1088, 576, LIMESTONE, 3.1), Random("clock tower")
    c.add(c.everywhere, masonry(courses(c, rng, 16, (20, 26, 32)), rng, 1) * 0.55)
    _wings(c)
    _tower(c)
    c.add(c.materials[LIMESTONE], 0.45 - c.y / 900)
    c.weather(rng, 30, c.field())
    return c.finished()


def bell() -> Canvas:
    c = Carving(88, 76, BRASS, 0.6)
    body = c.figure("44,0 30,1 21,9 17,24 14,44 8,56 0,63 0,68 44,70")
    c.mould(c.disc(44, 69, 7), 2.4, 2, 0)
    c.mould(body, 4.3 - abs(c.x - 33) / 19, 2, 0)
    c.groove(body & union(abs(c.y - y + (c.x - 44) ** 2 / 500) < 0.7 for y in (15, 19, 56, 61)))
    return c.finished()


def gear(radius: int) -> Canvas:
    c = Carving(2 * radius, 2 * radius, BRASS, 3.4)
    centre = (radius, radius)
    c.add(c.everywhere, ball(c, *centre, radius) * 0.6)
    c.groove(c.ring(*centre, radius - 19, radius - 17.5))
    spokes = union(c.line([centre, polar(centre, radius, i / 6)], 7) for i in range(6))
    c.cut(shrink(c.ring(*centre, 10, radius - 21) & ~spokes), 1, 2)
    c.mould(c.disc(*centre, 10), 4, 2)
    return c.finished()


def pendulum() -> Canvas:
    c = Carving(56, 136, BRASS, 3.2)
    c.mould(c.rect(22, 0, 12, 90), 3.4, 2, 0)
    c.groove(c.rect(27, 0, 2, 80))
    c.mould(c.disc(28, 108, 28), 3.3 + ball(c, 28, 108, 28), 2, 0)
    c.cut(c.disc(28, 108, 20), 2.3, 1)
    c.mould(c.star((28, 108), 8, 8, 19), 4.4, 0, 0, PALE)
    return c.finished()


PICTURES = {
    "clock_tower": tower,
    "clock_bell": bell,
    "clock_gear": partial(gear, 60),
    "clock_pinion": partial(gear, 46),
    "clock_pendulum": pendulum,
}
