"""Soot on stone and charring on wood: translucent, so that the surface shows through."""

from collections.abc import Callable
from random import Random

import numpy as np

from .canvas import Canvas, grid_sheet
from .palette import BLAZE, BRICK, CHARCOAL, SOOT, Ramp
from .patterns import noise
from .shapes import Field, Mask, grow

CELL = 64
CENTRE = (CELL / 2, CELL / 2)
VARIANTS = 4
VEILS = 9  # steps of opacity, which the dither blends
DENSEST = 190  # alpha


def _rays(mark: Canvas, rng: Random, count: int) -> Field:
    """Noise from -1 to 1 that changes only with the direction from the centre."""
    values = [rng.uniform(-1, 1) for _ in range(count)]
    result: Field = np.interp(mark.angle(*CENTRE) * count, range(count), values, period=count)
    return result


def _density(mark: Canvas, rng: Random) -> Field:
    """About 1 in the middle, and 0 before the cell's sides."""
    out = mark.distance(*CENTRE)
    reach = 27 + _rays(mark, rng, 7) * 4 + _rays(mark, rng, 29) * 4
    cloud = (1.25 - out / reach * 1.25).clip(0, 1) ** 0.9
    streaks = _rays(mark, rng, 53) * (out / 20).clip(0, 1) ** 2 * 0.65
    blotches = noise(mark, rng, 8, 8) * 0.16 + noise(mark, rng, 3, 3) * 0.12
    result: Field = (cloud * (1.1 + streaks + blotches) * ((31.5 - out) / 4).clip(0, 1)).clip(0, 1)
    return result


def _specks(mark: Canvas, rng: Random, share: float) -> Mask:
    return noise(mark, rng, 1, 1) > 1 - 2 * share


def _stain(mark: Canvas, rng: Random, ramp: Ramp) -> Field:
    density = _density(mark, rng)
    veil = np.floor(density * VEILS + 0.5 + noise(mark, rng, 1, 1) * 0.8).clip(0, VEILS)
    stained = (veil > 0) & (density > 0)
    mark.shade(stained, ramp, 2 - density * 2.2)
    mark.set_alpha(stained, veil / VEILS * DENSEST)
    mark.fill(_specks(mark, rng, 0.035) & (density > 0.02) & (density < 0.35), ramp[0], 140)
    return density


def scorch(mark: Canvas, rng: Random) -> None:
    """The ash is what shows on a back wall, which is nearly as dark as the soot."""
    density = _stain(mark, rng, SOOT)
    drifts = noise(mark, rng, 6, 6) > 0.1
    mark.fill(_specks(mark, rng, 0.07) & drifts & (density > 0.3), SOOT[3], 130)
    mark.fill(_specks(mark, rng, 0.008) & (density > 0.15), SOOT[4], 125)


def char(mark: Canvas, rng: Random) -> None:
    density = _stain(mark, rng, CHARCOAL)
    crazing = (abs(noise(mark, rng, 4, 4)) < 0.12) & (density > 0.55)
    mark.fill(crazing, CHARCOAL[0], 230)
    mark.fill(_specks(mark, rng, 0.025) & (density > 0.4), SOOT[3], 190)
    places = [(int(y), int(x)) for y, x in np.argwhere(crazing)]
    for y, x in rng.sample(places, rng.randint(3, 5)):
        ember = mark.rect(x, y, 2, rng.choice((1, 2)))
        mark.fill(grow(ember), BRICK[2], 150)
        mark.shade(ember, BLAZE, rng.choice((3, 3.5, 4)))


def _variants(paint: Callable[[Canvas, Random], None]) -> Canvas:
    marks = [Canvas(CELL, CELL) for _ in range(VARIANTS)]
    for variant, mark in enumerate(marks):
        paint(mark, Random(f"{paint.__name__} {variant}"))
    return grid_sheet([marks], CELL, VARIANTS)


DECALS: tuple[tuple[str, Callable[[], Canvas]], ...] = (
    ("scorch", lambda: _variants(scorch)),
    ("char", lambda: _variants(char)),
)
