"""The nine-slice rim of a window in the back wall."""

import numpy as np

from ..canvas import TILE, Canvas
from ..light import bevel, choose
from ..shapes import grow, mirrored, shift
from ..themes import Theme

SIDE, RIM = 3 * TILE, 8


def picture(theme: Theme) -> Canvas:
    frame = Canvas(SIDE, SIDE)
    aside, above = np.abs(frame.x - SIDE / 2) - TILE / 2, TILE - frame.y
    corner = (aside > 0) & (above > 0)
    depth = choose(corner, float(TILE) - np.hypot(aside, above), frame.inset() + 0.5)
    opening, rim = depth > RIM, (depth > 0) & (depth <= RIM)

    upright = np.minimum(frame.x, SIDE - frame.x) < np.minimum(frame.y, SIDE - frame.y)
    along = choose(corner, np.arctan2(above, aside) / np.pi * 96, choose(upright, frame.y, frame.x))
    stones = rim & (along % (TILE if theme.iron else 16) > 1)
    frame.shade(~opening, theme.ramp, 1)
    spandrels = ~grow(depth > 0)
    frame.shade(spandrels, theme.ramp, 2.4 + bevel(spandrels & (frame.inset() > 0)) * 0.5)
    frame.shade(stones, theme.ramp, 3.2 + bevel(stones & (frame.inset() > 0)) * 0.7)
    studs = mirrored(frame.disc(4, 4, 1.6))
    if theme.iron:
        studs |= np.hypot(along % 8 - 4, depth - 4) < 1.2
    frame.shade(shift(studs, 1, 1), theme.ramp, 1.5)
    frame.shade(studs, theme.ramp, 4.5)
    frame.shade(rim & (depth > RIM - 1) | (frame.inset() == 0), theme.ramp, 0.5)
    return frame
