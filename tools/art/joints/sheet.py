"""The layout of joints.png."""

from ..canvas import Canvas, grid_sheet
from . import pivots, spans
from .fittings import fittings


def sheet() -> Canvas:
    return grid_sheet([
        spans.headings(spans.rope, 0.5),
        spans.headings(spans.frayed_rope, 0.5),
        spans.headings(spans.open_link),
        spans.headings(spans.edge_link),
        spans.headings(spans.rail),
        [draw(frame) for draw in (pivots.pin, pivots.cog) for frame in range(pivots.FRAMES)],
        fittings(),
    ], spans.CELL)
