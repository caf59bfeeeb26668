"""A stone king on his throne, with a sword across his knees."""

from random import Random

import numpy as np

from ..canvas import Canvas
from ..light import choose
from ..palette import CRIMSON, GOLD, JADE, LIMESTONE, STEEL
from ..patterns import courses, masonry, meander, noise
from ..shapes import mirrored, path, polar, rounded, shrink, union
from .carving import Carving
from .king_head import head

AXIS = 128


def _throne(c: Carving, rng: Random) -> None:
    c.add(c.everywhere, masonry(courses(c, rng, 16, (24, 32, 40)), rng, 1) * 0.4)
    c.mould(c.arch(AXIS, 4, 98, 330), 2.6, 2, 3)
    studs = (polar((AXIS, 102), 91, 0.5 + i / 36) for i in range(19))
    c.mould(union(c.diamond(round(x), round(y), 4) for x, y in studs), 3, 0, 0)
    back = c.arch(AXIS, 18, 84, 330)
    c.cut(back, 1.2 + choose(c.angle(AXIS, 84) * 28 % 1 < 0.5, 0.5), 4)
    post = mirrored(c.rect(7, 112, 24, 220))
    c.mould(post, 2.7, 3, 3)
    c.groove(mirrored(union(c.rect(x, 124, 2, 78) for x in (12, 18, 24))), 0.9)
    c.mould(mirrored(c.disc(19, 94, 12)), 3.1, 4, 2)
    c.mould(mirrored(c.rect(4, 106, 30, 9)), 3.1, 1, 2)
    c.mould(mirrored(c.rect(4, 222, 52, 108)), 2.6, 1, 2)
    c.cut(mirrored(c.rect(11, 268, 28, 54)), 1.7, 2)
    c.mould(mirrored(c.diamond(25, 295, 11) | c.pair("25,274 25,316", 3)), 2.9)
    c.mould(rounded(mirrored(c.rect(3, 208, 50, 18)), 4), 3, 3, 3)


def _torso(c: Carving) -> None:
    c.mould(c.figure("128,104 66,116 46,146 44,326 128,326", 4), 2.3, 5, 5)
    chest = c.figure("128,108 78,118 84,190 78,236 128,236", 3)
    c.mould(chest, 3.1, 8, 2)
    row = c.y // 7
    scale = np.hypot((c.x + row % 2 * 4) % 8 - 4, c.y % 7 - 2)
    c.add(shrink(chest, 2) & (c.y < 198), choose(scale > 4.1, -0.9, 0.3 - scale * 0.1))
    c.mould(c.rect(84, 196, 88, 14), 3, 2, 2)
    c.mould(mirrored(union(c.disc(x, 203, 2.6) for x in (92, 102, 112))), 2.8, 0, 0, GOLD)
    c.mould(rounded(c.rect(118, 193, 20, 20), 3), 2.8, 1, 1, GOLD)
    c.mould(c.diamond(AXIS, 203, 6), 2.4, 0, 0, JADE)


def _legs(c: Carving) -> None:
    c.mould(c.figure("128,220 80,220 72,318 128,318"), 2.5, 4)
    for y in range(296, 250, -13):
        c.mould(c.line(path(f"108,{y - 8} 119,{y + 3} 128,{y + 6} 137,{y + 3} 148,{y - 8}"), 9),
                2.6, 2)
    shin = c.figure("68,218 112,218 118,250 112,312 62,312 60,250", 7)
    c.mould(shin, 3.3, 6, 4)
    for fold in ("70,270 72,302", "82,276 83,302", "96,276 95,302", "108,268 105,302"):
        c.groove(c.pair(fold, 2), 0.9)
    c.mould(mirrored(c.ellipse(89, 244, 28, 26)), 4, 6, 1)
    c.mould(mirrored(c.ellipse(87, 327, 26, 19)) & (c.y < 330), 3.3, 4, 2)
    for x, radius in ((66, 3.5), (74, 4), (83, 4.4), (92, 4.6), (104, 6)):
        c.mould(c.pair(f"{x},{326 - radius * 0.7} {x},{330 - radius}", 2 * radius), 3.7, 1, 0)
    hem = rounded(mirrored(c.rect(60, 300, 55, 11)), 2)
    c.mould(hem, 3.4, 1, 2)
    c.groove(shrink(hem) & (abs(c.y - 303 - abs(c.x % 8 - 4)) < 0.9))


