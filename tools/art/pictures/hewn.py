"""Shared by the Quarry's pictures, whose blocks are polygons."""

from collections.abc import Iterable

import numpy as np

from ..canvas import Canvas
from ..shapes import Mask, grow, path, shrink, union
from .carving import Carving


def silhouette(c: Carving, outlines: Iterable[str]) -> Mask:
    return union(c.polygon(path(outline)) for outline in outlines)


def cut_out(c: Carving, mask: Mask) -> Canvas:
    """The finished picture inside `mask`, with a dark rim that also covers any rounding."""
    c.put(~shrink(np.pad(mask, 1))[1:-1, 1:-1], 0)
    canvas = c.finished()
    canvas.erase(~grow(np.pad(mask, 2), 2)[2:-2, 2:-2])
    return canvas
