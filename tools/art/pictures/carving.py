"""A relief of several materials, built up from the back to the front."""

from random import Random

import numpy as np

from ..canvas import Canvas
from ..light import Relief, bevel, choose, shadow
from ..palette import MOSS, Ramp
from ..patterns import cracks, mottle, noise
from ..shapes import Field, Mask, grow, mirrored, path, rounded

BRIGHTEST = 5  # tones run from 0 to this, whatever the length of the ramp


def swell(mask: Mask, radius: int) -> Field:
    """Like `light.dome`, but smooth enough for large shapes, and darker all round the edge."""
    height = np.pad(choose(mask, 1), 2 * radius)
    for axis in (0, 1, 0, 1):
        height = np.mean([np.roll(height, i, axis) for i in range(-radius, radius + 1)], axis=0)
    slope_y, slope_x = np.gradient(height)
    tones = (slope_x * 0.85 + slope_y) * (2 * radius + 1) * 1.15 - (1 - height) * 0.9
    result: Field = tones[2 * radius:-2 * radius, 2 * radius:-2 * radius]
    return result


class Carving(Relief):
    def __init__(self, width: int, height: int, stone: Ramp, tone: float) -> None:
        super().__init__(np.full((height, width), float(tone)))
        self.stone = stone
        self.materials: dict[Ramp, Mask] = {stone: self.everywhere}

    def pair(self, points: str, width: float) -> Mask:
        """A line and its reflection."""
        return mirrored(self.line(path(points), width))

    def figure(self, points: str, rounding: int = 0) -> Mask:
        """A polygon and its reflection."""
        return rounded(mirrored(self.polygon(path(points))), rounding)

    def dye(self, mask: Mask, ramp: Ramp) -> None:
        self.materials = {other: where & ~mask for other, where in self.materials.items()}
        self.materials[ramp] = self.materials.get(ramp, mask) | mask

    def paint(self, mask: Mask, tone: Field | float, ramp: Ramp | None = None) -> None:
        self.put(mask, tone)
        self.dye(mask, ramp or self.stone)

    def mould(
        self, mask: Mask, tone: Field | float, radius: int = 0, drop: int = 1,
        ramp: Ramp | None = None,
    ) -> None:
        """Adds a shape that is rounded over `radius` px and casts a shadow `drop` px long."""
        if drop:
            self.add(shadow(mask, drop + 1), -0.7)
        edge = grow(mask) & ~mask
        self.put(edge, (self.tones - 1).clip(None, 1.4))
        volume = swell(mask, radius) + bevel(mask) * 0.35 if radius else bevel(mask) * 0.9
        self.paint(mask, tone + volume, ramp)

    def groove(self, mask: Mask, depth: float = 1.1) -> None:
        self.add(mask, -depth)
        self.add(shadow(mask, 1), depth * 0.4)

    def ledge(self, top: int, height: int, tone: Field | float) -> None:
        """A moulding right across the picture."""
        self.add(self.rect(0, top + height, self.width, 3), -0.8)
        self.paint(self.rect(0, top, self.width, height), tone)
        for y, change in ((top - 1, -1.5), (top, 1), (top + height - 1, -1), (top + height, -1)):
            self.add(self.rect(0, y, self.width, 1), change)

    def weather(self, rng: Random, splits: int, moss: Field) -> None:
        """Stains and cracks the stone. `moss` runs from 0 for bare to 1 for overgrown."""
        bare = self.materials[self.stone]
        self.add(bare, mottle(self, rng, 6) * 0.55 + cracks(self, rng, splits) * 0.9)
        patches = noise(self, rng, 20, 16) * 0.7 + noise(self, rng, 3, 5) * 0.3
        leaves = noise(self, rng, 2, 2)
        hollows = (3 - self.tones).clip(-0.5, 1) * 0.2
        growth = bare & (patches + hollows + leaves * 0.2 > 1.2 - moss * 2.2) & (moss > 0.1)
        tones = self.tones * 0.45 + 0.5 + leaves * 0.7 + bevel(growth) * 0.4
        self.paint(growth, tones, MOSS)

    def finished(self) -> Canvas:
        """With the lit and shaded sides of a block."""
        inset = self.inset()
        self.add(inset == 1, choose((self.x < 2) | (self.y < 2), 0.8, -0.8))
        self.put(inset == 0, 0)
        canvas = Canvas(self.width, self.height)
        for ramp, mask in self.materials.items():
            canvas.shade(mask, ramp, self.tones * (len(ramp) - 1) / BRIGHTEST)
        return canvas
