"""A huge block of banded marble with an ammonite in it, split by open cracks."""

import math
from random import Random

import numpy as np

from ..canvas import Canvas
from ..light import choose
from ..palette import GOLD, LIMESTONE, PORCELAIN, SKIN, WOOD
from ..patterns import noise
from ..shapes import path, union
from .carving import Carving
from .hewn import cut_out

WIDTH, HEIGHT = 638, 320
CRACKS = ("-4,289 386,-3.5", "-2,218 132,-3", "-4,122 254,-2", "542.5,-2 542.5,322")
SIDE_CLEATS, TOP_CLEATS = (120, 215, 286), (130, 250, 381, 542)  # px, at the cracks' mouths
AMBER = (WOOD[0], WOOD[1], GOLD[1], SKIN[1], SKIN[2], SKIN[3])


def _ammonite(c: Carving, x: float, y: float, radius: float) -> None:
    growth = math.log(1.9)  # of the radius, in each turn
    turn = c.angle(x, y)
    depth = np.log(radius / (c.distance(x, y) + 0.5)) / growth + turn - 1
    across = depth % 1
    shell = depth > 0
    ribs = np.sin((turn * 34 + across * 0.9) * math.tau) * choose(depth < 3, 0.6)
    light = np.cos((turn - 0.62) * math.tau) * (0.5 - across) * 1.6
    c.mould(shell, 1.3 + np.sin(across * math.pi) ** 0.6 * 2.4 + ribs + light, 0, 4, AMBER)


def picture() -> Canvas:
    c, rng = Carving(WIDTH, HEIGHT, LIMESTONE, 4), Random("fossil block")
    beds = c.y + c.x * 0.12 + noise(c, rng, 80, 64) * 14 + noise(c, rng, 10, 10) * 2
    c.add(c.everywhere, np.sin(beds / 9) * 0.3 + noise(c, rng, 24, 6) * 0.2)
    c.paint(abs(beds % 97 - 20) < 5, 1.4 + noise(c, rng, 8, 2), PORCELAIN)
    c.groove(beds % 61 < 1.2, 0.7)
    for x, y, radius in ((392, 176, 140), (196, 258, 46), (58, 44, 30), (592, 226, 36)):
        _ammonite(c, x, y, radius)
    drill = (c.x % 32 > 13) & (c.x % 32 < 18) & (c.y < 18)
    c.groove(drill, 1.2)
    for width in (13, 9):
        c.add(union(c.line(path(crack), width) for crack in CRACKS), -0.6)
    c.put(union(c.line(path(crack), 6) for crack in CRACKS), 0)
    return c.finished()


def cleats() -> Canvas:
    """The timbers along the block's left side and top, at their places."""
    c, rng = Carving(588, 332, WOOD, 2), Random("cleats")
    upright = union(c.rect(0, y + 2, 24, 44) for y in SIDE_CLEATS)
    level = union(c.rect(x + 2, 0, 44, 24) for x in TOP_CLEATS)
    grain = choose(upright, noise(c, rng, 2, 14), noise(c, rng, 14, 2))
    c.mould(upright | level, 3.3 + grain * 0.8, 2, 0)
    bolts = [(12, y + end) for y in SIDE_CLEATS for end in (11, 37)]
    bolts += [(x + end, 12) for x in TOP_CLEATS for end in (11, 37)]
    c.mould(union(c.disc(x, y, 3.5) for x, y in bolts), 1.5, 1, 1)
    return cut_out(c, upright | level)


PICTURES = {"fossil_block": picture, "fossil_block_cleats": cleats}
