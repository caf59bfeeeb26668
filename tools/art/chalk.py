"""Chalk drawings for the back wall."""

from collections.abc import Callable
from functools import partial
from random import Random

from .canvas import Canvas
from .palette import PALE
from .patterns import noise
from .shapes import grow, path, union

# Each drawing is its strokes' width and its strokes.
DRAWINGS = (
    ("arrow", 2.6, ("3,18 10,16 19,16.5 28,15.5", "19,7 24,12 29,15.5 24,20 20,25")),
    ("cross", 2.9, ("6,5 14,14 21,21 26,27", "26,5 18,13 11,21 5,26")),
    ("skull", 1.9, (
        "11,22 10,18 7,16 6,10 9,4.5 16,2.5 23,4.5 26,10 25,16 22,18 21,22 11,22",
        "11,10.5 13,10.5 13,13 11,13 11,10.5", "19,10.5 21,10.5 21,13 19,13 19,10.5",
        "16,15.5 16,16", "14.3,20 14.3,22", "17.7,20 17.7,22",
        "4,23 16,26.5 28,29.5", "28,23 16,26.5 4,29.5",
    )),
)


def drawing(width: float, strokes: tuple[str, ...]) -> Canvas:
    mark, rng = Canvas(), Random("chalk")
    lines = union(mark.line(path(stroke), width) for stroke in strokes)
    tooth = noise(mark, rng, 1, 1) + noise(mark, rng, 4, 4) * 0.5
    mark.fill(grow(lines) & (tooth > 0.4), PALE[4], 55)
    mark.fill(lines, PALE[5], 125)
    mark.fill(lines & (tooth > -0.5), PALE[5], 220)
    return mark


DECALS: tuple[tuple[str, Callable[[], Canvas]], ...] = tuple(
    (f"chalk_{name}", partial(drawing, width, strokes)) for name, width, strokes in DRAWINGS
)
