"""A carving that stands free: its silhouette is whatever has been drawn."""

from random import Random

import numpy as np

from ..canvas import Canvas
from ..palette import INK, SOOT, Ramp
from ..patterns import cracks, mottle
from ..shapes import Field, Grid, Mask, Point, grow, path, union
from .carving import Carving

Box = tuple[int, int, int, int]


def curve(points: str) -> list[Point]:
    """A smooth line from the first point to the last, which cuts the corners between."""
    line = path(points)
    for _ in range(2):
        cuts = [
            (ax + (bx - ax) * share, ay + (by - ay) * share)
            for (ax, ay), (bx, by) in zip(line, line[1:]) for share in (0.25, 0.75)
        ]
        line = [line[0], *cuts[1:-1], line[-1]]
    return line


class Figurine(Carving):
    """Covers `box` (left, top, width, height), so that parts can share a level's coordinates."""

    def __init__(self, box: Box, stone: Ramp) -> None:
        super().__init__(box[2], box[3], stone, 0)
        self.x += box[0]
        self.y += box[1]
        self.dye(self.everywhere, SOOT)

    @property
    def drawn(self) -> Mask:
        return ~self.materials[SOOT]

    @property
    def silhouette(self) -> Mask:
        """With room for an outline."""
        return grow(self.drawn, 2)

    def inset(self) -> Field:
        """The box's sides are not the figure's, so `finished` has none to shade."""
        return self.field(self.width)

    def taper(self, line: list[Point], first: float, last: float) -> Mask:
        """A line whose width runs from `first` to `last`."""
        widths = np.linspace(first, last, len(line) - 1)
        return union(self.line(line[i:i + 2], float(width)) for i, width in enumerate(widths))

    def age(self, rng: Random, splits: int) -> None:
        """Stains and cracks the stone."""
        grid = Grid(self.width, self.height)
        wear = mottle(grid, rng, 6) * 0.55 + cracks(grid, rng, splits) * 0.9
        self.add(self.materials[self.stone], wear)

    def cut_out(self) -> Canvas:
        """Cropped to the silhouette. The rest is ink, as a block's material shows through holes."""
        canvas = self.finished()
        canvas.fill(~self.drawn, INK)
        rows, columns = np.nonzero(self.silhouette)
        left, top = int(columns.min()), int(rows.min())
        return canvas.cropped(left, top, int(columns.max()) + 1 - left, int(rows.max()) + 1 - top)
