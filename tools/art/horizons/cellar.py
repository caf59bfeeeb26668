"""The Cellar: the rotunda of an ossuary, with moonlight falling through its broken oculus."""

import numpy as np

from ..canvas import Canvas
from ..light import choose
from ..palette import MOONBEAM, OSSUARY
from ..shapes import Field, Mask, path, union
from .forms import arches, billows, repeated
from .painting import Painting, blurred, ease, edge, lit

AXIS, RADIUS = 640, 660  # px, of the rotunda
OCULUS = (540, 138)
STATUE = (790, 560)  # its feet


def _aisles(p: Painting) -> None:
    """Arcade behind arcade, which show through the rotunda's lowest arches."""
    p.put(p.everywhere, 5.6, 0.7)
    for scale, tone in ((0.26, 5.1), (0.38, 4.6), (0.54, 4), (0.75, 3.3)):
        across, down = repeated((p.x - AXIS) / scale, 190), (p.y - 590) / scale + 105
        wall = ~arches(across, down, 74, 0.5)
        p.put(wall, tone + choose(edge(wall, -2, 1), 0.4), scale * -0.6 + 0.7)


def _skulls(across: Field, down: Field) -> Field:
    """Tone offsets for stacked skulls, each 10 by 11."""
    x, y = repeated(across + (down + 5.5) // 11 % 2 * 5, 10), repeated(down, 11)
    bone = (np.hypot(x, y + 1) < 4.3) | ((abs(x) < 2.5) & (abs(y - 3) < 2))
    return choose(bone & (np.hypot(abs(x) - 2, y) > 1.3), 0.75 - y * 0.05)


def _drum(p: Painting) -> Mask:
    """The round wall, in three tiers. Returns what lies above it."""
    turn = np.arcsin((p.x - AXIS) / RADIUS * 0.92)
    along = turn * 600
    level = 600 - (600 - p.y) / (1.42 - 0.42 * np.cos(turn))  # the y that it has in the middle
    stone = 3.1 + p.rough(40, 14) * 0.22 + turn * 0.25
    joints = (level % 9 < 1) | ((along + level // 9 * 11) % 24 < 1)
    bays = repeated(along, 152)
    wall = ~arches(bays, level - 520, 56, 0.45)
    p.put(wall, stone - choose(joints, 0.25))
    p.put(wall & arches(bays, level - 520, 65, 0.4), stone + 0.45)
    p.put(wall & arches(bays, level - 520, 60, 0.42), stone - np.sign(bays) * -0.5)
    for spring, foot, period, radius in ((378, 420, 76, 26), (300, 330, 38, 12)):
        across, down = repeated(along, period), level - spring
        p.put(arches(across, down, radius + 4) & (level < foot), stone + 0.45)
        niche = arches(across, down, radius) & (level < foot)
        shadow = choose(edge(niche, -4, -5), -0.45)
        p.put(niche, stone - 1 + shadow + _skulls(along, level) * ease(down, -radius, 0))
        p.put(abs(level - foot - 4) < 4, stone + 0.35 - choose(level > foot + 5, 0.8))
    pilaster = repeated(along + 76, 152)
    p.put((abs(pilaster) < 6) & (level > 338), stone + 0.3 + pilaster * 0.09)
    above: Mask = level < 274
    return above


def _dome(p: Painting, dome: Mask) -> None:
    dx, dy = p.x - OCULUS[0], p.y - OCULUS[1]
    reach = np.hypot(dx, dy * 1.8)
    ring, rib = np.log(reach + 40) * 4.6, np.arctan2(dy * 1.8, dx) / np.pi * 14
    depth = np.minimum(abs(repeated(ring, 1)), abs(repeated(rib, 1)))
    coffer = (depth > 0.13) & (reach > 135)
    stone = 1.7 + p.halo(*OCULUS, 420, 190) * 2 + p.rough(30, 14) * 0.2
    p.put(dome, stone - choose(coffer, 0.4) - choose(coffer & (depth > 0.24), 0.35))
    p.add(dome & edge(coffer, 1, 2), 0.75)
    p.put(edge(dome, 0, 9), stone + 0.7 - choose(edge(dome, 0, 3), 1.1))
    p.put(abs(reach - 116) < 12, stone + 0.7 + choose(rib * 2 % 1 < 0.1, -0.6))
    fallen = np.array((0, 0, 0, 0, 0, 14, 14, 30, 30, 18, 0, 0, 0, 0, 0, 0, 0, 0, 10, 0, 0, 0, 12,
                       12, 0, 0, 0, 0))  # px of the rim, by rib
    sky = reach < 104 + fallen[rib.astype(int) + 13] + p.rough(8, 8, 2) * 3
    p.put(sky, 4.6 + p.halo(496, 108, 90, 60) * 2, 1)
    p.put(sky & p.specks(5000), 8, 1)
    p.put(sky & p.disc(496, 108, 27), 8.3 - choose(p.rough(12, 12, 2) > 0.2, 0.6), 1)
    p.put(edge(sky, 0, 8) | edge(sky, 5, 4), 5.2 + choose(rib * 2 % 1 < 0.12, -0.6), 0.4)
    bars = (abs(repeated(rib, 3.5)) * reach < 9) & (reach > 50) | (abs(reach - 52) < 2.5)
    p.put(sky & bars & (dx - dy * 0.8 + p.wobble(12) * 14 > 6), 2.6, 0.3)
    for x in (452, 470, 596, 640, 655, 688):
        length = p.rng.uniform(40, 110)
        root = [(x + np.sin(y / 11 + x) * 2.5, 176 + float(y)) for y in np.arange(0, length, 4)]
        p.put(p.line(root, 2) & ~sky, 2.3)


def _mourner(p: Painting) -> None:
    """A hooded, winged statue on a mound of bones."""
    def both(points: str) -> Mask:
        half = path(points)
        outline = [*half, *((-x, y) for x, y in reversed(half))]
        return p.polygon([(STATUE[0] + x, STATUE[1] + y) for x, y in outline])

    dx, dy = p.x - STATUE[0], p.y - STATUE[1]
    wings = both("0,-130 22,-158 38,-196 56,-218 72,-212 86,-176 92,-120 86,-66 70,-14 58,-62 "
                 "40,-96 0,-90")
    quill = np.arctan2(abs(dx) - 52, dy + 230) * 9.0
    feathers = (np.hypot(abs(dx) - 52, dy + 230) + abs(repeated(quill, 1)) * 22) % 44 / 44
    p.put(wings, 2.9 + feathers * 1.1 - choose(quill % 1 // 0.2 == 2, 0.4), 0.1)
    p.put(edge(wings, -2, -3), 5.8, 0.8)
    robe = both("0,-196 10,-190 18,-174 19,-156 32,-144 38,-104 31,-88 33,-40 44,6 0,6")
    folds = np.sin(dx / (dy + 330) * 130 + np.sin(dy / 30)) * ease(dy, -150, -60) * 1.3
    p.put(robe, 3.6 + np.rint(lit(blurred(choose(robe, 30), 5) + folds) * 3) / 2.2, 0.3)
    p.put(edge(robe, -2, -2), 6.2, 0.8)
    p.put(both("0,-183 7,-177 10,-164 0,-152"), 1.4)
    sleeves = both("0,-124 12,-122 30,-134 34,-104 18,-80 8,-108 0,-110")
    p.add(edge(sleeves, 1, 3), -0.9)
    p.add(edge(sleeves, 0, -2), 0.9)
    p.put(both("0,-138 3,-136 3,-114 15,-113 15,-109 4,-108 4,-14 0,-4"), 4.9 - dx / 9, 0.5)
    mound, light = billows(p, [(790 + x, 600 + abs(x) * 0.22, 58) for x in range(-240, 241, 48)])
    p.put(mound, 2.7 + light * 0.6 + _skulls(p.x + p.wobble(30) * 4, p.y + p.wobble(24) * 7), 0.2)


def _shaft(p: Painting) -> None:
    fall = p.y - OCULUS[1]
    across = (p.x - OCULUS[0] - 14 - fall * 0.6) / (92 + fall * 0.1)
    rays = 0.8 + 0.13 * np.rint(np.sin(across * 8 + 1) + np.sin(across * 19) * 0.6)
    beam = ease(abs(across), 1.05, 0.85) * rays * ease(fall, 0, 50)
    p.haze(beam * p.gradient((140, 0.5), (400, 0.3), (640, 0.22)), 7.2, 1)


def _piers(p: Painting) -> None:
    """The nearest arch, which frames the rest, and the lamps that hang from it."""
    across, down = (p.x - AXIS) * 0.72, p.y - 400
    reach = np.hypot(across, down.clip(None, 0) * 1.08)
    near = reach > 415
    stones = choose(down < 0, np.arctan2(down, across) * 430.0, down) % 26 < 1.2
    mouldings = np.rint(np.sin((reach - 415) / 3.4) * ease(reach, 462, 450)) * 0.25
    p.put(near, 1.35 + mouldings - choose(stones, 0.3) + p.rough(24, 16) * 0.15)
    p.put(near & (reach < 418), 2.5)
    for x, y in ((196, 330), (1040, 290), (318, 230)):
        chains = union(p.line([(x, y - 46), (x + side, y)]) for side in (-26, 0, 26))
        p.put(chains | (p.rect(x - 1, 0, 2, y - 46) & ~near), 1.5)
        p.put(p.ellipse(x, y, 29, 9) & ~p.ellipse(x, y - 3, 25, 7), 1.4)
        p.haze(p.halo(x, y - 4, 44, 30) * 0.3, 6, 1)
        p.put(union(p.rect(x + side, y - 7, 2, 4) for side in (-26, -14, -1, 12, 24)), 7, 1)


def picture() -> Canvas:
    p = Painting("cellar")
    _aisles(p)
    _dome(p, _drum(p))
    p.haze(p.gradient((300, 0), (520, 0.2), (630, 0.85)) * (1 + p.rough(220, 22) * 0.3), 4.3, 0.4)
    _mourner(p)
    _shaft(p)
    _piers(p)
    p.haze(ease(p.y + p.rough(200, 20) * 26, 540, 660) * 0.75, 3.4, 0.3)
    p.haze(ease(p.y, 90, 10), 1)
    return p.finished(OSSUARY, MOONBEAM)
