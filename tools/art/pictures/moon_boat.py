"""A sleeping crescent moon that floats on its back, and the stars that hang from its horns."""

import math
from random import Random

from ..canvas import Canvas
from ..light import choose
from ..palette import CRIMSON, GOLD, PALE, STEEL, VIOLET
from ..patterns import mottle
from ..shapes import Point, mirrored, path, polar, shrink
from .carving import Carving

WIDTH, HEIGHT, HOLLOW = 704, 194, 92  # HOLLOW: from the horns down to the middle of the deck
STAR = 64
CAP = 80  # the iron tip of each horn


def arc(x: float, depth: float) -> float:
    """The y at `x` of the circle through both horns that dips by `depth`."""
    radius = (WIDTH * WIDTH / 4 + depth * depth) / (2 * depth)
    return depth - radius + math.sqrt(radius * radius - (x - WIDTH / 2) ** 2)


def _curve(depth: float) -> list[Point]:
    return [(x, arc(x, depth)) for x in range(0, WIDTH + 1, 16)]


def star_outline() -> list[Point]:
    corners = (polar((0, 0), 18 if i % 2 else 33, i / 10 - 0.25) for i in range(10))
    return [(round(x) + 31, round(y) + 33) for x, y in corners]


def _face(c: Carving) -> None:
    c.paint(mirrored(c.ellipse(280, 150, 15, 8)), 4.5, CRIMSON)
    c.mould(mirrored(c.ellipse(308, 122, 22, 11)), 4.2, 3, 0)
    c.put(c.pair("287,123 296,131 308,134 320,131 329,123", 3), 0.6)
    for lash in ("292,128 287,135", "302,133 299,141", "314,133 315,141"):
        c.put(c.pair(lash, 2), 0.6)
    c.groove(c.pair("284,112 298,105 316,104 330,109", 3), 1.8)
    c.mould(c.figure("352,112 347,112 344,138 337,146 343,152 352,154", 2), 4.4, 3, 2)
    c.mould(c.figure("352,164 344,162 326,160 338,172 352,175", 1), 3, 2, 1, CRIMSON)
    c.put(c.line(path("324,159 338,166 352,168 366,166 380,159"), 2), 0.6)


def moon() -> Canvas:
    c, rng = Carving(WIDTH, HEIGHT, GOLD, 3), Random("moon")
    body = c.polygon([*_curve(HEIGHT), *reversed(_curve(HOLLOW))])
    c.put(c.everywhere, 4.2 + mottle(c, rng, 10) * 0.4)
    for depth in (158, 174, 185):
        c.add(~c.polygon(_curve(depth)), -0.45)
    for x, share, radius in (
        (70, 0.5, 7), (112, 0.45, 12), (150, 0.7, 7), (186, 0.4, 16), (232, 0.7, 10),
        (238, 0.25, 6), (466, 0.35, 13), (498, 0.72, 8), (538, 0.45, 17), (586, 0.6, 8),
        (616, 0.4, 9), (652, 0.5, 5),
    ):
        y = arc(x, HOLLOW) * (1 - share) + arc(x, HEIGHT) * share
        c.mould(c.disc(x, y, radius + 2), 4.2, 1, 0)
        c.cut(c.disc(x, y, radius), 3.1, 3)
    _face(c)
    c.paint(c.line(_curve(HOLLOW), 12), 4.7 - choose(c.x % 16 < 1, 1.6), PALE)
    caps = (c.x < CAP) | (c.x >= WIDTH - CAP)
    c.paint(caps, 3.6 - choose(~c.polygon(_curve(158)), 1), STEEL)
    c.paint(caps & (c.x >= CAP - 3) & (c.x < WIDTH - CAP + 3), 1.4, STEEL)
    c.paint(~shrink(body), 0.8)
    return c.finished()


def star() -> Canvas:
    c = Carving(STAR - 2, STAR - 4, VIOLET, 3)
    facet = (c.angle(31, 33) + 0.25) * 10 // 1
    c.put(c.everywhere, 2.3 + choose(facet % 2 == 0, 1.7) + choose(facet > 6, 0.7))
    c.mould(c.disc(31, 33, 6), 3.6, 2, 1, GOLD)
    c.paint(~shrink(c.polygon(star_outline())), 4.2, GOLD)
    return c.finished()


PICTURES = {"moon_boat": moon, "moon_boat_star": star}
