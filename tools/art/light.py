"""Tone offsets for light that falls from the top left, and reliefs built from them."""

import numpy as np

from .shapes import Field, Grid, Mask, grow, shift, union


def choose(mask: Mask, inside: Field | float, outside: Field | float = 0) -> Field:
    return np.where(mask, inside, outside).astype(np.float64)


def bevel(mask: Mask, depth: int = 1) -> Field:
    """+1 along a shape's top and left edges, -1 along its bottom and right ones."""
    tones = np.zeros(mask.shape)
    for step in range(depth, 0, -1):
        for dx, dy, tone in ((-step, 0, -1), (step, 0, 1), (0, -step, -1), (0, step, 1)):
            tones[mask & ~shift(mask, dx, dy)] = tone
    return tones


def dome(mask: Mask, radius: int) -> Field:
    """Shades a shape as if its edges were rounded over `radius` pixels; about -1 to 1."""
    height = choose(mask, 1)
    for axis in (0, 1):
        height = np.mean([np.roll(height, i, axis) for i in range(-radius, radius + 1)], axis=0)
    slope_y, slope_x = (np.roll(height, -1, axis) - np.roll(height, 1, axis) for axis in (0, 1))
    result: Field = (slope_x * 0.6 + slope_y) * float(radius)
    return result


def ball(grid: Grid, x: float, y: float, radius: float) -> Field:
    """Shades a sphere: 1 at the highlight, about -1 at the far rim."""
    return 1 - grid.distance(x - radius * 0.35, y - radius * 0.45) / radius * 1.35


def shadow(mask: Mask, length: int) -> Mask:
    """The shadow that a shape casts on what lies behind it."""
    return union(shift(mask, step, step) for step in range(1, length + 1)) & ~mask


class Relief(Grid):
    """A surface of one material, held as tones, that shapes are raised from and cut into."""

    def __init__(self, tones: Field, contrast: float = 1) -> None:
        super().__init__(tones.shape[1], tones.shape[0])
        self.tones = tones.copy()
        self.contrast = contrast

    def put(self, mask: Mask, tone: Field | float) -> None:
        self.tones = choose(mask, tone, self.tones)

    def add(self, mask: Mask, tone: Field | float) -> None:
        self.tones += choose(mask, tone)

    def lift(self, mask: Mask, tone: Field | float, depth: int = 1) -> None:
        self.add(shadow(mask, depth + 1), -0.5 * self.contrast)
        self.add(grow(mask) & ~mask, -self.contrast)
        self.put(mask, tone + bevel(mask, depth) * self.contrast)

    def cut(self, mask: Mask, tone: Field | float, depth: int = 1) -> None:
        self.put(mask, tone)
        self.add(shadow(~mask, depth), -self.contrast)
        self.add(shadow(mask, 1), 0.5 * self.contrast)
