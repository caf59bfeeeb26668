"""The iron mine cart."""

from random import Random

from ..canvas import Canvas, inked
from ..light import choose
from ..palette import BRICK, GOLD, INK, STEEL, WOOD
from ..patterns import noise
from ..shapes import mirrored, path, rounded, shift, union
from .damage import dent, stages, tear

WHEEL = """
    ...5554...
    .55433443.
    .54o43o33.
    54oo43oo32
    5344ED3332
    5333DB2232
    44oo32oo21
    .43o32o21.
    .33333211.
    ...2221...
"""


def wheel() -> Canvas:
    return inked(WHEEL)


def _tub(stage: int) -> Canvas:
    tub, rng = Canvas(44, 28), Random("cart")
    side = tub.polygon(path("2,4 42,4 38,20 6,20"))
    sheen = choose(abs((tub.x + tub.y) % 26 - 1) < 2, 0.5)
    tub.solid(side, STEEL, 3.3 - tub.y / 14 - tub.x / 70 + sheen)
    rust = noise(tub, rng, 4, 3) * 0.6 + tub.y / 22
    tub.shade(side & rounded(rust > 1.0 - stage * 0.2), WOOD, 0.6 + rust)
    tub.shade(side & (tub.y < 6), STEEL, 1)
    straps = mirrored(tub.rect(12, 5, 3, 15)) & side
    tub.fill(shift(straps, 1, 0), STEEL[1])
    tub.solid(straps, STEEL, 3.3)
    tub.solid(tub.rect(3, 18, 38, 3), WOOD, 2.5, INK)
    tub.solid(tub.rect(1, 1, 42, 4), STEEL, 4)
    rivets = mirrored(union(tub.rect(x, y, 1, 1) for x, y in path("4,2 13,2 13,8 13,13 6,8 7,13")))
    tub.fill(shift(rivets, 1, 1), STEEL[1])
    tub.fill(rivets, STEEL[6])
    tub.solid(tub.rect(18, 8, 8, 6), GOLD, 2, STEEL[1])
    tub.fill(tub.rect(20, 10, 4, 2) & (tub.x // 1 != 22), GOLD[0])
    return tub


def cart(stage: int) -> Canvas:
    tub = _tub(stage)
    if stage >= 1:
        dent(tub, tub.ellipse(33, 9.5, 4.5, 3), STEEL, 1.3)
        dent(tub, tub.ellipse(8, 5, 3.5, 3), STEEL, 2)
        tub.fill(tub.line(path("16,15 20,12")) | tub.line(path("16,10 19,7")), STEEL[5])
        tear(tub, tub.line(path("27,1 26,3 28,6 26,9"), 1.2), STEEL[6])
        tub.erase(tub.polygon(path("44,6 37,11 44,15")))
    if stage >= 2:
        tear(tub, tub.polygon(path("17,8 22,9 26,6 25,10 29,14 23,13 19,16 20,12")), STEEL[5])
        tear(tub, tub.line(path("32,1 30,4 32,7"), 1.5), STEEL[6])
        tear(tub, tub.line(path("4,10 8,11 10,14"), 1.5), STEEL[5])
        tub.shade(tub.rect(21, 15, 2, 6) | tub.rect(25, 15, 1, 3), BRICK, 2.5)
        tub.erase(tub.polygon(path("0,0 5,0 0,6")))
    if stage == 3:
        tub = tub.recoloured(STEEL[2:], STEEL[1:-1])
        hole = tub.polygon(path("14,8 21,6 26,8 32,7 29,10 32,15 27,14 23,18 19,14 14,15 17,11"))
        tear(tub, hole, STEEL[5])
        tub.erase(hole | tub.polygon(path("0,8 8,11 0,17")) | tub.polygon(path("28,0 35,0 31,4")))
        tub.erase(tub.polygon(path("38,0 44,0 44,7")) | tub.polygon(path("19,22 23,16 25,22")))
    tub = tub.outlined()
    tub.paste(wheel(), 5, 16)
    front = wheel()
    if stage == 3:
        front.erase(front.polygon(path("6,6 7,0 12,0 12,8")))
    tub.paste(front.outlined(), 27, 16)
    return tub


def sheet() -> Canvas:
    return stages(cart)
