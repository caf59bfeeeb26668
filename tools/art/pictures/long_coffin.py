"""A giant's coffin from the side, with the painted figure of its owner."""

from random import Random

from ..light import choose
from ..palette import CRIMSON, GOLD, JADE, LIMESTONE, STEEL, WATER, WOOD
from ..patterns import noise
from ..shapes import path, rounded, shrink
from .figurine import Figurine, curve


def _skeleton(c: Figurine) -> None:
    for side in (-1, 1):
        for (x, y), (u, v) in (((262, 11), (334, 10)), ((338, 10), (404, 8)),
                               ((116, 25), (172, 27)), ((176, 27), (226, 22))):
            ends = [(x, 48 + side * y), (u, 48 + side * v)]
            c.mould(c.line(ends, 5) | c.disc(*ends[0], 4.5) | c.disc(*ends[1], 4.5), 4.2, 1, 1,
                    LIMESTONE)
        c.mould(c.line([(410, 48 + side * 7), (416, 48 + side * 15)], 6), 4.2, 1, 1, LIMESTONE)
        c.mould(c.ellipse(247, 48 + side * 10, 13, 9), 4, 2, 1, LIMESTONE)
        for i in range(6):
            x, tip = 124 + i * 12, 48 + side * (19 - abs(i - 2) * 1.6)
            c.mould(c.line(curve(f"{x},48 {x},{tip} {x + 9},{tip}"), 5), 4.2, 1, 1, LIMESTONE)
    for x in range(104, 244, 8):
        c.mould(rounded(c.rect(x, 44, 7, 8)), 4.2, 0, 0, LIMESTONE)
    c.mould(c.disc(76, 48, 19) | rounded(c.rect(84, 37, 19, 22), 2), 4.3, 2, 2, LIMESTONE)
    hollows = c.disc(79, 40, 5) | c.disc(79, 56, 5) | c.diamond(88, 48, 3)
    c.paint(hollows | c.rect(95, 39, 6, 18) & (c.y % 4 < 1), 0, STEEL)
    crown = c.polygon(path("66,29 42,26 54,38 38,48 54,58 42,70 66,67"))
    c.mould(crown, 3.4, 1, 1, GOLD)
    c.mould(c.disc(59, 48, 3.5), 3, 1, 0, JADE)


def coffin() -> Figurine:
    c, rng = Figurine((-4, -4, 456, 104), WOOD), Random("coffin")
    case = c.polygon(path("2,20 110,2 446,20 446,76 110,94 2,76"))
    c.mould(case, 3 + noise(c, rng, 40, 2) * 0.6, 2, 0)
    c.mould(shrink(case, 7), 3.2, 1, 0, GOLD)
    lining = shrink(case, 11)
    quilt = ((c.x + c.y) % 16 < 1) | ((c.x - c.y) % 16 < 1)
    c.dye(lining, CRIMSON)
    c.cut(lining, 1.6 - choose(quilt, 0.7), 3)
    c.mould(rounded(c.rect(34, 22, 72, 52), 6) & lining, 1.6, 3, 1, WATER)
    _skeleton(c)
    return c


PICTURES = {"long_coffin": lambda: coffin().cut_out()}
