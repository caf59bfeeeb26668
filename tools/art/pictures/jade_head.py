"""A great helmeted head of jade, under an iron lifting band."""

from random import Random

from ..canvas import Canvas
from ..light import choose
from ..palette import CRIMSON, GOLD, JADE, PALE, STEEL
from ..patterns import noise
from ..shapes import mirrored, path, rounded, union
from .carving import Carving
from .hewn import cut_out

AXIS = 108
OUTLINE = "0,0 216,0 216,140 190,176 26,176 0,140"


def picture() -> Canvas:
    c, rng = Carving(216, 176, JADE, 1.6), Random("jade head")
    c.mould(c.figure("108,30 28,30 24,120 40,160 70,175 108,175", 6), 3.1, 10, 3)
    c.mould(mirrored(c.ellipse(58, 118, 23, 19)), 3.4, 8, 0)
    c.mould(c.ellipse(AXIS, 166, 24, 9), 3.3, 4, 0)
    c.add(mirrored(c.ellipse(70, 80, 28, 15)), -0.9)
    c.mould(c.pair("44,68 70,61 98,68", 8), 3.5, 2, 2)
    eyes = c.figure("48,84 60,76 80,76 93,86 78,91 60,91")
    c.mould(eyes, 4.5, 1, 0, PALE)
    c.paint(eyes & mirrored(c.disc(72, 85, 7)), 0.2)
    c.paint(mirrored(c.disc(72, 85, 1.5)), 5, PALE)
    c.mould(c.figure("108,72 100,72 96,100 82,112 86,122 108,125", 3), 3.7, 4, 3)
    c.paint(mirrored(c.ellipse(96, 118, 6, 3)), 0.4)
    c.mould(c.pair("76,148 92,137 108,138", 11), 3.5, 3, 1)
    c.mould(c.pair("84,152 108,153", 11), 3.6, 3, 2)
    c.paint(c.pair("76,150 92,144 108,145", 3), 0.3)
    c.mould(rounded(mirrored(c.rect(3, 40, 21, 66)), 2), 2.6, 3, 2)
    c.mould(mirrored(c.disc(15, 120, 13)), 3, 3, 2, GOLD)
    c.mould(mirrored(c.disc(15, 120, 5)), 2.4, 1, 0, CRIMSON)
    c.mould(c.rect(0, 0, 216, 30), 2.5 + choose(c.x % 18 < 2, -1.3), 2, 0)
    c.mould(c.rect(0, 28, 216, 22), 2.9, 2, 4, GOLD)
    c.mould(union(c.diamond(x, 39, 7) for x in range(12, 216, 24)), 2.3, 1, 0, CRIMSON)
    c.add(c.materials[JADE], noise(c, rng, 12, 8) * 0.25)
    return cut_out(c, c.polygon(path(OUTLINE)))


def band() -> Canvas:
    c = Carving(216, 16, STEEL, 2.6)
    c.mould(union(c.disc(x, 8, 3) for x in range(12, 216, 24)), 4, 1, 1)
    return c.finished()


PICTURES = {"jade_head": picture, "jade_head_band": band}
