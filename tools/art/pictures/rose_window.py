"""A rose window of stained glass, and the slender column that it stands on."""

from random import Random

import numpy as np

from ..light import bevel, choose
from ..palette import CRIMSON, GOLD, JADE, LIMESTONE, STEEL, VIOLET, WATER, Ramp
from ..patterns import boulders, faces, per_stone
from ..shapes import Field, Grid, Mask, grow, shrink
from .figurine import Figurine

RADIUS = 222
SIDE = 2 * RADIUS + 12
PETALS = 12


def _spoke(c: Figurine, count: int, turn: float = 0) -> tuple[Field, Field]:
    """Each pixel's distance along, and to the side of, the nearest of `count` spokes."""
    angle = ((c.angle(0, 0) * count + turn + 0.5) % 1 - 0.5) / count * 2 * np.pi
    return c.distance(0, 0) * np.cos(angle), abs(c.distance(0, 0) * np.sin(angle))


def _light(c: Figurine, opening: Mask, tone: Field, ramp: Ramp) -> None:
    """An opening in the tracery, with its moulded rim and its glass."""
    rim = grow(opening, 4)
    c.paint(rim, 4 + bevel(rim) * 0.9 + choose(grow(opening), -3.4))
    c.paint(opening, tone, ramp)


def _pane(c: Figurine, pane: Mask, tone: Field, ramp: Ramp) -> None:
    c.paint(grow(pane), 0, STEEL)
    c.paint(pane, tone + bevel(pane) * 0.5, ramp)


def window() -> Figurine:
    c, rng = Figurine((-SIDE // 2, -SIDE // 2, SIDE, SIDE), LIMESTONE), Random("rose")
    mosaic = np.tile(boulders(Grid(SIDE // 4, SIDE // 4), rng, 12, 12), (4, 4))
    glass = per_stone(mosaic, rng, (-0.5, 0, 0, 0.5, 0.9)) + choose(~faces(mosaic), -1.5)
    reach = c.distance(0, 0)
    along, aside = _spoke(c, PETALS)
    between, off = _spoke(c, PETALS, 0.5)

    c.mould(c.disc(0, 0, RADIUS) & (c.y < RADIUS - 2), 3.3, 3, 0)
    c.groove((reach > 207) & c.drawn & (_spoke(c, 36)[1] < 0.8), 1.6)
    c.cut(c.disc(0, 0, 206), 2, 3)
    c.mould(c.ring(0, 0, 201, 206), 3.3, 1, 0, GOLD)

    petal = (along > 70) & (aside < along * 0.268 - 6) & (
        (along < 140) | (np.hypot(along - 140, aside + 22) < 54))
    odd = (c.angle(0, 0) * PETALS + 0.5) // 1 % 2 == 1
    for half, ground, jewel in ((odd, WATER, CRIMSON), (~odd, CRIMSON, WATER)):
        _light(c, petal & half, glass + 3.3 - reach / 130, ground)
        _pane(c, half & (abs(along - 108) / 30 + aside / 11 < 1), glass * 0.5 + 3.6, GOLD)
        flower = (np.hypot(abs(along - 152) - 9, aside) < 9) | (
            np.hypot(along - 152, aside - 10) < 9)
        _pane(c, half & flower, glass * 0.5 + 3, jewel)
        _pane(c, half & (np.hypot(along - 152, aside) < 5), c.field(4.4), GOLD)
    roundel = np.hypot(between - 181, off)
    _light(c, roundel < 15, glass + 3, JADE)
    _pane(c, abs(between - 181) + off < 8, c.field(4), GOLD)

    heart = c.disc(0, 0, 62)
    _light(c, heart, glass + 1.7, VIOLET)
    _pane(c, c.star((0, 0), PETALS, 36, 60, 1 / 24), glass * 0.6 + 3.2, GOLD)
    _pane(c, c.disc(0, 0, 33), glass * 0.6 + 0.9, WATER)
    _pane(c, c.disc(0, 0, 27) & ~c.disc(11, -6, 22), glass * 0.3 + 4.6, STEEL)
    for x, y, size in ((12, -8, 8), (21, 7, 4), (3, -19, 4)):
        c.paint(c.star((x, y), 4, size / 3, size), 4.5, GOLD)
    c.age(rng, 20)
    return c


def column() -> Figurine:
    c = Figurine((-4, -4, 36, 140), LIMESTONE)
    shaft = c.rect(2, 2, 24, 128)
    c.mould(shaft, 4.3 - abs(c.x - 10) / 8, 0, 0)
    c.paint(shrink(shaft) & ((c.y + c.x * 0.9) % 18 < 5), 3.8 - abs(c.x - 10) / 8, GOLD)
    for top in (2, 116):
        c.mould(c.rect(2, top, 24, 14), 3.8, 1, 2)
        c.mould(c.diamond(14, top + 7, 5), 2.8, 1, 0, CRIMSON)
    return c


PICTURES = {
    "rose_window": lambda: window().cut_out(),
    "rose_column": lambda: column().cut_out(),
}
