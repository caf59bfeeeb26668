"""Marks left on surfaces. Bullet holes are drawn tiny, so they are a bold core and rim."""

from collections.abc import Callable
from functools import partial
from random import Random

from .canvas import Canvas
from .light import bevel, choose
from .palette import DIRT, INK, PALE, RED, STEEL, WATER, WOOD, Ramp
from .patterns import noise, wander
from .shapes import polar, rounded, shift, shrink, union

CENTRE = (16, 16)


def hole(ramp: Ramp, tips: int, notch: float, core: tuple[float, float]) -> Canvas:
    """The rim is a star with `tips` points whose notches come in to the radius `notch`."""
    mark = Canvas()
    rim = mark.star(CENTRE, tips, notch, 16, 0.25)
    mark.shade(rim, ramp, len(ramp) - 2 + choose(mark.x + mark.y > 32, 1, -0.5))
    mark.fill(mark.ellipse(*CENTRE, core[0] + 1.5, core[1] + 1.5), ramp[1])
    mark.fill(mark.ellipse(*CENTRE, *core), INK)
    return mark


def crack() -> Canvas:
    mark, rng = Canvas(), Random("crack")
    arms = [wander(rng, CENTRE, i / 5 + 0.04, 4, 3.8) for i in range(5)]
    twigs = [wander(rng, arm[2], i / 5 + 0.18, 2, 3.2) for i, arm in enumerate(arms)]
    lines = union(mark.line(points, 1.3) for points in arms + twigs)
    lines |= union(mark.line(arm[:3], 2.2) for arm in arms)
    mark.fill(shift(lines, 1, 1), PALE[5], 130)
    mark.fill(lines, INK, 235)
    return mark


def splat(ramp: Ramp, seed: str) -> Canvas:
    mark, rng = Canvas(), Random(seed)
    pool = mark.distance(*CENTRE) < 8 + noise(mark, rng, 5, 5) * 2
    for i in range(8):
        tip = polar(CENTRE, rng.uniform(9, 13.5), i / 8 + rng.uniform(-0.04, 0.04))
        pool |= mark.disc(*tip, rng.uniform(1.3, 2.4))
        if i % 3:
            pool |= mark.line([CENTRE, tip], 2.4)
    mark.shade(pool, ramp, 1 + bevel(pool) * 0.5 - choose(shrink(rounded(pool), 4), 0.5))
    mark.fill(mark.line([(11.5, 13.5), (13.5, 11.5)], 1.5), ramp[3])
    return mark


DECALS: tuple[tuple[str, Callable[[], Canvas]], ...] = (
    ("hole_concrete", partial(hole, PALE, 7, 12, (8.5, 8.5))),
    ("hole_metal", partial(hole, STEEL, 16, 15, (8.5, 8.5))),
    ("hole_wood", partial(hole, WOOD, 6, 10, (6.5, 10))),
    ("hole_glass", partial(hole, WATER, 8, 9, (6, 6))),
    ("hole_dirt", partial(hole, DIRT, 9, 13.5, (10, 9))),
    ("crack", crack),
    ("blood", partial(splat, RED, "blood")),
    ("oil", partial(splat, (INK, *STEEL), "oil")),
)
