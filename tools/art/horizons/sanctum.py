"""The Sanctum: a temple that floats before a great moon, above a sea of clouds."""

import numpy as np

from ..canvas import Canvas
from ..light import choose
from ..palette import MOON_ROSE, NIGHT_SKY
from ..shapes import Point, grow, path
from .forms import arches, cloud_bank, mountains, repeated
from .painting import Painting, ease, edge, lit

MOON, MOON_RADIUS = (800, 262), 160
TEMPLE = (744, 352)  # the middle of its terrace


def _stars(p: Painting) -> None:
    p.put(p.everywhere, p.gradient((30, 1), (300, 2.2), (500, 4)), p.gradient((300, 0), (520, 0.5)))
    band = np.exp(-((p.y - 400 + p.x * 0.62 + p.rough(160, 120) * 40) / 85) ** 2)
    p.haze(band * (0.42 + p.rough(60, 40, 4) * 0.36), 4.6, 0.55)
    p.add(p.specks(2200) | (p.specks(9000) & (band > 0.5)), 1.3)
    p.put(p.specks(320), 6.5)
    bright = p.specks(46)
    p.add(grow(bright), 2.2)
    p.put(bright, 8)


def _moon(p: Painting) -> None:
    reach = p.distance(*MOON) / MOON_RADIUS
    p.haze(np.exp(-(reach - 1).clip(0) * 2.4) * 0.6, 5, 0.15)
    craters = p.field()
    for _ in range(46):
        x, y = (centre + p.rng.uniform(-1, 1) * MOON_RADIUS for centre in MOON)
        radius = 4 + p.rng.random() ** 3 * 20
        craters -= ease(p.distance(x, y), radius, radius * 0.6) * radius * 0.2
    seas = p.rough(90, 70, 5)
    tone = 6.6 - choose(seas > 0.05, 0.3) - choose(seas > 0.3, 0.25) + lit(craters) * 0.55
    tone -= np.rint(ease(p.distance(MOON[0] - 40, MOON[1] - 36), 140, 220) * 4) * 0.2
    p.put(reach < 1, np.rint((tone + choose(reach > 0.985, 0.4)) * 4) / 4, 0.25)


def _island(p: Painting, centre: Point, radius: float, tone: float) -> None:
    side, down = (p.x - centre[0]) / radius, p.y - centre[1]
    keel = (1 - abs(side)) ** 1 * radius * (0.8 + p.wobble(round(radius / 7) + 4, 2) * 0.3)
    rock = (abs(side) < 1) & (down > side**2 * 3 - 3 + p.wobble(9)) & (down < keel + 4)
    p.put(rock, tone + np.rint(p.rough(12, 44) * 2 - side) * 0.22 - down / radius * 0.3, 0.1)
    p.add(edge(rock, 2, 0), 0.7)


def _pagoda(p: Painting, x: float, foot: float, half: float, storeys: int, tone: float) -> None:
    """Lamplit storeys under sweeping roofs, each smaller than the one below."""
    dx = p.x - x
    for _ in range(storeys):
        up, wall, roof = foot - p.y, 7 + half * 0.26, 7 + half * 0.24
        room = (abs(dx) < half) & (up > -2) & (up < wall + 2)
        p.put(room, tone - 0.2, 0.1)
        doors = arches(repeated(dx, 10), wall - 7 - up, 2.4) & (abs(dx) < half // 10 * 10 - 5)
        p.put(room & (doors | (abs(dx) < 2)) & (up > 2) & (up < wall - 4), 5.8, 1)
        out = abs(dx) / (half * 1.25 + 9)
        eaves = wall + out**5 * roof * 0.55 - 2
        tiles = (out < 1) & (up > eaves) & (up < eaves + 1 + roof * ease(out, 1.15, 0.2) ** 2)
        p.put(tiles, tone + 0.3 + dx / half * 0.15 - choose(dx % 4 < 1, 0.2), 0.1)
        p.add(edge(tiles, 1, -2), 0.9)
        foot, half = foot - wall - roof + 4, half * 0.76
    p.put((abs(dx) < 1 + (p.y % 5 < 2)) & (p.y < foot) & (p.y > foot - 10 - half), tone)


def _temple(p: Painting) -> None:
    x, y = TEMPLE
    _island(p, TEMPLE, 150, 3.1)
    for side in (-1, 1):
        _pagoda(p, x + side * 104, y, 22, 3, 3.3)
    _pagoda(p, x, y, 60, 5, 3.1)
    veil = (abs(p.x - x - 96) < 4 + (p.y - y) * 0.03) & (p.y > y + 2)
    p.haze(choose(veil, 0.6 + p.rough(3, 50, 1) * 0.3) * ease(p.y, y + 190, y), 6.2)


def picture() -> Canvas:
    p = Painting("sanctum")
    _stars(p)
    _moon(p)
    wisps = p.rough(260, 14, 4) - abs(p.y - 384) / 60 > 0.05
    p.haze(choose(wisps, 0.7), 4.3 + choose(edge(wisps, 0, -2), 0.9), 0.3)
    peaks, light = mountains(p, path("0,500 90,420 150,384 230,450 290,424 400,520 1020,520 "
                                     "1130,420 1190,450 1280,490"), 34)
    p.put(peaks, 3.1 - light * 0.55, 0.15)
    for x, y, radius in ((330, 286, 44), (1090, 230, 34)):
        _pagoda(p, x, y, radius * 0.36, 2, 3.5)
        _island(p, (x, y), radius, 3.7)
    moonlight = p.halo(MOON[0], 480, 380, 400)
    _temple(p)
    for level, radius, tone in ((482, 20, 4.1), (506, 34, 3.7), (540, 54, 3.2), (588, 76, 2.6)):
        top = level + p.wobble(220, 2) * radius * 0.7
        bank, light = cloud_bank(p, top, radius)
        crest = ease(p.y - top, radius * 0.9, -radius * 0.2)
        p.put(bank, tone - 0.7 + moonlight * 0.9 + crest * (0.8 + light * 0.55), 0.1 + crest * 0.3)
        p.add(edge(bank, 0, -2), 0.3 + moonlight * 0.5)
    return p.finished(NIGHT_SKY, MOON_ROSE)