def _arms(c: Carving) -> None:
    c.mould(c.pair("68,142 54,194", 36), 3.1, 5, 4)
    c.groove(c.pair("46,170 58,176 70,173", 1.6) | c.pair("43,181 54,186", 1.6), 0.9)
    c.mould(c.pair("54,198 76,216", 30), 3.4, 4, 3)
    cuff = c.pair("54,198 76,216", 33) & c.pair("56,228 86,191", 11)
    c.mould(cuff, 2.5, 2, 1, GOLD)
    c.groove(shrink(cuff) & c.pair("56,228 86,191", 1.5))
    for y, x, tone in ((150, 62, 3.1), (140, 66, 3.3), (129, 72, 3.6)):
        plate = c.ellipse(x, y + 4, 25, 19) & (c.y < y + 13 - (c.x - x) * 0.25)
        c.mould(rounded(mirrored(plate), 2), tone, 3, 2)
    c.mould(mirrored(c.disc(80, 128, 8)), 2.9, 2, 1, GOLD)
    c.mould(mirrored(c.disc(80, 128, 3.6)), 2.5, 1, 0, JADE)


def _sword(c: Carving) -> None:
    blade = c.polygon(path("54,231 230,232 251,240 230,248 54,249"))
    c.mould(blade, choose(c.y < 240, 4.1, 2.9), 0, 4, STEEL)
    c.groove(c.rect(62, 239, 150, 2), 1.2)
    grip = c.rect(18, 235, 32, 10)
    c.mould(grip, 2.2 - choose((c.x + c.y * 0.5) % 5 < 1.4, 1.2), 1, 2, CRIMSON)
    c.mould(c.disc(15, 240, 9), 3, 2, 2, GOLD)
    c.mould(c.line(path("54,219 50,228 50,252 54,261"), 8), 3, 1, 2, GOLD)
    c.mould(c.disc(15, 240, 3.6) | c.diamond(50, 240, 5), 2.6, 1, 0, JADE)


def _hands(c: Carving) -> None:
    c.mould(c.pair("101,220 108,229", 9), 3.6, 1, 1)
    c.mould(c.figure("78,208 96,208 104,222 103,234 72,234 71,220", 4), 3.8, 3, 2)
    for x, tip in ((75, 243), (83, 248), (91, 250), (99, 247)):
        c.mould(c.pair(f"{x},229 {x},{tip}", 7.4), 3.9, 1, 1)
        c.groove(c.pair(f"{x - 1.5},237.5 {x + 1.5},237.5", 1), 0.7)
    c.mould(c.rect(169, 231, 8, 4), 3.2, 0, 0, GOLD)


def _plinth(c: Carving) -> None:
    c.ledge(338, 36, 1.7)
    frieze = np.roll(meander(c), (11, 1), (0, 1)) & (c.y > 349) & (c.y < 364)
    c.mould(frieze, 3, 0, 0)
    c.mould(c.rect(0, 343, 256, 3) | c.rect(0, 366, 256, 3), 2.9, 0, 0)
    c.mould(rounded(c.rect(96, 342, 64, 28), 2), 3.3, 1, 2)
    for x, y in ((104, 359), (110, 358), (116, 357)):
        c.groove(c.pair(f"{x - 3},{y - 6} {x + 2},{y} {x - 3},{y + 4}", 2), 1.5)
    c.mould(c.star((AXIS, 356), 8, 7, 12), 3.9)
    c.cut(c.disc(AXIS, 356, 4), 2.2)
    c.ledge(330, 10, 3.6)
    c.ledge(372, 12, 3.2)
    c.groove((c.x % 51 // 1 == 25) & ((c.y > 372) | (abs(c.y - 335) < 5)))


def _ruin(c: Carving, rng: Random) -> None:
    for split in ("214,30 205,44 208,55 197,66 199,78", "186,116 190,128 184,137 189,150 186,160",
                  "160,256 166,268 162,279 168,292", "60,331 66,343 62,354 70,366 67,382"):
        c.groove(c.line(path(split), 1.5), 1.7)
    tarnish = noise(c, rng, 7, 5) + noise(c, rng, 2, 2) * 0.45
    c.add(c.materials[GOLD] | c.materials[STEEL], choose(tarnish > 0.35, -0.9, -0.3))
    c.dye(c.materials[GOLD] & (tarnish > 0.85), c.stone)
    rain = noise(c, rng, 3, 48) + noise(c, rng, 32, 32) * 0.6
    c.add(c.materials[c.stone] & (rain > 0.8), -0.35)
    c.weather(rng, 40, np.maximum((c.y - 200) / 480, (abs(c.x - AXIS) - 30) / 260))


def picture() -> Canvas:
    c, rng = Carving(256, 384, LIMESTONE, 1.5), Random("colossus")
    _throne(c, rng)
    for carve in (_torso, _legs, _arms, _sword, _hands, head, _plinth):
        carve(c)
    _ruin(c, rng)
    return c.finished()


PICTURES = {"colossus": picture}
