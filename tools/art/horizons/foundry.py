"""The Foundry: chimneys in a smoky dusk, and a far blast furnace that pours."""

import numpy as np

from ..canvas import Canvas
from ..light import choose
from ..palette import FURNACE_GLOW, SMOG
from ..shapes import Mask, path, union
from .forms import billows, mountains, repeated
from .painting import WIDTH, Painting, ease, edge

FURNACE = (800, 540)  # its foot
SUN = (356, 372)


def _sky(p: Painting) -> None:
    p.put(p.everywhere, p.gradient((20, 2), (240, 3.6), (450, 5.7)) + p.halo(*SUN, 260, 150),
          p.gradient((60, 0), (460, 0.6)))
    p.put(p.disc(*SUN, 70), p.gradient((300, 7.3), (440, 6.3)), 0.8)
    for level, tone in ((385, 5.1), (310, 4.2), (210, 3.1), (120, 2.3)):
        band = p.rough(300, 20, 4) - abs(p.y - level) / 46 > 0
        p.put(band, tone, level / 1100)
        p.put(edge(band, 0, 2), tone + 0.9, level / 600)


def _smoke(p: Painting, x: float, y: float, size: float, tone: float) -> None:
    puffs = [(x + i**1.7 * size * 0.13 + p.rng.uniform(-0.05, 0.05) * size * i,
              y - i * size * 0.55, size * (0.5 + i * 0.15)) for i in range(22)]
    cloud, light = billows(p, puffs, 1.1)
    thinning = ease(p.y, y - size * 14, y - size * 4) * 0.85
    p.haze(choose(cloud, thinning), tone + light * 0.55, 0.12 + light * 0.12)


def _chimney(p: Painting, x: float, top: float, radius: float) -> Mask:
    lips = choose((abs(p.y - top - 4) < 3) | (abs(p.y - top - radius * 4) < 1.5), radius * 0.25)
    return (abs(p.x - x) < radius + (p.y - top) * 0.022 + lips) & (p.y > top)


def _works(p: Painting, base: float, size: float, tone: float, stacks: str) -> None:
    """A row of saw-toothed sheds, gables and gas holders, with chimneys at `stacks`."""
    town, windows = p.y > base, ~p.everywhere
    x = -10.0
    while x < WIDTH:
        width, top = p.rng.uniform(50, 110) * size, base - p.rng.uniform(6, 52) * size
        side = (p.x - x) / width * 2 - 1
        roof = p.rng.choice(((p.x - x) % (20 * size) * 0.6, (1 - abs(side)) * width * 0.25,
                             np.sqrt((1 - side**2).clip(0)) * width * 0.3))
        town |= (abs(side) <= 1) & (p.y > top - roof)
        panes = abs(repeated(p.x - x, round(9 * size))) < 1.5 * size
        windows |= (abs(side) < 0.8) & (abs(p.y - top - 12 * size) < 3 * size) & panes
        x += width
    for x, top in path(stacks):
        _smoke(p, x, top, 11 * size, tone + 0.2)
        town |= _chimney(p, x, top, 8 * size)
    p.put(town, tone + p.rough(18, 5, 2) * 0.12, 0.1)
    p.put(edge(town, -2, -1), tone + 0.8, 0.45)
    p.put(windows & (p.rough(24, 30, 1) > 0.05), tone + 2, 0.9)


def _furnace(p: Painting) -> None:
    x, y = p.x - FURNACE[0], p.y - FURNACE[1]

    def strokes(lines: str, width: float) -> Mask:
        return union(p.line(path(line, 1, FURNACE), width) for line in lines.split(";"))

    _smoke(p, FURNACE[0], FURNACE[1] - 330, 20, 2.6)
    p.haze(p.halo(FURNACE[0], FURNACE[1] - 330, 60, 56) * 0.7, 6.5, 1)
    flame = p.halo(FURNACE[0] + 3, FURNACE[1] - 330, 15, 44) + p.rough(7, 18, 2) * 0.22
    p.put((flame > 0.42) & (abs(x) < 24), 6.2 + np.rint(flame * 3) * 0.6, 1)
    for middle, top in ((118, -214), (178, -190), (232, -160)):
        stove = p.arch(FURNACE[0] + middle, FURNACE[1] + top, 25, 640)
        p.put(stove, 2.9 - np.rint((x - middle) / 14) * 0.28 - choose(y % 26 < 2, 0.35), 0.15)
    hoist = strokes("-250,0 -30,-290; -228,0 -24,-270", 3) | strokes("-150,0 -150,-104", 4)
    hoist |= strokes(" ".join(f"{-250 + i * 11 + i % 2 * 14},{-i * 14.3}" for i in range(21)), 2)
    p.put(hoist, 2.7, 0.1)
    pipes = strokes("-30,-240 -34,-304 -18,-312; 30,-240 34,-304 50,-304 118,-240 118,-206", 11)
    p.put(pipes | strokes("40,-120 240,-96", 9), 2.6, 0.1)
    p.put(edge(pipes, -2, -1), 3.8, 0.5)
    half = np.interp(y, (-326, -318, -316, -280, -250, -130, -96, -60, 0),
                     (20, 20, 14, 16, 34, 62, 62, 52, 66))
    hoops = (y % 34 < 5) & (y > -260)
    body = (abs(x) < half + choose(hoops, 4)) & (y > -326)
    plates = choose(abs(repeated(x / half, 0.4)) < 0.015, -0.3) + choose(hoops, 0.35)
    p.put(body, 2.6 - np.rint(x / half * 2) * 0.25 + plates, 0.15)
    p.put(edge(body, -2, 0), 4, 0.6)
    p.put(body & (abs(y + 152) < 4) & (abs(repeated(x, 16)) < 3) & (abs(x) < 46), 6.2, 1)
    p.haze(p.halo(FURNACE[0] - 40, FURNACE[1] - 50, 130, 100) * 0.55, 6, 1)
    p.put(p.arch(FURNACE[0] - 8, FURNACE[1] - 128, 17, FURNACE[1] - 94), 7.4 + (y + 110) / 22, 1)
    stream = abs(x + 10 + np.sqrt((y + 98).clip(0)) * 6.5)
    p.put((stream < 8 + p.rough(6, 14, 1) * 2) & (y > -98), 8.6 - stream // 3 * 0.6, 1)
    p.put(p.specks(26000) & (p.halo(FURNACE[0] - 72, FURNACE[1] - 24, 60, 50) > 0.4), 8, 1)


def picture() -> Canvas:
    p = Painting("foundry")
    _sky(p)
    heaps, light = mountains(p, path("0,430 130,400 300,456 520,420 700,450 1100,390 1280,440"), 36)
    p.put(heaps, 4.8 + light * 0.25, 0.4)
    _works(p, 486, 0.5, 4.3, "60,370 250,392 470,360 500,384 590,400 1090,350 1180,376")
    p.haze(ease(p.y, 450, 540) * 0.8, 5.3, 0.6)
    _furnace(p)
    _works(p, 566, 0.8, 3.1, "170,330 208,362 530,420 1120,310")
    p.haze(ease(p.y, 520, 620) * 0.75, 4.2, 0.5)
    p.haze(p.halo(730, 545, 150, 50) * 0.6, 6.4, 1)
    _works(p, 640, 1.3, 2, "52,240 1226,290")
    p.haze(ease(p.y + p.rough(200, 22) * 24, 550, 680) * 0.65, 3.2, 0.3)
    return p.finished(SMOG, FURNACE_GLOW)
