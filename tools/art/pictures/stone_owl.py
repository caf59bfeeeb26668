"""A great stone owl on a slender column."""

from random import Random

import numpy as np

from ..canvas import Canvas
from ..light import choose
from ..palette import GOLD, GRANITE, LIMESTONE, WATER
from ..shapes import Field, mirrored, path
from .carving import Carving
from .hewn import cut_out, silhouette

AXIS = 128
BODY = "22,0 76,26 128,20 180,26 234,0 228,60 236,100 226,136 256,200 250,280 216,340 " \
    "176,368 80,368 40,340 6,280 0,200 30,136 20,100 28,60"
COLUMN = "64,368 192,368 192,384 160,400 160,480 96,480 96,400 64,384"


def _feathers(c: Carving, width: int, height: int) -> Field:
    across = (c.x + c.y // height % 2 * width / 2) % width / width - 0.5
    reach = np.hypot(across * 2, c.y % height / height)
    return choose(reach > 0.97, -1.3, reach * 0.9 - 0.4)


def picture() -> Canvas:
    c = Carving(256, 480, LIMESTONE, 3)
    body, column = c.polygon(path(BODY)), c.polygon(path(COLUMN))
    c.mould(column, 3.8 - choose((c.y > 402) & (c.x % 11 < 3), 1.1), 5, 0)
    for top in (368, 396, 470):
        c.mould(column & c.rect(0, top, 256, 10), 3.1, 1, 2, GOLD)
    c.mould(body, 3.9 + _feathers(c, 20, 16) * 0.8, 12, 3)
    wings = body & mirrored(c.ellipse(14, 238, 62, 112))
    c.mould(wings, 1.9 + _feathers(c, 18, 34), 6, 4, WATER)
    c.mould(body & c.ellipse(AXIS, 50, 150, 106), 2.9 + _feathers(c, 12, 10) * 0.5, 8, 5, GRANITE)
    discs = mirrored(c.disc(82, 92, 50))
    rays = choose(c.x < AXIS, c.angle(82, 92), c.angle(174, 92)) * 28 % 1
    c.mould(discs, 4.3 - choose(rays < 0.2, 0.9), 4, 2)
    c.mould(mirrored(c.disc(84, 92, 28)), 3.2, 4, 0, GOLD)
    c.paint(mirrored(c.disc(85, 92, 16)), 0.1, GRANITE)
    c.paint(c.disc(79, 85, 4) | c.disc(165, 85, 4), 5)
    c.mould(body & c.figure("22,0 76,34 128,66 128,84 72,54 30,34"), 2.4, 3, 3, WATER)
    c.mould(c.figure("128,92 114,108 128,152"), choose(c.x < AXIS, 3.8, 2.4), 1, 3, GOLD)
    for x in (88, 100, 112):
        c.mould(c.pair(f"{x + 2},350 {x},369", 10), 3.2, 2, 2, GOLD)
    c.weather(Random("stone owl"), 14, c.field())
    return cut_out(c, silhouette(c, (BODY, COLUMN)))


PICTURES = {"stone_owl": picture}
