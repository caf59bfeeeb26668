"""The head of the colossus."""

import math

from ..palette import CRIMSON, GOLD, JADE
from ..shapes import mirrored, rounded, union
from .carving import Carving


def _lock(c: Carving, start: tuple[float, float], end: tuple[float, float], tone: float) -> None:
    """A waving, tapering lock of hair, and its reflection."""
    points = [
        (start[0] + (end[0] - start[0]) * i / 16 + 1.6 * math.sin(i * 0.7),
         start[1] + (end[1] - start[1]) * i / 16)
        for i in range(17)
    ]
    lock = union(c.line(points[i:i + 2], min(9, 20 - i)) for i in range(16))
    c.mould(mirrored(lock), tone, 1, 0)


def _face(c: Carving) -> None:
    c.mould(c.figure("128,46 100,46 99,92 108,116 128,120", 5), 3.8, 4, 2)
    c.cut(mirrored(c.ellipse(114, 74, 10, 6.5)), 2.3, 2)
    c.mould(mirrored(c.ellipse(114, 75.5, 7, 3.2)), 4.4, 0, 0)
    c.put(mirrored(c.disc(115, 75, 2.6)), 0.6)
    c.mould(c.pair("103,68 111,65 123,70", 5), 4.1, 1, 1)
    c.groove(c.pair("107,83 113,85 119,83", 1.1) | c.pair("116,60 128,60", 1.1), 0.7)


def _beard(c: Carving) -> None:
    c.mould(c.figure("128,100 112,97 99,86 97,122 110,160 128,184", 2), 2.8, 3, 5)
    for start, end, tone in (
        ((101, 92), (101, 138), 3.3), ((107, 101), (108, 156), 3.5), ((115, 108), (116, 171), 3.7),
        ((121, 112), (121, 178), 3.7),
    ):
        _lock(c, start, end, tone)
    c.mould(c.figure("128,112 123,112 124,165 128,188"), 4, 1, 0)
    c.mould(c.rect(122, 160, 12, 5), 3, 1, 1, GOLD)
    c.put(c.ellipse(128, 106, 10, 4), 0.5)
    c.mould(c.ellipse(128, 110, 8, 2.8), 3.7, 1)
    c.mould(c.figure("128,94 117,94 108,101 101,116 112,111 119,104 128,102", 1), 4.2, 1, 2)
    c.mould(c.figure("128,69 124,69 122,86 118,90 120,95 128,97", 1), 4.2, 1, 1)
    c.put(mirrored(c.ellipse(123, 93.5, 2.2, 1.2)), 1.3)


def _crown(c: Carving) -> None:
    c.mould(c.ellipse(128, 44, 29, 22) & (c.y < 46), 1.4, 4, 2, CRIMSON)
    points = c.figure("128,13 118,38 109,20 102,38 90,22 96,48 128,48")
    c.mould(points, 3.1, 2, 2, GOLD)
    c.mould(mirrored(c.disc(128, 14, 4) | c.disc(109, 21, 3.2) | c.disc(91, 23, 3.2)), 3.6, 1, 1,
            GOLD)
    c.mould(rounded(c.rect(94, 44, 68, 12), 2), 3, 2, 2, GOLD)
    c.mould(mirrored(c.disc(102, 50, 2.8) | c.disc(114, 50, 2.8)), 2.8, 1, 0, JADE)
    c.mould(c.diamond(128, 48, 7), 2.6, 1, 0, CRIMSON)


def head(c: Carving) -> None:
    c.mould(c.figure("128,46 96,48 86,100 90,120 128,120", 4), 2.6, 3, 5)
    _lock(c, (95, 58), (86, 118), 3)
    _lock(c, (100, 56), (94, 124), 3.3)
    for carve in (_face, _beard, _crown):
        carve(c)
