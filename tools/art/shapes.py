"""Shapes as boolean masks. Coordinates are continuous: the first pixel's centre is (0.5, 0.5)."""

import math
from collections.abc import Iterable, Sequence

from typing import Any

import numpy as np
from numpy.typing import NDArray

Mask = NDArray[np.bool_]
Field = NDArray[np.floating[Any]]
Point = tuple[float, float]


class Grid:
    """A rectangle of pixels that hands out masks of its own size."""

    def __init__(self, width: int, height: int) -> None:
        self.width = width
        self.height = height
        centres: Field = np.indices((height, width)) + 0.5
        self.y: Field = centres[0]
        self.x: Field = centres[1]

    @property
    def everywhere(self) -> Mask:
        return np.ones((self.height, self.width), np.bool_)

    def field(self, value: float = 0) -> Field:
        return np.full((self.height, self.width), float(value))

    def distance(self, x: float, y: float) -> Field:
        result: Field = np.hypot(self.x - x, self.y - y)
        return result

    def angle(self, x: float, y: float) -> Field:
        """The direction from a point, in turns clockwise from the east."""
        result: Field = np.arctan2(self.y - y, self.x - x) / math.tau % 1
        return result

    def inset(self) -> Field:
        """The number of whole pixels between each pixel and the nearest side."""
        sides = (self.x, self.y, self.width - self.x, self.height - self.y)
        result: Field = np.min(sides, axis=0) - 0.5
        return result

    def rect(self, x: float, y: float, width: float, height: float) -> Mask:
        return (self.x >= x) & (self.x < x + width) & (self.y >= y) & (self.y < y + height)

    def ellipse(self, x: float, y: float, rx: float, ry: float) -> Mask:
        return ((self.x - x) / rx) ** 2 + ((self.y - y) / ry) ** 2 <= 1

    def disc(self, x: float, y: float, radius: float) -> Mask:
        return self.distance(x, y) <= radius

    def ring(self, x: float, y: float, inner: float, outer: float) -> Mask:
        return self.disc(x, y, outer) & ~self.disc(x, y, inner)

    def diamond(self, x: float, y: float, radius: float) -> Mask:
        reach: Field = np.abs(self.x - x) + np.abs(self.y - y)
        return reach <= radius

    def arch(self, x: float, top: float, radius: float, bottom: float) -> Mask:
        """A round-headed opening, centred on x."""
        spring = top + radius
        head = self.disc(x, spring, radius) & (self.y < bottom)
        return head | self.rect(x - radius, spring, 2 * radius, bottom - spring)

    def line(self, points: Sequence[Point], width: float = 1) -> Mask:
        """A polyline with round ends."""
        mask = ~self.everywhere
        for (ax, ay), (bx, by) in zip(points, points[1:]):
            dx, dy = bx - ax, by - ay
            along = ((self.x - ax) * dx + (self.y - ay) * dy) / max(dx * dx + dy * dy, 1e-9)
            along = along.clip(0, 1)
            mask |= np.hypot(self.x - ax - along * dx, self.y - ay - along * dy) <= width / 2
        return mask

    def polygon(self, points: Sequence[Point]) -> Mask:
        mask = ~self.everywhere
        for (ax, ay), (bx, by) in zip(points, [*points[1:], points[0]]):
            if ay != by:
                crossing = ax + (self.y - ay) * (bx - ax) / (by - ay)
                mask ^= ((self.y > ay) != (self.y > by)) & (self.x < crossing)
        return mask

    def star(self, centre: Point, tips: int, inner: float, outer: float, turn: float = 0) -> Mask:
        return self.polygon([
            polar(centre, inner if i % 2 else outer, turn + i / tips / 2) for i in range(2 * tips)
        ])


def polar(centre: Point, radius: float, turns: float) -> Point:
    angle = turns * math.tau
    return centre[0] + radius * math.cos(angle), centre[1] + radius * math.sin(angle)


def path(numbers: str, scale: float = 1, origin: Point = (0, 0)) -> list[Point]:
    """Reads points written as "x,y x,y ..."."""
    pairs = (pair.split(",") for pair in numbers.split())
    return [(origin[0] + float(x) * scale, origin[1] + float(y) * scale) for x, y in pairs]


def union(masks: Iterable[Mask]) -> Mask:
    result: Mask = np.any(list(masks), axis=0)
    return result


def mirrored(mask: Mask) -> Mask:
    """The mask together with its left-right reflection."""
    return mask | np.fliplr(mask)


def shift(mask: Mask, dx: int, dy: int) -> Mask:
    """Moves a mask, wrapping round the sides so that textures stay seamless."""
    return np.roll(mask, (dy, dx), (0, 1))


def grow(mask: Mask, steps: int = 1) -> Mask:
    for _ in range(steps):
        mask = union(shift(mask, dx, dy) for dx, dy in ((0, 0), (1, 0), (-1, 0), (0, 1), (0, -1)))
    return mask


def shrink(mask: Mask, steps: int = 1) -> Mask:
    return ~grow(~mask, steps)


def rounded(mask: Mask, steps: int = 1) -> Mask:
    """Knocks off corners and stray pixels."""
    return grow(shrink(mask, steps), steps)
