"""The explosive steel drum."""

import numpy as np

from ..canvas import Canvas
from ..light import choose
from ..palette import BRICK, GOLD, INK, RED, STEEL
from ..shapes import path
from .damage import dent, hazard_sign, stages, tear, white_hot

PAINT = (BRICK[0], *RED, BRICK[5])


def _drum() -> Canvas:
    drum = Canvas(26, 32)
    curve = np.interp(drum.x, (1, 4, 6, 7, 10, 16, 21, 23, 25), (2, 3, 4.4, 4.4, 3, 2.6, 1.4, 1, 2))
    drum.shade(drum.rect(2, 1, 22, 30), PAINT, curve)
    for y in (8, 22):
        drum.shade(drum.rect(2, y + 2, 22, 1), PAINT, curve - 1.5)
        drum.shade(drum.rect(1, y, 24, 2), PAINT, curve + choose(drum.y < y + 1, 1.2))
    drum.shade(drum.rect(2, 4, 22, 1) | drum.rect(2, 27, 22, 1), PAINT, curve - 1.5)
    for y in (1, 28):
        drum.shade(drum.rect(1, y, 24, 3), STEEL, curve + 1.9 - (drum.y - y) * 0.9)
    drum.fill(drum.rect(16, 1, 4, 2), STEEL[1])
    drum.fill(drum.rect(17, 1, 2, 1), GOLD[3])
    drum.paste(hazard_sign(), 4, 7)
    return drum


def _leak(drum: Canvas) -> None:
    stream = drum.polygon(path("5,21 10,21 9,26 11,31 4,31 6,27")) | drum.rect(19, 8, 2, 5)
    drum.solid(stream, GOLD, 3.3)
    drum.fill(drum.rect(7, 22, 1, 6), GOLD[5])


def barrel(stage: int) -> Canvas:
    drum = _drum()
    gaps = drum.polygon(path("3,17 6,18 8,16 9,19 11,21 7,23 4,22"))
    gaps |= drum.polygon(path("15,5 19,5 22,3 22,8 19,9"))
    if stage >= 1:
        dent(drum, drum.ellipse(6, 7.5, 4.5, 3.6), PAINT, 1.5)
        dent(drum, drum.ellipse(6, 25.5, 3, 2), PAINT, 1.5)
        dent(drum, drum.polygon(path("25,16 25,27 15,26 18,22")), PAINT, 1)
        drum.fill(drum.line(path("11,26.5 15,25.5")) | drum.line(path("17,7 20,5")), STEEL[5])
        drum.erase(drum.polygon(path("26,16 20,22 26,27")) | drum.polygon(path("0,0 9,0 0,5")))
    if stage >= 2:
        tear(drum, gaps, STEEL[5])
        tear(drum, drum.line(path("11,1 13,4 11,7"), 1.3), STEEL[4])
        dent(drum, drum.ellipse(16, 28, 3.5, 2), STEEL, 1.5)
        drum.erase(drum.polygon(path("0,9 4,13.5 0,18")) | drum.polygon(path("8,0 15,0 12,3")))
    if stage == 3:
        return white_hot(drum, 1 - drum.distance(12, 15) / 19, gaps)
    if stage == 2:
        drum.fill(drum.line(path("16,13 19,16 18,19"), 1.2), INK)
        _leak(drum)
    return drum.outlined()


def sheet() -> Canvas:
    return stages(barrel)
