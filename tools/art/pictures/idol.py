"""A squat sandstone idol, set with jade and gold."""

from random import Random

from ..canvas import Canvas
from ..palette import GOLD, JADE, PALE, SANDSTONE
from ..patterns import meander
from ..shapes import mirrored, path, polar, rounded, shrink, union
from .carving import Carving


def _hands(c: Carving) -> None:
    """Folded on the belly, one over the other."""
    for side, top in ((1, 138), (-1, 134)):
        hand = c.line([(64 + side * 24, 143), (64 + side * 11, top + 6)], 18)
        hand |= c.line([(64 + side * 16, top), (64 + side * 8, top - 5)], 6)
        fingers = [
            c.line([(64 + side * 8, top + 5 * i), (64 - side * reach, top + 5 * i + 1)], 5.6)
            for i, reach in enumerate((5, 8, 7, 3))
        ]
        c.mould(hand | union(fingers), 3.7 - side * 0.4, 1, 2)
        for i in range(3):
            gap = c.rect(57, top + 3 + 5 * i, 14, 1)
            c.groove(gap & union(fingers), 2.2)


def _body(c: Carving) -> None:
    c.mould(c.figure("64,96 14,100 12,176 64,176", 6), 2.9, 6)
    c.mould(c.pair("22,161 44,166", 26), 3.3, 4, 2)
    for x in (18, 26, 34, 42):
        c.mould(c.pair(f"{x},170 {x},174", 7), 3.7, 1, 0)
    c.mould(c.figure("64,150 51,150 53,177 64,177"), 2.6, ramp=JADE)
    c.mould(c.diamond(64, 166, 7), 3, ramp=GOLD)
    c.mould(c.pair("17,112 14,138 34,143", 21), 3.3, 3, 3)
    c.mould(c.figure("4,120 26,122 26,128 4,126"), 2.9, 1, ramp=GOLD)
    _hands(c)
    c.mould(c.figure("29,132 36,133 36,154 29,154", 1), 2.8, 1, ramp=JADE)


def _collar(c: Carving) -> None:
    c.mould(c.ellipse(64, 96, 42, 27) & (c.y > 90), 2.7, 2, 2, GOLD)
    for bead in range(11):
        x, y = polar((0, 0), 1, 0.05 + bead * 0.04)
        c.mould(c.disc(64 + x * 37, 96 + y * 22, 4), 3.3, 1, 0, JADE)
    c.mould(c.disc(64, 121, 7), 3.3, 1, 1, GOLD)
    c.mould(c.diamond(64, 121, 4), 3, 0, 0, JADE)


def _headdress(c: Carving) -> None:
    for x, top in ((9, 13), (22, 11), (36, 10), (50, 9)):
        quill = f"{x},{top} {x + (64 - x) * 0.25},36"
        c.mould(c.pair(quill, 14), 2.9, 2, 1, JADE if x in (22, 50) else None)
        c.groove(c.pair(quill, 1.2), 0.9)
    c.mould(c.line(path("64,9 64,30"), 15), 3.5, 2)


def _face(c: Carving) -> None:
    c.mould(c.pair("13,52 13,84", 17), 3.1, 2, 2)
    c.groove(c.pair("16,52 11,53 11,66", 2))
    c.mould(mirrored(c.disc(13, 85, 10)), 3.1, 2, 2, GOLD)
    c.mould(mirrored(c.disc(13, 85, 5)), 2.9, 1, 0, JADE)
    c.mould(c.figure("64,30 22,30 21,88 36,108 64,110", 5), 3.5, 5, 3)
    c.cut(mirrored(c.ellipse(43, 60, 15, 10)), 1.7, 2)
    c.mould(mirrored(c.ellipse(43, 61, 11, 6.5)), 4.3, 1, 0, PALE)
    c.mould(mirrored(c.disc(45, 61, 5.2)), 2.9, 1, 0, JADE)
    c.put(mirrored(c.disc(45, 61, 2.3)), 0)
    c.put(c.rect(42, 58, 2, 2) | c.rect(80, 58, 2, 2), 5)
    c.mould(c.pair("28,52 41,48 59,54", 6.5), 3.9, 1, 2)
    c.mould(c.figure("64,52 59,52 56,71 50,75 51,82 64,83", 2), 3.9, 2, 2)
    c.put(mirrored(c.ellipse(57, 79.5, 3, 1.6)), 0.8)
    c.groove(c.pair("27,75 42,77", 1.6) | c.pair("28,81 38,82", 1.6))
    c.mould(c.line(path("47,95 81,95"), 19), 3.7, 2, 1)
    mouth = c.line(path("47,95 81,95"), 11)
    c.put(mouth, 0)
    c.paint(shrink(mouth) & ((c.x + 0.5) % 6 != 4) & (c.y // 1 != 95), 4.2 - (c.y - 91) / 7, PALE)
    c.mould(rounded(c.rect(17, 28, 94, 14), 2), 3, 2, 2, GOLD)
    c.mould(mirrored(union(c.diamond(x, 35, 4) for x in (25, 36, 47))), 3, 0, 0, JADE)
    c.mould(c.star((64, 31), 10, 10, 14, 0.25), 3.4, 1, 1, GOLD)
    c.mould(c.disc(64, 31, 6.5), 3.2, 2, 0, JADE)


def picture() -> Canvas:
    c = Carving(128, 192, SANDSTONE, 1.2)
    c.add(meander(c), 0.5)
    for carve in (_body, _collar, _headdress, _face):
        carve(c)
    c.ledge(178, 14, 3.2)
    zigzag = abs(c.y - 182 - abs(c.x % 12 - 6)) < 1
    c.groove(zigzag, 1.3)
    c.weather(Random("idol"), 10, (c.y - 100) / 260)
    return c.finished()


PICTURES = {"idol": picture}
