"""Things that point in 16 directions, drawn afresh for each so that the light stays top left."""

import math
from collections.abc import Callable

import numpy as np

from ..canvas import Canvas, sprite
from ..light import ball
from ..palette import INK, Ramp
from ..shapes import Field, Grid, Mask, grow, path

HEADINGS = 16


class Turned(Canvas):
    """A canvas whose x runs along a heading from its centre and whose y is the way off that axis.

    Every shape is therefore symmetrical about the axis.
    """

    def __init__(self, size: int, heading: int) -> None:
        super().__init__(size, size)
        cos, sin = (f(heading / HEADINGS * math.tau) for f in (math.cos, math.sin))
        x, y = self.x - size / 2, self.y - size / 2
        across = (y * cos - x * sin).round(6)
        self.x, self.y = (x * cos + y * sin).round(6), np.abs(across)
        self.towards_light: Field = across * math.copysign(1, sin * 0.6 - cos)

    def profile(self, points: str) -> Mask:
        """The solid of revolution under a line of "x,radius" points."""
        along, radii = zip(*path(points))
        result: Mask = self.y < np.interp(self.x, along, radii, left=0, right=0)
        return result

    def barrel(self, points: str, ramp: Ramp, tone: float) -> None:
        mask = self.profile(points)
        along, radii = zip(*path(points))
        side = self.towards_light / np.interp(self.x, along, radii)
        self.shade(mask, ramp, np.rint(tone + 1.2 - np.abs(side - 0.5) * 1.9))

    def hub(self, radius: float, ramp: Ramp, tone: float, eye: str) -> None:
        """The ball that a gun turns on."""
        middle = self.width // 2
        light = ball(Grid(self.width, self.height), middle, middle, radius)
        self.fill(grow(self.disc(0, 0, radius)), INK)
        self.shade(self.disc(0, 0, radius), ramp, np.rint(tone + light * 1.7))
        self.stamp(sprite(eye), middle, middle)


def all_round(size: int, paint: Callable[[Turned], None]) -> list[Canvas]:
    frames = [Turned(size, heading) for heading in range(HEADINGS)]
    for frame in frames:
        paint(frame)
    return [frame.outlined() for frame in frames]
