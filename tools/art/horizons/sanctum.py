"""The Sanctum: a temple that floats before a great moon, above a sea of clouds."""

import numpy as np

from ..canvas import Canvas
from ..light import choose
from ..palette import MOON_ROSE, NIGHT_SKY
from ..shapes import Mask, Point, grow, path
from .forms import arches, cloud_bank, mountains, repeated
from .painting import Painting, ease, edge, lit

MOON, MOON_RADIUS = (800, 262), 160
TEMPLE = (716, 352)  # the middle of its terrace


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
    tone = 6.9 - choose(seas > 0.05, 0.3) - choose(seas > 0.3, 0.25) + lit(craters) * 0.55
    tone -= np.rint(ease(p.distance(MOON[0] - 40, MOON[1] - 36), 140, 220) * 4) * 0.2
    p.put(reach < 1, np.rint((tone + choose(reach > 0.985, 0.4)) * 4) / 4, 0.25)


def _island(p: Painting, centre: Point, radius: float, tone: float) -> None:
    side, down = (p.x - centre[0]) / radius, p.y - centre[1]
    keel = (1 - abs(side)) ** 1 * radius * (0.8 + p.wobble(round(radius / 7) + 4, 2) * 0.3)
    rock = (abs(side) < 1) & (down > side**2 * 3 - 3 + p.wobble(9)) & (down < keel + 4)
    p.put(rock, tone + np.rint(p.rough(12, 44) * 2 - side) * 0.22 - down / radius * 0.3, 0.1)
    p.add(edge(rock, 2, 0), 0.7)


def _pavilion(p: Painting, x: float, foot: float, half: float, height: float, tone: float) -> Mask:
    """A lamplit arcade under an onion dome. Returns its silhouette."""
    dx, up = p.x - x, foot - p.y
    rise = (up - height) / half
    dome = np.interp(rise, (0, 0.2, 0.45, 0.75, 1, 1.2, 1.45, 2),
                     (0.75, 0.92, 0.95, 0.8, 0.48, 0.18, 0.05, 0)) * half
    shape = (up > 0) & (abs(dx) < choose(rise > 0, dome, half + choose(up > height - 4, 3)))
    p.put(shape, tone + np.rint(dx / half * 1.5) * 0.2 + choose(rise > 0, 0.3), 0.1)
    p.add(edge(shape, 2, -1), 1)
    doors = arches(repeated(dx, 13), height - 15 - up, 3.4, 0.6) & (up > height - 30) & (up > 3)
    p.put(doors & (abs(dx) < (half + 3) // 13 * 13 - 6.5 + (half < 13) * 13), 6, 1)
    return shape


def _temple(p: Painting) -> None:
    x, y = TEMPLE
    _island(p, TEMPLE, 150, 3)
    for side in (-1, 1):
        _pavilion(p, x + side * 122, y, 7, 104, 3.2)
        _pavilion(p, x + side * 52, y, 9, 122, 3.4)
    _pavilion(p, x, y, 38, 104, 3.3)
    for side in (-1, 1):
        _pavilion(p, x + side * 84, y, 24, 44, 3)
    hall = p.rect(x - 58, y - 58, 116, 58) | p.polygon(path("-66,-58 0,-76 66,-58", 1, TEMPLE))
    p.put(hall, 2.9 + choose(edge(hall, 0, -2), 0.9), 0.1)
    doors = arches(repeated(p.x - x, 21), p.y - y + 38, 6, 0.6) & p.rect(x - 52, y - 56, 104, 50)
    p.put(doors, 5.2 + (p.y - y + 40) / 34, 1)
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
    for x, y, radius in ((330, 286, 44), (1090, 230, 34), (470, 380, 20), (1000, 372, 16)):
        if radius > 30:
            _pavilion(p, x, y, radius * 0.3, radius * 0.7, 2.9)
        _island(p, (x, y), radius, 2.8)
    moonlight = p.halo(MOON[0], 480, 380, 400)
    for top, radius, tone in ((474, 16, 4.5), (500, 26, 4), (538, 40, 3.4), (590, 58, 2.8)):
        bank, light = cloud_bank(p, top + p.wobble(260, 2) * radius * 0.7, radius)
        sunk = ease(p.y, top, top + radius * 2.2)
        p.put(bank, tone + moonlight + light * (0.8 - sunk * 0.5) - sunk * 0.6, 0.35 + light * 0.2)
        if radius == 16:
            _temple(p)
    return p.finished(NIGHT_SKY, MOON_ROSE)
