"""A giant's glass coffin under an iron lid, and the skulls that hold it up by their teeth."""

from ..canvas import Canvas
from ..light import choose
from ..palette import CRIMSON, GOLD, PALE, STEEL
from ..shapes import mirrored, path, shrink, union
from .carving import Carving

CASE = path("38,32 462,32 440,132 60,132")
SKULL = path("12,0 44,0 56,14 56,36 44,64 12,64 0,36 0,14")


def _bone(c: Carving, points: str, width: float) -> None:
    ends = path(points)
    knobs = union(
        c.disc(x, y + side * width * 0.4, width * 0.7)
        for x, y in (ends[0], ends[-1]) for side in (-1, 1)
    )
    c.mould(c.line(ends, width) | knobs, 4.2, 2, 2, PALE)


def _skeleton(c: Carving) -> None:
    c.mould(c.ellipse(102, 112, 38, 13), 2.6, 4, 1, GOLD)
    for x in range(134, 264, 10):
        c.mould(c.ellipse(x, 106, 5, 7), 3.8, 1, 1, PALE)
    for i, top in enumerate((68, 60, 57, 58, 63, 72)):
        x = 152 + i * 13
        c.mould(c.line([(x, 102), (x - 4, 84), (x, top + 7), (x + 8, top)], 6), 4.2, 1, 2, PALE)
    c.mould(c.ellipse(266, 96, 19, 20) & ~c.ellipse(269, 98, 6, 8), 4, 3, 2, PALE)
    for points, width in (
        ("280,100 346,72", 9), ("356,72 414,108", 8), ("152,104 208,112", 7),
        ("216,110 252,74", 6), ("422,108 430,76", 6),
    ):
        _bone(c, points, width)
    c.mould(c.disc(102, 82, 25) | c.rect(108, 62, 28, 32), 4.3, 4, 2, PALE)
    c.put(c.ellipse(106, 71, 7, 8) | c.polygon(path("116,62 123,62 121,73")), 0)
    c.put(c.rect(128, 62, 2, 24) | c.rect(125, 63, 8, 20) & (c.y % 5 < 1), 0.8)
    crown = c.polygon(path("90,56 90,106 66,110 76,96 62,88 75,80 62,70 77,66 70,52"))
    c.mould(crown, 3.4, 2, 1, GOLD)


def _coffin() -> Canvas:
    c = Carving(500, 132, CRIMSON, 1)
    c.add(c.everywhere, choose(((c.x + c.y) % 20 < 1) | ((c.x - c.y) % 20 < 1), -0.7))
    _skeleton(c)
    c.add((c.x + c.y * 0.7) % 110 < 12, 0.6)
    case = c.polygon(CASE)
    c.mould(case & ~shrink(case, 6), 3.2, 1, 1, GOLD)
    c.mould(c.y < 32, 2.8, 2, 2, STEEL)
    c.cut(c.rect(8, 9, 484, 14), 2, 1)
    for x in range(25, 250, 30):
        c.mould(mirrored(c.diamond(x, 16, 6)), 3.8, 1, 1, STEEL)
    return c.finished()


def _skull() -> Canvas:
    c = Carving(56, 64, PALE, 0.3)
    c.mould(shrink(c.polygon(SKULL)), 4.3, 4, 0)
    c.cut(mirrored(c.ellipse(16, 27, 8, 8)) | c.figure("28,34 23,45 28,44"), 0, 1)
    c.paint(mirrored(c.disc(17, 28, 2)), 3.4, GOLD)
    c.groove(c.pair("5,42 13,46 14,52", 2) | c.line(path("32,1 29,8 34,13 32,18")), 2)
    c.put(c.rect(13, 52, 30, 12) & ((c.x % 6 // 1 == 1) | (c.y < 53)), 0.8)
    return c.finished()


def skulls() -> Canvas:
    """Both, as far apart as they hang: a bond's members share one picture."""
    canvas = Canvas(344, 64)
    for x in (0, 288):
        canvas.paste(_skull(), x)
    return canvas


PICTURES = {
    "reliquary_lid": lambda: _coffin().cropped(0, 0, 500, 32),
    "reliquary_case": lambda: _coffin().cropped(38, 32, 424, 100),
    "reliquary_skulls": skulls,
}
