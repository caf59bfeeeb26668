"""A three-masted galleon, bow to the left, and her bowsprit.

Outlines are in the level's pixels. The level's blocks tile them, so the two change together.
"""

from random import Random

import numpy as np

from ..canvas import Canvas
from ..light import bevel, choose
from ..palette import CRIMSON, GOLD, JADE, PALE, STEEL, WOOD
from ..patterns import courses, faces, noise, per_stone
from ..shapes import Mask, Point, grow, path, shrink, union
from .carving import Carving

LEFT, TOP, RIGHT, BOTTOM = 232, 40, 1112, 584
DECK = path("232,422 250,416 1094,416 1112,422 1112,430 232,430")
HULL = path("250,430 1076,430 1076,584 420,584 364,566 326,536 304,500 266,472")
CASTLE = path("836,416 948,316 1112,316 1112,344 1104,380 1094,416")
RUDDER = path("1076,430 1092,430 1092,500 1108,530 1108,584 1076,584")
RIBS = (560, 826)
MAGAZINES = (408, 668, 936)
LOCKER = 998  # the left side of the powder locker in the stern castle
# Each mast's axis, top and foot; then each of its sails' top, bottom, and half-widths there.
MASTS = (
    (440, 72, 416, ((108, 204, 58, 88), (222, 358, 94, 116))),
    (700, 40, 416, ((72, 126, 46, 66), (140, 232, 76, 108), (248, 364, 116, 132))),
    (990, 60, 316, ((96, 164, 48, 70), (180, 270, 78, 100))),
)
MAST_HALF_WIDTH = 11


def sail(axis: int, top: int, bottom: int, head: int, foot: int) -> list[Point]:
    """A sail with its yard. It bellies toward the bow, and its foot is arched."""
    side = [(t, head + (foot - head) * t) for t in (0, 0.25, 0.5, 0.75, 1)]
    left, right = (
        [(axis + way * half - (52 if way < 0 else 12) * t * (1 - t), top + (bottom - top) * t)
         for t, half in side]
        for way in (-1, 1)
    )
    arch = [(axis + foot * u, bottom - 13 * (1 - u * u)) for u in (0.6, 0.2, -0.2, -0.6)]
    return [*right, *arch, *reversed(left)]


def pennant(axis: int, top: int) -> list[Point]:
    return path("0,0 28,4 54,0 92,14 56,22 28,26 0,22", origin=(axis + MAST_HALF_WIDTH, top))


def _outline(c: Carving, mask: Mask) -> None:
    c.put(mask & ~shrink(mask), 0.3)


def _planks(c: Carving, rng: Random) -> None:
    boards = courses(c, rng, 8, (56, 72, 96))
    grain = per_stone(boards, rng, (-0.3, 0, 0, 0.4)) + noise(c, rng, 24, 2) * 0.3
    c.paint(c.y > 310, 2.6 + grain + choose(faces(boards), 0, -1.1))
    c.add(c.y > 480, -(c.y - 480) / 110)
    hull = c.polygon(HULL)
    c.dye(hull & (c.y < 464), CRIMSON)
    c.add(hull & (c.y < 464), -0.9)
    c.add(hull & (c.y > 528), 1.1)
    for y, ramp in ((431, GOLD), (462, GOLD), (509, WOOD), (524, WOOD)):
        c.mould(hull & c.rect(0, y, RIGHT, 4), 2.9 if ramp is GOLD else 1.3, 0, 1, ramp)
    for x in range(340, 1060, 52):
        if all(abs(x - rib - 8) > 22 for rib in RIBS):
            _gun_port(c, x, 448)
            if all(abs(x - left - 32) > 52 for left in MAGAZINES):
                _gun_port(c, x, 488)


def _powder_frames(c: Carving) -> None:
    frames = union(c.rect(left - 5, 463, 74, 48) for left in MAGAZINES)
    frames |= c.rect(LOCKER - 5, 376, 42, 40)
    c.paint(frames, 3.6, GOLD)
    c.paint(frames & ((c.x + c.y) % 12 < 6), 0.4, STEEL)


def _gun_port(c: Carving, x: int, y: int) -> None:
    c.mould(c.rect(x - 10, y - 9, 20, 18), 2.8, 0, 1, GOLD)
    c.paint(c.rect(x - 8, y - 7, 16, 14), 0, STEEL)
    c.mould(c.disc(x, y + 1, 5.5), 2.8, 1, 0, STEEL)
    c.put(c.disc(x, y + 1, 2.6), 0)


def _figurehead(c: Carving) -> None:
    """A gilded lion."""
    c.mould(c.line(path("284,456 306,484 322,514 346,544"), 20), 3, 3, 2, GOLD)
    c.mould(c.star((286, 452), 11, 17, 24), 2.3, 2, 2, GOLD)
    c.mould(c.disc(280, 450, 13) | c.ellipse(269, 455, 10, 7), 3.7, 2, 1, GOLD)
    c.put(c.line(path("262,458 274,458 277,455"), 1.6) | c.disc(262, 451, 2), 0.2)
    c.paint(c.ellipse(275, 445, 2.6, 1.8), 2.5, CRIMSON)
    for x, y in ((305, 484), (318, 507), (334, 530)):
        c.groove(c.ring(x, y, 3.5, 5), 1.6)


