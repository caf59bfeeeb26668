"""Clouds, mountains and arches that several views share."""

from collections.abc import Sequence

import numpy as np

from ..light import choose
from ..shapes import Field, Mask, Point
from .painting import HEIGHT, WIDTH, Painting, blurred, lit

Puff = tuple[float, float, float]  # x, y and radius


def billows(p: Painting, puffs: Sequence[Puff], squash: float = 1.25) -> tuple[Mask, Field]:
    """A heap of puffs, each with smaller ones on it, and the light on them in a few bands."""
    height = p.field()
    balls = [(x, y, radius, 0.0) for x, y, radius in puffs]
    for x, y, radius in puffs:
        for _ in range(9):
            turn, reach = p.rng.uniform(2.6, 6.8), p.rng.uniform(0.55, 0.92)
            balls.append((x + np.cos(turn) * radius * reach,
                          y + np.sin(turn) * radius * reach / squash,
                          radius * p.rng.uniform(0.2, 0.42), radius * (1 - reach**2) ** 0.5 * 0.8))
    for x, y, radius, base in balls:
        rows = slice(*np.clip([int(y - radius), int(y + radius) + 2], 0, HEIGHT))
        columns = slice(*np.clip([int(x - radius), int(x + radius) + 2], 0, WIDTH))
        inside = radius**2 - (p.x[rows, columns] - x) ** 2
        inside -= ((p.y[rows, columns] - y) * squash) ** 2
        ball = choose(inside > 0, base + np.sqrt(inside.clip(0)))
        height[rows, columns] = np.maximum(height[rows, columns], ball)
    light = lit(height) * 0.55 + lit(blurred(height, 6)) * 0.65 + p.rough(8, 5, 1) * 0.07
    return height > 0, np.rint(light * 2.5) / 2.5


def cloud_bank(p: Painting, top: Field, radius: float, squash: float = 1.6) -> tuple[Mask, Field]:
    """Cloud from side to side, and from about `top` to the bottom."""
    puffs = []
    for x in range(0, WIDTH, round(radius * 0.7)):
        y = top[0, x] + radius * p.rng.uniform(0.3, 0.7)
        puffs.append((x + p.rng.uniform(-0.3, 0.3) * radius, y, radius * p.rng.uniform(0.6, 1.3)))
    mask, light = billows(p, puffs, squash)
    return mask | (p.y > top + radius * 0.6), light


def mountains(p: Painting, peaks: Sequence[Point], size: int) -> tuple[Mask, Field]:
    """A range under a jagged skyline, and the light on its gullies, which are `size` px apart."""
    top = p.skyline(peaks) + p.wobble(size) * size * 0.16
    ridges = p.field()
    for scale in (size * 2, size, size // 3):
        ridges -= abs(p.rough(scale, scale * 2, 2)) * scale * 0.45
    light = lit(ridges - blurred(top, 10) * 0.7)
    return p.y > top, np.rint(light * 2) / 2


def arches(across: Field, down: Field, radius: float, point: float = 0) -> Mask:
    """Openings that spring where `down` is 0, with `across` measured from their middles.

    `point` is 0 for a round arch, and about 0.5 for a Gothic one.
    """
    reach: Field = np.hypot(abs(across) + radius * point, down.clip(None, 0))
    return reach < radius * (1 + point)


def repeated(value: Field, period: float) -> Field:
    """The signed distance to the nearest multiple of `period`."""
    result: Field = (value + period / 2) % period - period / 2
    return result
