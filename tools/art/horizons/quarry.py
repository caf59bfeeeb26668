"""The Quarry: terraced cliffs in daylight, under a mountain with a half-carved face."""

import numpy as np

from ..canvas import Canvas
from ..light import choose
from ..palette import DAY_SKY, SUNLIT_ROCK
from ..shapes import Field, path, union
from .forms import billows, mountains
from .painting import Painting, blurred, ease, edge, lit

FACE = (842, 296)  # between the eyes


def _sky(p: Painting) -> None:
    p.put(p.everywhere, p.gradient((30, 3.5), (260, 4.6), (480, 6.4)),
          p.gradient((260, 0), (520, 0.35)))
    streaks = p.rough(320, 18, 4) - abs(p.y - 130) / 110
    p.add(streaks > 0.18, 0.35)
    p.add(streaks > 0.42, 0.35)
    for x, base, width, height in ((330, 372, 250, 170), (1150, 262, 170, 90), (90, 190, 130, 50),
                                   (610, 168, 95, 40)):
        puffs = []
        for puff in range(56):
            side = p.rng.uniform(-1, 1)
            rise = height * (1 - abs(side)) ** 1.2 * (puff % 4 + p.rng.random()) / 5
            puffs.append((x + side * width, base - rise, (height * 0.2 + 12) * (1.2 - abs(side))))
        cloud, light = billows(p, puffs)
        cloud &= p.y < base + 6 + p.wobble(60) * 4
        body = ease(p.y, base + 10, base - height * 0.6)
        p.put(cloud, p.tones + 0.6 + body * 1.4 + light * 0.85, 0.2 + body * 0.15 + light * 0.2)


def _face(p: Painting) -> tuple[Field, Field]:
    """The head's height map, and its shadows as tone offsets."""
    x, y = p.x - FACE[0], p.y - FACE[1]

    def swelling(cx: float, cy: float, rx: float, ry: float, power: float = 1) -> Field:
        result: Field = np.exp(-(((abs(x) - cx) / rx) ** 2 + ((y - cy) / ry) ** 2) ** power)
        return result

    half_width = np.interp(y, (-100, -60, 30, 80, 116, 134), (60, 76, 76, 62, 38, 8))
    height = np.sqrt((1 - (x / half_width) ** 2).clip(0)) * 52 * ease(y, 136, 116)
    nose = np.interp(y, (-16, 0, 44, 53), (0, 7, 27, 0))
    height += nose * np.exp(-(x / np.interp(y, (0, 48), (7, 12))) ** 2)
    for size, *place in ((10, 32, -17, 28, 7), (-15, 32, 1, 22, 12), (10, 33, 4, 15, 7, 2),
                         (7, 44, 36, 20, 18), (9, 14, 46, 7, 6), (9, 5, 71, 20, 5),
                         (10, 0, 84, 18, 6), (10, 0, 112, 22, 13)):
        height += size * swelling(*place)
    lids = (abs(y - 8 + ((abs(x) - 33) / 8) ** 2) < 1.4) & (abs(abs(x) - 33) < 17)
    mouth = (abs(y - 77 - np.cos(x / 5) * 0.8) < 1.4) & (abs(x) < 26)
    shadows = choose(lids | mouth, -1.3) - swelling(10, 52, 6, 3) * 1.6
    shadows -= swelling(28, -5, 22, 7) * 0.8 + p.halo(FACE[0] + 22, FACE[1] + 40, 12, 24) * 0.6
    crown = (y < -46 + (x / 30) ** 2) & (abs(x) < half_width + 5)
    height += choose(crown, 5 + choose(y < -62 + (x / 30) ** 2, abs(x % 22 - 11) * 0.6 - 4))
    return height, shadows


