"""The Cistern: a harbour in a flooded cavern, with a waterfall and a far lighthouse."""

import numpy as np

from ..canvas import Canvas
from ..light import choose
from ..palette import GROTTO, LAMPLIGHT
from ..shapes import Mask, path, union
from .forms import arches, billows, mountains, repeated
from .painting import HEIGHT, Painting, ease, edge

SHORE = 540  # the y of the far waterline
LAMP = (850, 300)
FALL = 330  # the waterfall's x


def _colonnades(p: Painting) -> None:
    """Each row stands nearer, and leaves more of the harbour open."""
    for scale, tone, gap in ((0.24, 5.5, 0), (0.38, 4.9, 130), (0.6, 4.1, 230), (0.92, 3.2, 330)):
        along, down = (p.x - 790) / scale, (p.y - SHORE) / scale + 330
        across, shaft = repeated(along, 130), repeated(along + 65, 130)
        stone = ~arches(across, down + 6, 54)
        stone |= (abs(down - 2) < 8) & (abs(shaft) < 17 - down / 2)
        stone |= (down > 306) & (abs(shaft) < 16)
        stone &= ~(arches(repeated(along + 32.5, 65), down + 130, 22) & (down < -84))
        ruin = abs(p.x - 790) - gap + p.rough(30, 16) * 14 + (down // 24 * 9).clip(None, 0)
        stone &= (ruin > 0) | (gap == 0)
        stone &= down > -190 + p.wobble(50) * 26
        round_side = choose(down > 10, np.rint(shaft * np.sign(790 - p.x) / 8) * 0.25)
        moss = choose(p.rough(14, 40) > 0.35, -0.25)
        p.put(stone, tone + round_side + moss - ease(p.y, 420, 60) * 1.3)
        p.add(edge(stone, 0, 2) & (down < 0), 0.3)
        p.haze(ease(p.y, 400, SHORE) * 0.3, 5.8)


def _roof(p: Painting, outline: str, spike: int, tone: float) -> None:
    teeth = (1 - abs(p.wobble(spike, 2))).clip(0) ** 5 * spike * 1.5
    teeth *= p.wobble(spike * 4, 1) + 0.9
    rock = p.y < p.skyline(path(outline)) + teeth + p.wobble(70) * 14
    p.put(rock, tone + np.rint(p.rough(22, 70) * 2) * 0.14 - ease(p.y, 160, 20) * (tone - 1))
    p.add(edge(rock, 2, 1), 0.45)
    p.put(rock & p.specks(2600) & (p.rough(120, 60, 1) > 0.1), 5.5, 0.3)


def _lighthouse(p: Painting) -> None:
    x, y = p.x - LAMP[0], p.y - LAMP[1]
    beam = ease(abs(y + x * -0.07) / (abs(x) * 0.11 + 5), 1.1, 0.7) * ease(abs(x), 520, 0)
    p.haze(beam * 0.5 + p.halo(*LAMP, 70, 70) * 0.5, 7.6, 0.75)
    half = np.interp(y, (-36, -28, -13, -12, 11, 12, 17, 22, 170),
                     (0, 2, 15, 10, 10, 19, 19, 12, 23))
    tower = (abs(x) < half) & (y < 190)
    stripes = choose((y > 24) & ((y + x * 0.35) // 24 % 2 == 0), 0.8)
    p.put(tower, 3.7 + stripes - np.rint(x / (half + 1) * 1.6) * 0.4, 0.1)
    p.put(tower & (abs(y) < 10) & (abs(abs(x) - 4.5) > 0.6), 8.8, 1)
    p.put(tower & (abs(x) < 2) & (y % 44 > 37) & (y > 30), 7, 1)
    isle, light = mountains(p, path("700,570 770,505 820,466 890,462 950,500 1040,570"), 26)
    p.put(isle, 3.8 + light * 0.55)
    for left, top in ((764, 496), (790, 478), (884, 456), (908, 472), (934, 486), (826, 494),
                      (872, 502), (960, 508), (740, 516)):
        p.put(p.rect(left, top, 20, 18), 4.2 - choose(p.x > left + 13, 0.7), 0.1)
        p.put(p.polygon(path("-3,0 5,-8 16,-8 23,0", 1, (left, top))), 3.2)
        p.put(p.rect(left + 3, top + 5, 2, 4) | p.rect(left + 8, top + 5, 2, 4), 7.2, 1)


def _waterfall(p: Painting) -> None:
    ragged = p.rough(40, 34) * 22
    cliff = abs(p.x - FALL + 20) + ragged < np.interp(p.y, (0, 200, 420, 560), (190, 96, 104, 170))
    p.put(cliff, 2.6 + np.rint(p.rough(26, 60) * 2) * 0.25)
    p.add(edge(cliff, 3, 0), 0.6)
    p.put(p.arch(FALL, 172, 46, 236), 3.2 - choose(p.angle(FALL, 218) * 22 % 1 < 0.12, 0.6))
    p.put(p.arch(FALL, 182, 36, 236), 1.3)
    half = 33 + np.sqrt((p.y - 222).clip(0)) * 0.9 + p.rough(8, 50, 2) * 3
    water = (abs(p.x - FALL) < half) & (p.y > 222 + p.wobble(9) * 2)
    p.put(water, 5.7 + np.rint(p.rough(5, 110, 2) * 2) * 0.4 + ease(p.y, 250, 222))
    spray, light = billows(p, [(FALL + x, SHORE - 34 + abs(x) * 0.3, 32 - abs(x) * 0.14)
                               for x in range(-110, 111, 22)])
    p.put(spray, 5.9 + light * 0.6)
    p.haze(p.halo(FALL, SHORE - 20, 170, 90) * 0.6, 6.2)


def _ship(p: Painting, x: float, size: float) -> Mask:
    parts = ("-34,-14 -20,-9 22,-9 38,-16 26,0 -26,0", "-3,-68 -1,-68 -1,0 -3,0",
             "1,-64 18,-42 26,-14 1,-14", "-5,-56 -5,-14 -28,-16 -18,-38")
    return union(p.polygon(path(part, size, (x, SHORE))) for part in parts)


def _lake(p: Painting) -> None:
    depth = (p.y - SHORE).clip(0)
    rows = (SHORE - 1 - depth * 2.4).astype(int).clip(0, HEIGHT - 1)
    columns = (p.x + p.rough(40, 2, 1) * (3 + depth * 0.14)).astype(int).clip(0, p.width - 1)
    ripples = choose(p.rough(46, 2, 2) > 0.62, 0.45)
    p.put(depth > 0, p.tones[rows, columns] * 0.65 + 1.5 - depth / 80 + ripples,
          p.warmth[rows, columns] * 0.8)


def picture() -> Canvas:
    p = Painting("cistern")
    glow = p.halo(800, 420, 480, 270)
    p.put(p.everywhere, 3 + glow * 3.6, glow * 0.25)
    _colonnades(p)
    _roof(p, "0,230 400,160 800,110 1100,150 1280,220", 34, 2.9)
    _lighthouse(p)
    p.put(_ship(p, 620, 0.9) | _ship(p, 700, 0.5) | _ship(p, 1050, 0.7), 3.7)
    _waterfall(p)
    _lake(p)
    p.haze(p.halo(640, SHORE, 900, 22) * (0.45 + p.rough(160, 8) * 0.25), 5.4)
    _roof(p, "0,330 70,190 200,90 640,44 1000,60 1190,150 1280,320", 52, 1.6)
    rocks, light = mountains(p, path("0,430 40,480 70,570 190,660 1120,660 1220,570 1280,470"), 36)
    p.put(rocks, 2 + light * 0.4)
    p.haze(ease(p.y, 560, 660) * 0.5, 3)
    return p.finished(GROTTO, LAMPLIGHT)
