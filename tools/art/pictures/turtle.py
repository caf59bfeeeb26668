"""A stone turtle that is a crane's counterweight, and the anchor at the crane's other end."""

from random import Random

import numpy as np

from ..canvas import Canvas
from ..light import choose
from ..palette import BRICK, GOLD, PALE, SANDSTONE, STEEL
from ..patterns import boulders, masonry, mottle
from ..shapes import Point, path, shrink, union
from .carving import Carving

WIDTH, HEIGHT = 756, 256
AXIS, RIM = 346, 224  # the middle of the shell, and its lower edge
HEAD = path("640,224 640,198 668,194 694,184 716,184 736,198 756,216 756,224")
TAIL = path("0,224 0,217 52,198 52,224")
FLIPPERS = (path("40,224 100,224 84,246 20,256"), path("590,224 660,224 634,248 556,256"))
ANCHOR = path(
    "52,0 76,0 76,22 104,22 104,36 74,36 74,112 98,102 108,84 98,80 128,58 126,104 102,132 64,150 "
    "26,132 2,104 0,58 30,80 20,84 30,102 54,112 54,36 24,36 24,22 52,22"
)


def dome(half_width: float, height: float, share: float) -> Point:
    """A point of a shell's outline. `share` runs from -1 to 1; the flanks can just be walked."""
    return AXIS + half_width * share, RIM - height * (1 - abs(share) ** 1.6)


def _shell(half_width: float, height: float) -> list[Point]:
    return [dome(half_width, height, i / 20) for i in range(-20, 21)]


def turtle() -> Canvas:
    c, rng = Carving(WIDTH, HEIGHT, SANDSTONE, 3), Random("turtle")
    c.add(c.everywhere, masonry(boulders(c, rng, 9, 8), rng, 1) * 0.35)
    outer, inner = c.polygon(_shell(322, 226)), c.polygon(_shell(272, 188))
    # Hexagonal scutes: the distance to the nearest of a staggered lattice of centres.
    gaps = []
    for row in range(4):
        for column in range(-4, 5):
            dx = abs(c.x - AXIS - (column + row % 2 / 2) * 76)
            gaps.append(np.maximum(dx, dx / 2 + abs(c.y - 190 + row * 62) * 0.92))
    gap = np.min(gaps, axis=0)
    light = 0.4 - (c.x - AXIS) / 600 - c.y / 400
    c.paint(outer, 1)
    c.mould(outer & (gap < 36), 3.7 - gap / 36 + light - choose(gap % 9 < 1.2, 0.6), 3, 0)
    c.mould(outer & (gap < 7), 3.4, 2, 1, GOLD)
    band = outer & ~inner
    c.mould(band, 3 + light + mottle(c, rng, 6) * 0.4, 4, 2, BRICK)
    seams = (c.line([dome(272, 188, i / 8), dome(322, 226, i / 8)], 2) for i in range(-7, 8))
    c.groove(band & union(seams), 1.8)
    c.paint(c.line(_shell(320, 224), 9), 3.6, GOLD)
    c.mould(c.polygon([dome(*size, share) for size, share in (
        ((272, 188), -0.0625), ((322, 226), -0.0625), ((322, 226), 0.0625), ((272, 188), 0.0625),
    )]), 3, 1, 1, STEEL)
    head = c.polygon(HEAD) & ~outer
    c.add(head, 0.9 - (c.y - 182) / 50)
    c.mould(c.disc(714, 198, 7), 4.6, 1, 1, PALE)
    c.paint(c.disc(716, 198, 3.6), 0, STEEL)
    c.put(c.line(path("752,216 726,216 706,211"), 2), 0.4)
    c.add(c.y > RIM, 0.8)
    c.add((c.y > RIM) & (c.y < RIM + 4), -1.6)
    whole = union([outer, *map(c.polygon, (HEAD, TAIL, *FLIPPERS))])
    c.put(whole & ~shrink(whole), 0.3)
    return c.finished()


def anchor() -> Canvas:
    c = Carving(128, 150, STEEL, 0.5)
    c.mould(shrink(c.polygon(ANCHOR)), 3.3, 4, 0)
    for y in (44, 96):
        c.mould(c.rect(55, y, 18, 6), 3.2, 1, 1, GOLD)
    return c.finished()


PICTURES = {"turtle": turtle, "turtle_anchor": anchor}
