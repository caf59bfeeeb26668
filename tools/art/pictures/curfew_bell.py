"""A great bronze bell, green with age."""

from random import Random

import numpy as np

from ..light import choose
from ..palette import BRASS, JADE, WOOD
from ..patterns import noise
from ..shapes import mirrored, rounded
from .figurine import Figurine, curve


def bell() -> Figurine:
    c, rng = Figurine((-200, -4, 400, 400), BRASS), Random("bell")
    profile = curve("0,44 -80,44 -104,100 -108,200 -130,280 -186,326 -188,346")
    shape = mirrored(c.polygon([*profile, (0, 346)]))
    across = c.x / np.maximum(shape.sum(axis=1, keepdims=True) / 2, 1)
    sheen = 4.3 - abs(across + 0.4) * 2.1 + choose(abs(across + 0.45) < 0.05, 0.7)
    sheen += choose(across > 0.86, 0.7) + noise(c, rng, 3, 40) * 0.15
    level = c.y + across ** 2 * 7  # bands curve up as they go round

    c.mould(c.disc(0, 364, 25), 2.4, 5, 0)
    c.mould(rounded(c.rect(-84, 2, 168, 34), 3), 2.8 + noise(c, rng, 30, 2) * 0.6, 2, 0, WOOD)
    c.mould(mirrored(c.rect(-44, 2, 16, 50)) | c.rect(-28, 30, 56, 20), 3, 2, 2)
    c.mould(shape, sheen, 2, 3)
    for top, height in ((96, 30), (276, 24)):
        band = shape & (level > top) & (level < top + height)
        c.mould(band, sheen * 0.6, 0, 0, JADE)
        around = np.arcsin(across.clip(-1, 1)) * 110
        lozenges = abs(around % 22 - 11) + abs(level - top - height / 2)
        c.mould(band & (lozenges < 9), sheen, 0, 1)
    for top in (86, 127, 266, 301, 326):
        c.mould(shape & (level > top) & (level < top + 7), sheen + 0.4, 1, 2)

    eye = c.disc(0, 240, 78) & c.disc(0, 152, 78)
    c.mould(c.star((0, 196), 16, 44, 60), sheen + 0.2, 1, 2)
    c.mould(eye, sheen + 0.5, 2, 3)
    c.cut(c.disc(0, 248, 78) & c.disc(0, 144, 78), sheen - 1.5, 2)
    c.mould(c.disc(0, 196, 21), 2.8, 3, 1, JADE)
    c.put(c.disc(0, 196, 9), 0)
    c.put(c.disc(-6, 189, 3), 5)
    streaks = noise(c, rng, 5, 50) + noise(c, rng, 40, 40) * 0.7 + noise(c, rng, 2, 2) * 0.2
    c.paint(c.materials[BRASS] & shape & (streaks > 0.95), c.tones * 0.8, JADE)
    return c


PICTURES = {"curfew_bell": lambda: bell().cut_out()}
