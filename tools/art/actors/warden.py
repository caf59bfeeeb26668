"""The Warden's sheet: the idol at three stages of ruin, its glare and its thrusters."""

import math
from random import Random

import numpy as np

from ..canvas import Canvas, grid_sheet
from ..light import ball, choose, shadow
from ..palette import BLAZE, INK, PALE, STEEL
from ..patterns import noise
from ..shapes import Field, grow, path, rounded, shrink, union
from .idol import CELL, FRAMES, Idol, whole

CRACKS = (
    "-24,-48 -21,-41 -26,-35 -22,-29 -25,-24", "-26,-35 -33,-33", "27,0 23,5 28,9 25,15",
    "28,9 35,10 38,15", "-39,0 -33,4 -34,10 -28,13", "34,-47 30,-40 33,-35 28,-31",
    "-20,39 -16,42 -18,46", "-2,-4 2,0 -1,5",
)
DENTS = ("-45,-46 -34,-46 -36,-39 -43,-38", "15,3 22,3 21,9 16,8", "-26,3 -18,3 -17,9 -23,10")
CHIPS = ("57,10 49,14 52,20 46,26 57,34", "-57,-33 -50,-29 -53,-24 -49,-18 -57,-15")
BREACHES = (
    "-42,-3 -33,0 -28,-1 -22,3 -14,1 -12,8 -18,14 -27,15 -32,24 -38,19 -43,22 -40,11 -45,6",
    "8,-41 17,-38 24,-42 31,-38 41,-41 47,-35 40,-31 34,-26 27,-25 21,-19 14,-19 13,-27 7,-31",
    "22,4 29,2 36,-3 41,4 38,10 40,17 32,16 26,12", "-38,-37 -28,-39 -19,-35 -22,-28 -31,-30",
)
STRIPPED = ("-58,8 -47,11 -45,20 -42,27 -44,44 -58,44", "58,-36 50,-33 47,-24 50,-15 58,-12",
            "58,16 46,19 43,30 44,44 58,44")


def _flicker(idol: Idol, frame: int, size: int) -> Field:
    """Noise that rises through the picture and comes round after the last frame."""
    period = FRAMES * 4
    tile = noise(Canvas(CELL, period), Random("furnace"), size, 8)
    result: Field = tile[(np.arange(idol.height) + frame * 4) % period]
    return result


def _vent(idol: Idol, frame: int, x: int, y: int, lean: int, tone: float) -> None:
    """Puffs that swell and fade on their way from a leak."""
    plain = Canvas(CELL, CELL)
    for puff in (2, 1, 0):
        age = (puff + frame % 3 / 3) / 3
        centre = CELL / 2 + x + lean * 17 * age ** 0.6, CELL / 2 + y - 22 * age ** 1.4
        radius = 2 + age * 5
        cloud = plain.disc(*centre, radius) | plain.disc(centre[0] + 4 * age, centre[1] + 3, 3)
        behind = idol.mask
        idol.shade(cloud, PALE, np.rint(tone + ball(plain, *centre, radius) * 1.3))
        idol.set_alpha(cloud & ~behind, 255 - age * 190)


def _batter(idol: Idol, frame: int) -> None:
    for points in DENTS:
        hollow = rounded(idol.one_side(points))
        idol.darken(hollow)
        idol.darken(hollow & shadow(~hollow, 2))
    soot = noise(idol, Random("soot"), 10, 16) + noise(idol, Random("specks"), 3, 4) * 0.4
    idol.darken(rounded(soot > 0.3))
    cracks = union(idol.one_side(points, 1.8) for points in CRACKS) & idol.mask
    idol.darken(grow(cracks, 3))
    idol.fill(grow(cracks) & idol.mask, INK)
    idol.shade(cracks, BLAZE, np.rint(3.4 + _flicker(idol, frame, 8) * 2))
    idol.erase(union(idol.one_side(points) for points in CHIPS))


def _tear_open(idol: Idol, frame: int) -> None:
    idol.darken(idol.mask & ~idol.teeth)
    idol.erase(union(idol.one_side(points) for points in STRIPPED))
    holes = union(idol.one_side(points) for points in BREACHES) & ~grow(idol.eyes | idol.maw, 2)
    idol.fill(grow(holes, 2) & idol.mask, BLAZE[3])
    idol.fill(grow(holes) & idol.mask, INK)
    depth = sum(choose(shrink(holes, step), 0.75) for step in range(1, 6))
    idol.shade(holes, BLAZE, np.rint(1.4 + depth + _flicker(idol, frame, 4) * 1.5))
    ribs = holes & (idol.x % 8 < 2)
    idol.shade(ribs, STEEL, choose(idol.across % 2 < 1, 1))


def _embers(idol: Idol, frame: int) -> None:
    for spark, (x, y) in enumerate(path("-56,8 -52,26 54,-20 24,-50 36,-50 -26,-50 52,30")):
        age = (frame + spark * 2.5) % FRAMES
        ember = np.hypot(idol.across - x - x / 50 * age, idol.y - y + age * 3) < 1.2
        idol.shade(ember, BLAZE, 6 - age * 0.7)


def body(phase: int, frame: int) -> Canvas:
    idol = whole(frame)
    if phase > 0:
        _batter(idol, frame)
    if phase > 1:
        _tear_open(idol, frame)
    idol.paste(idol.outlined())
    if phase > 0:
        for x, y, lean in ((-51, -22, -1), (50, 20, 1)):
            _vent(idol, frame + (lean > 0), x, y, lean, 3.8 if phase == 1 else 1.2)
    if phase > 1:
        _embers(idol, frame)
    return idol


def glare(frame: int) -> Canvas:
    glow = Idol()
    pulse = 0.5 - math.cos(frame / FRAMES * math.tau) / 2
    throat = glow.maw & ~grow(glow.teeth)
    for spread, alpha in ((5, 25), (3, 50), (1, 110)):
        glow.fill(grow(glow.eyes, spread), BLAZE[2], round(alpha * (0.5 + pulse)))
    glow.fill(glow.maw, BLAZE[2], round(20 + pulse * 40))
    heat = 5.6 + pulse * 1.8 - np.hypot((glow.x - 22) / 3.4, (glow.y + 9 + (glow.x - 22) / 3) / 2)
    glow.shade(glow.eyes, BLAZE, np.rint(heat.clip(1.4, 7)))
    glow.fill(glow.ellipse(21, -10, 1.3, 4.5) & glow.eyes, BLAZE[0])
    fire = 3.8 + pulse * 1.8 - np.hypot(glow.x / 9, (glow.y - 27) / 3)
    glow.shade(throat, BLAZE, np.rint(fire.clip(1, 7)))
    return glow


def thrusters(frame: int) -> Canvas:
    flames = Idol()
    for x, width, length in ((0, 9, 24), (30, 8.5, 31)):
        reach = length + 2 * math.sin((frame / 3 + x / 70) * math.tau)
        down = ((flames.y - 44) / reach).clip(0, 2)
        heat = 1 - down ** 1.5 - (np.abs(flames.x - x) / width) ** 2
        heat += _flicker(flames, -frame, 3) * 0.3 * down
        flames.shade((heat > 0.05) & (flames.y > 42), BLAZE, np.rint(1 + heat * 6.6))
    return flames


def sheet() -> Canvas:
    frames = range(FRAMES)
    phases = [[body(phase, frame) for frame in frames] for phase in range(3)]
    layers = [[draw(frame) for frame in frames] for draw in (glare, thrusters)]
    return grid_sheet([*phases, *layers], CELL, FRAMES)
