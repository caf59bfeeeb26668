"""A canvas whose parts can be drawn at any place, size and angle, and then lit."""

import math
from copy import copy
from random import Random

import numpy as np

from ..canvas import Canvas
from ..horizons.painting import BAYER, blurred, edge
from ..light import choose
from ..palette import INK, Colour, Ramp
from ..patterns import noise
from ..shapes import Field, Mask, Point, path, union

PANEL = (480, 200)
LIGHT_STEPS = 14  # light and haze come in bands, as smooth gradients would not suit pixel art


def curve(points: str) -> list[Point]:
    """A smooth line from the first point to the last, which cuts the corners between."""
    line = path(points)
    for _ in range(2):
        cuts = [(ax + (bx - ax) * share, ay + (by - ay) * share)
                for (ax, ay), (bx, by) in zip(line, line[1:]) for share in (0.25, 0.75)]
        line = [line[0], *cuts[1:-1], line[-1]]
    return line


def border(mask: Mask) -> Mask:
    """The pixels just outside a shape. Unlike `shapes.grow`, it does not wrap round the sides."""
    return union(edge(~mask, dx, dy) for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1)))


class Scene(Canvas):
    """Shapes are in the scene's own coordinates; outlines and shading stay in whole pixels."""

    def __init__(self, width: int, height: int, seed: str = "") -> None:
        super().__init__(width, height)
        self.rng = Random(seed)
        self.scale = 1.0
        self.dither: Field = BAYER[self.y.astype(int) % 4, self.x.astype(int) % 4]

    def at(self, x: float, y: float, reach: float, scale: float = 1, degrees: float = 0) -> "Scene":
        """A view of the same pixels, with its origin at (x, y) and turned clockwise.

        It covers `reach` of its own units to each side. A negative scale mirrors it.
        """
        near = np.maximum(abs(self.x - x), abs(self.y - y)) < reach * abs(scale) + 3 / self.scale
        rows, columns = (np.flatnonzero(near.any(axis)) for axis in (1, 0))
        box = np.s_[rows[0]:rows[-1] + 1, columns[0]:columns[-1] + 1] if len(rows) else np.s_[:2,
                                                                                              :2]
        view = copy(self)
        view.pixels, view.dither = self.pixels[box], self.dither[box]
        view.height, view.width = view.dither.shape
        dx, dy = self.x[box] - x, self.y[box] - y
        cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
        view.x, view.y = (dx * cos + dy * sin) / scale, (dy * cos - dx * sin) / abs(scale)
        view.scale = self.scale * abs(scale)
        return view

    def layer(self) -> "Scene":
        """A transparent sheet with the same coordinates."""
        sheet = copy(self)
        sheet.pixels = np.zeros_like(self.pixels)
        return sheet

    def paste_within(self, other: Canvas, mask: Mask) -> None:
        self.pixels[mask & other.mask] = other.pixels[mask & other.mask]

    def poly(self, points: str) -> Mask:
        return self.polygon(path(points))

    def blob(self, points: str) -> Mask:
        """A polygon with its corners smoothed."""
        return self.polygon(curve(points))

    def stroke(self, points: str, width: float = 0) -> Mask:
        """At least one pixel wide."""
        return self.line(path(points), max(width, 1.05 / self.scale))

    def taper(self, points: str, first: float, last: float) -> Mask:
        line = curve(points)
        widths = np.linspace(first, last, len(line) - 1).clip(1.05 / self.scale)
        return union(self.line(line[i:i + 2], width) for i, width in enumerate(widths))

    def skyline(self, points: str) -> Field:
        """The y of a line through `points`, in each column."""
        xs, ys = zip(*path(points))
        result: Field = np.interp(self.x, xs, ys)
        return result

    def rough(self, width: int, height: int = 9999) -> Field:
        """Noise from about -1 to 1; without a height it changes from left to right only."""
        fine = noise(self, self.rng, max(width // 3, 1), max(height // 3, 1))
        return noise(self, self.rng, width, height) * 0.8 + fine * 0.3

    def halo(self, x: float, y: float, rx: float, ry: float = 0) -> Field:
        result: Field = np.exp(-((self.x - x) / rx) ** 2 - ((self.y - y) / (ry or rx)) ** 2)
        return result

    def wash(self, mask: Mask, ramp: Ramp, tones: Field) -> None:
        """Like `shade`, with dither where two tones meet."""
        self.shade(mask, ramp, tones + self.dither * 0.25)

    def part(self, mask: Mask, ramp: Ramp, tone: Field | float, bulge: float = 0) -> None:
        """An outlined shape that casts a shadow, and is rounded over `bulge` units."""
        tones = tone + choose(edge(mask, -1, -1), 0.8, choose(edge(mask, 1, 1), -0.6))
        if radius := round(bulge * self.scale):
            slope_y, slope_x = np.gradient(blurred(choose(mask, 1), radius))
            tones += (slope_x * 0.8 + slope_y) * (2 * radius + 1) * 1.15 - 0.15
        if self.scale > 0.5:
            self.tint(choose(edge(~mask, -2, -3), 0.28), INK)
        self.fill(border(mask), (ramp[0][0] * 2 // 3, ramp[0][1] * 2 // 3, ramp[0][2] * 3 // 4))
        self.shade(mask, ramp, tones)

    def _banded(self, amount: Field) -> Field:
        steps: Field = np.rint(amount.clip(0, 1) * LIGHT_STEPS + self.dither * choose(
            np.hypot(*np.gradient(amount)) > 0, 0.45))
        return steps[..., None] / LIGHT_STEPS

    def tint(self, amount: Field, colour: Colour) -> None:
        """Fades what is painted towards a colour."""
        rgb = self.pixels[..., :3].astype(float)
        self.pixels[..., :3] = rgb + (np.array(colour) - rgb) * self._banded(amount)

    def gloom(self, amount: Field, colour: Colour) -> None:
        """Multiplies by a colour, as in the shade."""
        self.pixels[..., :3] = self.pixels[..., :3] * (
            1 + (np.array(colour) / 255 - 1) * self._banded(amount))

    def glow(self, amount: Field, colour: Colour) -> None:
        """Adds light, which both brightens surfaces and hangs in the air."""
        rgb = self.pixels[..., :3].astype(float)
        light = np.array(colour) / 255 * self._banded(amount)
        self.pixels[..., :3] = (rgb + light * (rgb * 0.7 + (255 - rgb) * 0.5)).clip(0, 255)

    def rim(self, dx: int, dy: int, colour: Colour, amount: Field | float = 0.7) -> None:
        """Lights the side of a layer that faces the given offset, inside its outline."""
        inner = self.mask & ~border(~self.mask)
        self.tint(choose(edge(inner, dx, dy), amount), colour)
