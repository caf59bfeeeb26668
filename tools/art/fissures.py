"""Long cracks that fan out to the right from where a structure struck the ground."""

from collections.abc import Iterator
from random import Random

import numpy as np

from .canvas import Canvas, grid_sheet
from .palette import INK, PALE
from .shapes import Point, polar, shift

CELL = 128
CENTRE = (CELL / 2, CELL / 2)
VARIANTS = 4
FAN = 1 / 6  # turns to either side
REACH = 61  # px

Step = tuple[Point, Point, float]  # from, to, and the px that the crack has still to run


def _run(rng: Random, start: Point, heading: float, length: float) -> Iterator[Step]:
    side = rng.choice((-1, 1))
    while length > 0:
        stride = rng.uniform(3, 7)
        side *= rng.choice((-1, -1, 1))
        end = polar(start, stride, heading + side * rng.uniform(0.02, 0.1))
        yield start, end, length
        start, length = end, length - stride
        if 14 < length < 50 and rng.random() < 0.3:
            fork = min(max(heading - side * rng.uniform(0.06, 0.11), -FAN), FAN)
            yield from _run(rng, start, fork, length * rng.uniform(0.35, 0.6))


def _variant(rng: Random, arms: int) -> Canvas:
    mark = Canvas(CELL, CELL)
    strength = mark.field()
    for arm in range(arms):
        heading = FAN * 0.88 * (2 * arm / (arms - 1) - 1) + rng.uniform(-0.015, 0.015)
        for start, end, left in _run(rng, CENTRE, heading, rng.uniform(48, 63)):
            line = mark.line([start, end], 1.9 if left > 30 and arm % 2 == 0 else 1.15)
            strength[line] = strength[line].clip(min(0.35 + left / 24, 1))
    strength *= ((REACH - mark.distance(*CENTRE)) / 6).clip(0, 1)
    cracked = strength > 0
    mark.fill(shift(cracked, 0, 1), PALE[5])
    mark.set_alpha(mark.mask, np.roll(strength, 1, 0) * 130)
    mark.fill(cracked, INK)
    mark.set_alpha(cracked, strength * 235)
    return mark


def fissure() -> Canvas:
    marks = [_variant(Random(f"fissure {n}"), 4 + n % 2) for n in range(VARIANTS)]
    return grid_sheet([marks], CELL, VARIANTS)
