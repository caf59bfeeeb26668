"""A blue and white porcelain vase in a glass case."""

import numpy as np

from ..canvas import Canvas
from ..light import choose
from ..palette import CRIMSON, GOLD, PORCELAIN, STEEL, WATER, WOOD
from ..shapes import grow, mirrored, path, polar, union

AXIS = 16
# The vase's outline, as "y,radius" points.
PROFILE = "10,6 12,5.4 14,3.2 19,3 22,5 25,8.6 29,10.3 34,10 40,7.8 46,4.8 48,4.6 51,6.2"


def _vase(case: Canvas) -> None:
    heights, radii = zip(*path(PROFILE))
    radius = np.interp(case.y, heights, radii)
    side = (case.x - AXIS) / radius
    body = (abs(side) < 1) & (case.y > heights[0]) & (case.y < heights[-1])
    light = 1 - abs(side + 0.35) ** 1.5 * 1.7
    case.fill(grow(body), STEEL[0])
    case.shade(body, PORCELAIN, 3 + light)

    petals = union(case.disc(*polar((AXIS, 34), 3.4, 0.75 + i / 5), 1.8) for i in range(5))
    sprigs = mirrored(case.line(path("7,31 9,30.5 10,33"), 1.2) | case.disc(9.5, 37.5, 1.2))
    collar = (case.y > 23) & (case.y < 25 + abs(case.x % 4 - 2) * 1.4)
    foot = (case.y < 47) & (case.y > 45 - abs(case.x % 4 - 2) * 1.6)
    neck = abs(case.y - 16.5) < 1.5
    case.shade(body & (petals | sprigs | collar | foot | neck), WATER, 1 + light * 0.8)
    gilt = (case.y < 12) | (case.y > 49) | (case.y // 1 == 22)
    case.shade(body & gilt, GOLD, 2.8 + light * 1.2)
    case.shade(case.disc(AXIS, 34, 1), GOLD, 3)


def picture() -> Canvas:
    case = Canvas(32, 64)
    case.shade(case.everywhere, STEEL, 2.1 - case.distance(AXIS, 22) / 22)
    case.solid(case.rect(5, 51, 22, 5), CRIMSON, 2)
    _vase(case)
    slant = case.x + case.y
    glint = (abs(slant - 15) < 2) | (slant == 20) | (slant == 72) | (abs(slant - 76) < 1.5)
    case.pixels[glint, :3] = case.pixels[glint, :3] * 0.6 + np.array(WATER[5]) * 0.4
    case.shade(mirrored(case.rect(2, 0, 1, 64)), WATER, choose(case.x < AXIS, 4, 2))
    case.shade(mirrored(case.rect(1, 0, 1, 64)), GOLD, choose(case.x < AXIS, 3.5, 2))
    case.solid(case.rect(1, 1, 30, 4), GOLD, 2.8)
    case.solid(case.rect(1, 55, 30, 8), WOOD, 2, WOOD[0])
    case.solid(case.rect(11, 57, 10, 4), GOLD, 3)
    case.fill(case.inset() == 0, WOOD[0])
    return case


PICTURES = {"vase": picture}
