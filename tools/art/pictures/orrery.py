"""A balance of the heavens: its beam, its pedestal, the sun and the crescent moon."""

from random import Random

from ..canvas import Canvas
from ..light import ball, choose
from ..palette import BRASS, FIRE, GOLD, LIMESTONE, PORCELAIN, STEEL, WATER
from ..patterns import courses, masonry, mottle
from ..shapes import path
from .carving import Carving


def beam() -> Canvas:
    c = Carving(820, 56, BRASS, 3.4)
    above_keel = 56 - abs(c.x - 410) * 42 / 410 - c.y
    enamel = (c.y > 7) & (above_keel > 6)
    c.dye(enamel, WATER)
    c.cut(enamel, 1, 2)
    for out in range(48, 300, 36):
        depth = 56 - out * 42 / 410
        for x in (410 - out, 410 + out):
            c.paint(c.star((x, depth / 2 + 1), 4, depth / 14, depth / 2 - 8), 4.4, GOLD)
    c.add(c.y < 3, 1.2)
    c.groove((c.x % 10 < 1) & (c.y > 2) & (c.y < 6))
    c.add(above_keel < 2, -1.6)
    c.mould(c.disc(410, 24, 22), 3.6, 3)
    c.mould(c.star((410, 24), 8, 8, 20), 4.8)
    whole = Canvas(820, 64)
    whole.solid(whole.rect(0, 0, 26, 9) | whole.rect(794, 0, 26, 9), GOLD, 3)
    whole.paste(c.finished(), 0, 8)
    return whole


def pedestal() -> Canvas:
    c, rng = Carving(160, 264, LIMESTONE, 0), Random("pedestal")
    stones = masonry(courses(c, rng, 16, (24, 32)), rng, 1)
    c.put(c.everywhere, 3.8 - abs(c.x - 66) / 60 + stones * 0.45)
    for top in (64, 128, 192, 256):
        c.mould(c.rect(0, top, 160, 8), 3.3, 0, 2, GOLD)
    c.mould(c.arch(80, 144, 20, 192), 4.2)
    c.paint(c.arch(80, 149, 15, 190), 0.8, WATER)
    c.paint(c.star((80, 169), 4, 3, 12), 4.4, GOLD)
    return c.finished().cropped(0, 12, 160, 252)


def sun() -> Canvas:
    c = Carving(136, 136, FIRE, 0)
    c.put(c.everywhere, 3.9 - (c.distance(68, 68) - 42) / 14)
    c.add(c.angle(68, 68) * 12 % 1 < 0.5, -0.7)
    c.mould(c.disc(68, 68, 43), 3.3 + ball(c, 68, 68, 43) * 0.8, 3, 2, GOLD)
    c.groove(c.pair("42,54 50,49 60,52", 2) | c.pair("64,60 61,76 68,79", 1.5), 1.6)
    c.groove(c.pair("44,61 51,65 59,61", 2) | c.pair("50,85 58,92 68,94", 2.4), 2.4)
    c.add(c.disc(43, 76, 7) | c.disc(93, 76, 7), -0.6)
    return c.finished()


def moon() -> Canvas:
    c = Carving(176, 224, PORCELAIN, 0)
    c.put(c.everywhere, 4.3 - c.y / 260 + mottle(c, Random("moon")) * 0.7)
    c.add(c.everywhere, choose(c.disc(168, 112, 104), -0.9) + choose(~c.disc(112, 112, 108), -0.8))
    for x, y, radius in ((52, 42, 8), (20, 84, 5), (22, 146, 8), (58, 188, 7), (92, 208, 4),
                         (84, 18, 4), (14, 116, 3)):
        c.cut(c.disc(x, y, radius), 2.6, 2)
    c.paint(c.line(path("38,88 46,94 56,93 62,88"), 2.4), 1.2, STEEL)
    c.paint(c.line(path("46,136 56,145 74,146"), 2.4), 1.2, STEEL)
    c.groove(c.line(path("38,76 50,72 62,75"), 2) | c.line(path("68,118 62,124 70,128"), 2), 1.8)
    c.mould(c.polygon(path("72,0 176,0 176,42 100,42 72,7")), 3.2, 2, 1, GOLD)
    return c.finished()


PICTURES = {
    "orrery_beam": beam,
    "orrery_pedestal": pedestal,
    "orrery_sun": sun,
    "orrery_moon": moon,
}
