"""Height maps and glints for decals, worked out from the decals so that they line up."""

from collections.abc import Callable
from functools import partial

import numpy as np

from . import decals, fissures, scores, traces
from .canvas import Canvas
from .light import choose, dome
from .palette import INK, WHITE
from .shapes import Field, Grid, Mask, grow, shift, shrink

FLAT = 128
# A decal's name, the depth of its inked part and the height of its rim, in grey levels.
RELIEFS = (
    ("hole_concrete", 115, 40), ("hole_metal", 115, 90), ("hole_wood", 115, 60),
    ("hole_dirt", 100, 55), ("crack", 105, 20), ("footprint", 85, 30), ("track", 85, 30),
)
GLOSSY = ("blood", "oil", "wet_print", "splash", "gold_dust", "hole_metal", "hole_glass")


def _decal(name: str) -> Canvas:
    return dict((*decals.DECALS, *traces.DECALS))[name]()


def _inked(mark: Canvas) -> Mask:
    result: Mask = mark.mask & np.all(mark.pixels[..., :3] == INK, axis=2)
    return result


def _softened(height: Field) -> Field:
    for axis in (0, 1):
        height = (np.roll(height, 1, axis) + 4 * height + np.roll(height, -1, axis)) / 6
    return height


def _height_map(height: Field) -> Canvas:
    """Flat round the border of each square cell."""
    rows, columns = height.shape
    inside = np.tile(Grid(rows, rows).inset() > 0, columns // rows)
    result = Canvas(columns, rows)
    result.fill(result.everywhere, WHITE)
    result.pixels[..., :3] = (FLAT + choose(inside, _softened(height))).round()[..., None]
    return result


def relief(name: str, depth: int, rim: int) -> Canvas:
    mark = _decal(name)
    dug = _inked(mark)
    if name.startswith("hole"):
        bowl = np.mean([shrink(grow(dug, 2), step) for step in range(5)], axis=0)
        lip = np.mean([shrink(mark.mask, step) for step in range(3)], axis=0)
        height = lip * rim - bowl * (depth + rim)
    else:
        pressed = dug if name == "crack" else mark.mask
        height = choose(dug, -depth, choose(pressed, -depth / 3, choose(grow(pressed, 2), rim)))
    return _height_map(height)


def etched_relief(draw: Callable[[], Canvas], depth: int, rim: int) -> Canvas:
    """For a row of variants made of dark lines with light lips, which flatten as they fade."""
    marks = draw()
    lips = marks.pixels[..., 0] > 200
    strength = marks.pixels[..., 3] / 255
    return _height_map(choose(_inked(marks), -depth, choose(lips, rim)) * strength)


def gloss(name: str) -> Canvas:
    mark = _decal(name)
    surface = (mark.pixels[..., 3] == 255) & ~_inked(mark)
    if name == "gold_dust":
        strength = (mark.pixels[..., 1] - 170.0) / 75
    else:
        lit_edge = shrink(surface) & ~shift(shrink(surface), 1, 1)
        strength = dome(surface, 2) * 0.7 + choose(lit_edge, 0.4)
        if not name.startswith("hole"):
            strength += choose(mark.line([(11.5, 13.5), (13.5, 11.5)], 2.4), 1)
    alpha = choose(surface, np.rint(strength.clip(0, 1) * 3) * 85.0)
    result = Canvas()
    result.fill(alpha > 0, WHITE)
    result.set_alpha(result.mask, alpha)
    return result


OVERLAYS: tuple[tuple[str, Callable[[], Canvas]], ...] = (
    *((f"{name}_relief", partial(relief, name, depth, rim)) for name, depth, rim in RELIEFS),
    ("score_relief", partial(etched_relief, scores.score, 115, 50)),
    ("fissure_relief", partial(etched_relief, fissures.fissure, 120, 50)),
    *((f"{name}_gloss", partial(gloss, name)) for name in GLOSSY),
)