def _mountain(p: Painting) -> None:
    peaks = path("380,600 560,440 660,330 720,206 790,150 850,122 905,160 960,196 1020,310 "
                 "1110,366 1280,470")
    rock, light = mountains(p, peaks, 56)
    p.put(rock, 4.7 + light * 0.95, 0.42 + light * 0.3)
    x, y = p.x - FACE[0], p.y - FACE[1]
    ragged = p.rough(26, 26) * 12
    hollow = rock & (np.hypot(x / 104, (y - 26) / 140) < 1 + ragged / 110)
    uncut = x * 0.9 + y * 0.55 + ragged + (y // 22 % 2) * 8 > 76
    p.put(hollow & ~uncut, 3.7 + light * 0.25 + choose(p.x % 7 < 1, -0.2), 0.25)
    height, shadows = _face(p)
    carved = np.rint((lit(blurred(height, 1)) * 1.7 + shadows) * 2.5) / 2.5
    p.put(hollow & ~uncut & (height > 4), 5.4 + carved + p.rough(30, 5) * 0.14, 0.6 + carved * 0.2)
    p.put(hollow & edge(uncut, -3, -2), 6, 0.8)
    scaffold = p.rect(880, 300, 73, 170) & (p.y > 300 + (952 - p.x) // 18 * 22)
    poles = (p.x // 1 % 18 == 16) | (p.y // 1 % 22 == 14) | ((p.x + p.y * 18 / 22) % 36 < 1)
    p.put(scaffold & poles, 3.2, 0.5)


def _terraces(p: Painting, outline: str, step: int, tone: float, warmth: float) -> None:
    """A cliff that is cut in benches. They slope and fade, so that none looks like a floor."""
    slope = p.skyline(path(outline))
    bend = p.wobble(260, 2) * step * 0.55 + p.wobble(12, 2) * 1.2
    for bench in range(int(slope.min()) // step, 660 // step + 1):
        top = bench * step + bend
        face = (p.y > top) & (slope + p.rough(40, step, 2) * 9 < top + (p.y - top) * 0.25)
        facets = np.rint(p.rough(step, step * 5, 3) * 2.2) / 2.2
        light = facets * 0.5 - ((p.y - top) / step).clip(0, 1.5) * 0.55 + p.rough(90, 3, 1) * 0.16
        p.put(face, tone + light, warmth + light * 0.22)
        p.add(edge(face, -2, -2), 0.35)
        scrub = p.rough(46, 30, 1) + p.rough(6, 6, 2) * 0.35 - abs(p.y - top + 1) / 9 > 0.3
        p.put(scrub & (slope < top - 4), tone - 0.7, 0.1)


def _derrick(p: Painting, x: float, y: float, size: float, tone: float) -> None:
    def strokes(lines: str, width: float) -> None:
        parts = (p.line(path(line, size, (x, y)), width) for line in lines.split(";"))
        p.put(union(parts), tone, 0.4)

    strokes("0,14 0,-70; 0,-8 58,-62; -22,14 0,-40", 3 * abs(size))
    strokes("-44,14 0,-70 58,-62 58,-26; 0,-70 30,-36; 52,-18 58,-26 64,-18", 1)
    p.put(p.polygon(path("51,-18 65,-18 65,-8 51,-8", size, (x, y))), tone + 0.6, 0.6)


def picture() -> Canvas:
    p = Painting("quarry")
    _sky(p)
    far, light = mountains(p, path("0,400 110,350 230,420 380,372 520,430 640,390 900,440 "
                                   "1160,330 1280,380"), 40)
    p.put(far, 5.3 + light * 0.5, 0.15 + light * 0.15)
    p.haze(ease(p.y, 390, 520) * 0.9, 5.6, 0.2)
    _mountain(p)
    p.haze(ease(p.y, 380, 560) * 0.85, 5, 0.15)
    _derrick(p, 318, 452, 0.7, 3.8)
    _terraces(p, "0,380 200,400 330,450 560,570 760,590 980,510 1130,430 1280,410", 22, 4.5, 0.5)
    p.haze(ease(p.y, 470, 640) * 0.8, 4.2, 0.15)
    _derrick(p, 96, 372, 1, 3.2)
    _terraces(p, "0,320 110,350 200,480 400,620 520,700 900,700 1090,580 1200,470 1280,440",
              40, 3.7, 0.6)
    p.haze(ease(p.y + p.rough(240, 24) * 30, 470, 690) * 0.75, 3.2, 0.2)
    p.tones -= 0.3  # so that pale stone shows against it
    return p.finished(DAY_SKY, SUNLIT_ROCK)
