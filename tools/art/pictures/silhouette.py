"""A carving that is drawn in a level's own cells, to fit an outline in that level."""

from collections.abc import Sequence

from ..canvas import TILE, Canvas
from ..light import bevel
from ..palette import Ramp
from ..shapes import Mask, Point, path, polar, shrink
from .carving import BRIGHTEST, Carving

PX = 1 / TILE  # cells


def symmetric(half: str, axis: float) -> list[Point]:
    """An outline from its left half."""
    left = path(half)
    return left + [(2 * axis - x, y) for x, y in reversed(left) if x != axis]


def regular(centre: Point, radius: float, sides: int) -> list[Point]:
    """A polygon that lies on one of its sides."""
    return [polar(centre, radius, 0.25 + (i + 0.5) / sides) for i in range(sides)]


class Silhouette(Carving):
    """Spans the outline's bounds. Places and widths are in cells; radii of `mould` stay in px."""

    def __init__(self, outline: Sequence[Point], ramp: Ramp, tone: float) -> None:
        xs, ys = ([round(point[axis] * TILE) for point in outline] for axis in (0, 1))
        super().__init__(max(xs) - min(xs), max(ys) - min(ys), ramp, tone)
        self.within = self.inset() > 0
        self.x, self.y = (self.x + min(xs)) * PX, (self.y + min(ys)) * PX
        self.body = self.polygon(outline)

    def shape(self, points: str) -> Mask:
        return self.polygon(path(points))

    def stroke(self, points: str, width: float) -> Mask:
        return self.line(path(points), width)

    def core(self, mask: Mask, depth: int) -> Mask:
        """What lies more than `depth` px inside a shape."""
        return shrink(mask & self.within, depth)

    def finished(self) -> Canvas:
        """With a dark line round the outline, and lit from the top left just inside that."""
        inside = self.core(self.body, 1)
        self.add(inside, bevel(inside) * 0.7)
        self.put(~inside, 0.2)
        canvas = Canvas(self.width, self.height)
        for ramp, mask in self.materials.items():
            canvas.shade(mask, ramp, self.tones * (len(ramp) - 1) / BRIGHTEST)
        return canvas