def _castle(c: Carving) -> None:
    castle = c.polygon(CASTLE)
    cabins = castle & (c.x > 950)
    c.dye(cabins, CRIMSON)
    c.add(cabins, -0.9)
    for y in (317, 362, 409):
        c.mould(cabins & c.rect(0, y, RIGHT, 6), 3, 0, 1, GOLD)
        c.add(cabins & c.rect(0, y + 2, RIGHT, 2) & (c.x % 6 < 2), -1.4)
    for top, windows in ((330, (970, 999, 1028, 1057, 1086)), (376, (973, 1052, 1079))):
        for x in windows:
            c.mould(c.arch(x, top - 2, 11, top + 29), 2.4, 0, 1, GOLD)
            pane = c.arch(x, top, 8.5, top + 26)
            c.paint(pane, 5 - (c.y - top) / 16, GOLD)
            c.put(pane & (((c.x + c.y) % 8 < 1) | ((c.x - c.y) % 8 < 1)), 1.4)
    c.mould(c.rect(946, 316, 6, 100) & castle, 3, 0, 1, GOLD)
    for step in range(10):
        tread = c.rect(836 + step * 11.2, 407 - step * 10, 26, 4)
        c.mould(tread & castle & (c.x < 946), 4, 0, 2)
    c.mould(c.line(path("838,417 948,319"), 6) & castle, 3.8, 0, 1)


def _ironwork(c: Carving) -> None:
    ribs = union(c.rect(x, 430, 16, 154) for x in RIBS)
    for iron in (ribs, c.polygon(RUDDER), c.polygon(DECK)):
        c.mould(iron, 3, 1, 1, STEEL)
        rivets = shrink(iron, 3) & (c.x % 14 // 2 == 3) & (c.y % 14 // 2 == 1)
        c.paint(rivets, 4.6 + bevel(rivets) * 0.4, STEEL)


def _sail(c: Carving, axis: int, top: int, bottom: int, head: int, foot: int) -> None:
    cloth = c.polygon(sail(axis, top, bottom, head, foot))
    down = ((c.y - top) / (bottom - top)).clip(0, 1)
    across = (c.x - axis + 32 * down * (1 - down)) / (head + (foot - head) * down)
    tones = 4.7 - (across + 0.35) ** 2 * 0.9 - (down - 0.45) ** 2 * 3.4
    tones += np.sin(across * 17) * (1 - down) ** 3 * 0.6
    tones -= choose((across * foot + 400) % 22 < 1.3, 0.6)
    c.paint(grow(cloth), tones, PALE)
    if foot > 110:
        x, y = abs(across * foot), abs(c.y - (top + bottom) / 2 + 2)
        cross = (x < 44) & (y < 5 + x * x / 150) | (y < 40) & (x < 5 + y * y / 125)
        c.paint(cloth & cross, tones - 2.3, CRIMSON)
    else:
        stripes = cloth & ((across * foot + 400) % 44 < 22)
        c.paint(stripes & (foot < 90), tones - 2.1, CRIMSON)
    c.add(cloth & ~shrink(cloth, 3), -0.8)
    _outline(c, cloth)
    c.mould(c.rect(axis - head - 4, top, 2 * head + 8, 7), 2.7, 1, 2)
    c.paint(c.rect(axis - head, top, 2 * head, 8) & (c.x % 14 < 2), 3.4, PALE)


def _masts(c: Carving) -> None:
    for axis, top, foot, sails in MASTS:
        pole = c.rect(axis - MAST_HALF_WIDTH, top, 2 * MAST_HALF_WIDTH, foot - top)
        tones = 3.7 - abs(c.x - axis + 4) / 6
        c.paint(pole, tones)
        c.paint(pole & ((c.y - top) % 26 < 4), tones, GOLD)
        _outline(c, pole)
        flag = c.polygon(pennant(axis, top))
        c.paint(grow(flag) & ~pole, 3 + np.sin((c.x - axis) / 8) * 0.9, JADE)
        _outline(c, flag)
        for each in sails:
            _sail(c, axis, *each)


def picture() -> Canvas:
    c, rng = Carving(RIGHT + 8, BOTTOM + 8, WOOD, 2.6), Random("galleon")
    _planks(c, rng)
    _figurehead(c)
    _castle(c)
    _powder_frames(c)
    _outline(c, union(map(c.polygon, (HULL, CASTLE, DECK))))
    _masts(c)
    _ironwork(c)
    return c.finished().cropped(LEFT, TOP, RIGHT - LEFT, BOTTOM - TOP)


def bowsprit() -> Canvas:
    c = Carving(176, 14, WOOD, 3)
    c.put(c.everywhere, 4.2 - c.y / 5 + noise(c, Random("bowsprit"), 24, 2) * 0.4)
    c.paint(c.x % 32 < 4, 4.2 - c.y / 5, GOLD)
    return c.finished()


PICTURES = {"galleon": picture, "galleon_bowsprit": bowsprit}
