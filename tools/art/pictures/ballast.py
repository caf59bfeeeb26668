"""The statues that weigh down Ballast's pontoons. Each fills the outline of its block."""

from random import Random

from ..canvas import Canvas
from ..palette import GOLD, JADE, LIMESTONE
from ..shapes import mirrored, path, polar, shrink, union
from .carving import Carving

URN = "16,0 48,0 40,12 60,32 42,56 52,64 12,64 22,56 4,32 24,12"


def sea_star() -> Canvas:
    """A sleeping face amid five ridged arms."""
    c = Carving(64, 64, LIMESTONE, 3.4)
    middle = (32, 34)
    arm = (c.angle(*middle) + 0.35) * 5
    c.add(c.everywhere, (arm % 1 < 0.5) * 1.3 - 0.6)
    for tip in range(5):
        for reach, radius in ((18, 2.2), (24, 1.5)):
            c.mould(c.disc(*polar(middle, reach, tip / 5 - 0.25), radius), 3, 0, 0, JADE)
    c.mould(c.disc(*middle, 13.5), 2.9, 1, 1, GOLD)
    c.mould(c.disc(*middle, 11), 4.1, 2, 0)
    c.put(c.pair("24.5,32 27,33.5 29.5,32", 1.3), 0.8)
    c.groove(c.pair("24,29 27,28 30,29", 1) | c.line(path("33.5,31 33.5,36.5 31,36.5")), 1.4)
    c.put(c.line(path("28,39.5 32,41 36,39.5"), 1.3), 1)
    return c.finished()


def urn() -> Canvas:
    """With a band of waves."""
    c = Carving(56, 64, LIMESTONE, 2)
    body = c.polygon(path(URN, origin=(-4, 0)))
    c.mould(body, 3.9, 4, 0)
    c.groove(union(c.line([(28 + x * 2.4, 42), (28 + x, 55)]) for x in (-6, -2, 2, 6)), 1.2)
    c.groove(union(c.line([(28 + x, 14), (28 + x * 2.4, 23)]) for x in (-5, 0, 5)), 1)
    band = c.rect(0, 26, 56, 12) & body
    c.mould(band, 2.4 - (c.x - 20) / 36, 0, 1, JADE)
    waves = union(c.ring(x, 33, 2, 4) & ~c.rect(x, 32, 5, 5) | c.rect(x - 8, 35, 6, 2)
                  for x in range(8, 60, 10))
    c.paint(waves & shrink(band), 4.4 - c.x / 50)
    for top, height in ((1, 3), (10, 3), (24, 2), (38, 2), (55, 3)):
        c.mould(c.rect(0, top, 56, height), 3.3 - (c.x - 20) / 36, 0, 0, GOLD)
    return c.finished()


def hermit() -> Canvas:
    """Seated, in a pointed hood, with a bowl in his lap."""
    c = Carving(48, 64, LIMESTONE, 2.6)
    c.mould(c.figure("24,0 0,64 24,64"), 3.7, 3, 0)
    c.put(c.figure("24,13 19,22 18,30 24,34"), 0.6)
    c.mould(c.ellipse(24, 25.5, 4.6, 5.5), 4.1, 1, 0)
    c.put(mirrored(c.rect(21, 24, 2, 1)), 0.5)
    c.mould(c.figure("24,28 19,28 20,36 24,44"), 4.4, 0, 1)
    c.groove(c.rect(23, 30, 2, 1) | c.rect(23, 33, 1, 7), 1.6)
    c.mould(c.pair("7,57 20,56", 8), 3.5, 1, 1)
    c.mould(c.pair("13,38 11,47 18,50", 6), 3.7, 1, 1)
    c.mould(c.disc(24, 46, 3.4), 3.4, 1, 0, JADE)
    c.mould(c.ellipse(24, 47, 7, 6) & (c.y > 47), 3.2, 1, 1, GOLD)
    c.ledge(60, 4, 3.2)
    c.weather(Random("hermit"), 1, (c.y - 46) / 50)
    return c.finished()


PICTURES = {"sea_star": sea_star, "ballast_urn": urn, "ballast_hermit": hermit}
