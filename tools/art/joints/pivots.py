"""The hinge's pin and the motor's cog. Four frames make a quarter turn, after which they repeat."""

import math

import numpy as np

from ..canvas import Canvas
from ..light import ball, bevel
from ..palette import BRASS, GOLD, STEEL
from ..shapes import Mask, polar, union
from .spans import CELL

FRAMES = 4
CENTRE = (CELL / 2, CELL / 2)


def _studs(cell: Canvas, frame: int, reach: float) -> Mask:
    """Four dots of 2 px, snapped to the grid so that they keep their shape as they go round."""
    places = (polar(CENTRE, reach, (stud + frame / FRAMES) / 4) for stud in range(4))
    return union(cell.disc(round(x), round(y), 1) for x, y in places)


def pin(frame: int) -> Canvas:
    cell = Canvas(CELL, CELL)
    boss = cell.disc(*CENTRE, 5.4)
    cell.shade(boss, BRASS, np.rint(3.7 + ball(cell, *CENTRE, 5.4) + bevel(boss) * 0.8))
    cell.fill(_studs(cell, frame, 4) & boss | cell.disc(*CENTRE, 3), GOLD[0])
    cell.solid(cell.disc(*CENTRE, 2), STEEL, 4.5)
    return cell.outlined()


def cog(frame: int) -> Canvas:
    """Eight teeth alone would only flicker between two frames, so four studs show the way."""
    cell = Canvas(CELL, CELL)
    tooth = np.cos((cell.angle(*CENTRE) - frame / FRAMES / 4) * 8 * math.tau) > -0.1
    wheel = cell.disc(*CENTRE, 5.3) | cell.disc(*CENTRE, 7.1) & tooth
    cell.shade(wheel, STEEL, np.rint(4.1 + ball(cell, *CENTRE, 7) * 0.9 + bevel(wheel) * 0.6))
    cell.fill(cell.disc(*CENTRE, 4.2), STEEL[1])
    cell.solid(_studs(cell, frame, 3.2), GOLD, 3)
    cell.solid(cell.disc(*CENTRE, 1), STEEL, 5)
    return cell.outlined()
