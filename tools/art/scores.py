"""The edge that the grinder leaves. The cut runs level through the middle of each cell."""

from random import Random

import numpy as np

from .canvas import Canvas, grid_sheet
from .palette import INK, PALE
from .patterns import noise
from .shapes import shift

CELL = 32
MIDDLE = CELL / 2
VARIANTS = 4


def _half(rng: Random) -> Canvas:
    """The side above the cut. Each gouge has a bright burr, so one of them shows on any surface."""
    mark = Canvas(CELL, CELL)
    depth = MIDDLE - mark.y
    mark.fill(depth < 4.5 + noise(mark, rng, 3, CELL) * 2, PALE[2], 105)
    for y in (13, 11):
        mark.fill(mark.rect(rng.randint(1, 12), y, rng.randint(12, 20), 1), PALE[5], 150)
    x = rng.uniform(1, 3)
    while x < CELL - 6:
        radius, length = rng.uniform(7, 11), rng.uniform(4.5, 7.4)
        arc = mark.ring(x + radius - 1.5, MIDDLE + 2, radius - 0.55, radius + 0.55)
        arc &= (mark.x < x + radius - 1.5) & (depth < length)
        mark.fill(shift(arc, 1, 0), PALE[5], 205)
        mark.fill(arc, INK, rng.choice((110, 150, 210)))
        x += rng.uniform(4, 6)
    mark.fill(depth < 0.9 + noise(mark, rng, 2, CELL) * 1.1, INK, 200)
    mark.erase((depth < 0) | (depth > 7))
    return mark


def _variant(rng: Random) -> Canvas:
    mark = _half(rng)
    mark.paste(Canvas.of(np.flipud(_half(rng).pixels)))
    fade = ((MIDDLE - 0.5 - abs(mark.x - MIDDLE)) / 7).clip(0, 1)
    mark.set_alpha(mark.mask, mark.pixels[..., 3] * fade)
    return mark


def score() -> Canvas:
    return grid_sheet([[_variant(Random(f"score {n}")) for n in range(VARIANTS)]], CELL, VARIANTS)
