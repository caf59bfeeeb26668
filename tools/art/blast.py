"""The explosion: a flash, then a heap of billows that swell, cool to smoke and part."""

import math
from dataclasses import dataclass
from random import Random

import numpy as np

from .canvas import Canvas, grid_sheet
from .light import ball, choose
from .palette import BLAZE, SMOKE, WHITE
from .patterns import noise
from .shapes import Field, Grid, Point, grow, polar, rounded

SIDE = 128
CENTRE = (64, 64)


@dataclass(frozen=True)
class Moment:
    spread: float  # px from the centre to the outermost billows
    swell: float  # the billows' size
    heat: float  # the tone of BLAZE at the core
    soot: float = 0  # how far smoke has closed over the fire, from 0 to 1 and beyond
    thinning: float = 0  # how much of each billow has been eaten away, from 0 to 1


MOMENTS = (
    Moment(22, 0.8, 8.6), Moment(30, 1, 7.2), Moment(36, 1.14, 6.2),
    Moment(39, 1.22, 5.6, 0.3), Moment(41, 1.26, 5.3, 0.48), Moment(42, 1.26, 5, 0.66, 0.3),
    Moment(44, 1.2, 4, 0.85, 0.58), Moment(46, 1.1, 0, 3, 0.8), Moment(48, 0.95, 0, 3, 1),
)
RINGS = ((1, 11, 13), (0.58, 5, 17), (0.12, 1, 20))  # share of the spread, billows, their radius


def _billow(grid: Grid, rng: Random, centre: Point, radius: float, roll: float) -> Field:
    """The lighting, from 0 to about 1, of a ball with smaller ones budding from it; -1 outside."""
    turn = rng.random() + roll
    buds = [(polar(centre, radius * 0.62, turn + i / 5 + rng.uniform(-0.05, 0.05)),
             radius * rng.uniform(0.42, 0.6)) for i in range(5)]
    light = grid.field(-1)
    for (x, y), size in (*sorted(buds, key=lambda bud: bud[0][1]), (centre, radius * 0.68)):
        lobe = 1 - (grid.distance(x - size * 0.22, y - size * 0.3) / size / 1.3) ** 2
        light = choose(grid.disc(x, y, size), lobe.clip(0, 1), light)
    return choose(light < 0, -1, (light * 0.8 + ball(grid, *centre, radius) * 0.25).clip(0, 1.1))


def _cloud(moment: Moment) -> Canvas:
    cloud, rng = Canvas(SIDE, SIDE), Random("blast")
    swirl = noise(cloud, rng, 8, 8)
    outward = cloud.distance(*CENTRE) / (moment.spread + 14)
    for reach, count, size in RINGS:
        for i in range(count):
            turn = (i + rng.uniform(-0.25, 0.25)) / count + reach
            centre = polar(CENTRE, moment.spread * reach * rng.uniform(0.9, 1.04), turn)
            radius = size * moment.swell * rng.uniform(0.85, 1.15)
            radius *= 1 - moment.thinning ** 2 * (1 - reach)
            light = _billow(cloud, rng, centre, radius, moment.spread * (-1) ** i / 120)
            bite = cloud.distance(*polar(centre, radius * 0.5, turn + 0.5)) + swirl * 2.5
            body = rounded((light >= 0) & (bite > radius * (moment.thinning * 1.6 - 0.4)))
            heat = moment.heat - 1.4 - outward * 3.7 + light * 3.4 + swirl * 0.25
            # Soot forms on the outer side of each billow; the side towards the core burns on.
            facing = (cloud.distance(*CENTRE) - math.dist(centre, CENTRE)) / radius
            soot = moment.soot * 1.6 + outward * 0.9 + facing * 0.3 + light * 0.3 - 1.6
            soot += swirl * 0.08 + rng.uniform(-0.12, 0.12)
            cloud.shade(body, BLAZE, np.rint(np.minimum(heat, 0.6 - soot * 11)))
            smoke = body & (soot > 0) & (moment.soot > 0)
            cloud.shade(smoke, SMOKE, np.rint(0.3 + light * 2.7 + moment.thinning * 0.3))
            glow = moment.heat - outward * 4.4 - light * 4.2 + swirl * 0.6
            cloud.shade(smoke & (glow > 0), BLAZE, np.rint(glow * 1.5))
    cloud.set_alpha(cloud.mask, min(255, 400 - moment.thinning * 260))
    return cloud


def _flash(frame: Canvas, radius: float, reach: float) -> None:
    rng = Random("flash")
    rays = frame.disc(*CENTRE, radius)
    for i in range(13):
        turn = (i + rng.uniform(-0.25, 0.25)) / 13
        tip = polar(CENTRE, reach * rng.uniform(0.85, 1) * (0.72 if i % 2 else 1), turn)
        base = [polar(CENTRE, radius, turn + side) for side in (-0.04, 0.04)]
        rays |= frame.polygon([tip, *base])
    frame.fill(grow(rays, 2), BLAZE[4])
    frame.fill(grow(rays), BLAZE[6])
    frame.fill(rays, WHITE)


def _embers(frame: Canvas, age: int) -> None:
    rng = Random("embers")
    for i in range(34):
        turn, speed, life = (i + rng.random()) / 34, rng.uniform(0.6, 1), rng.uniform(6, 12)
        if age < life:
            (x, y), tail = (polar(CENTRE, 62 * speed * (1 - 0.5 ** t), turn)
                            for t in (age, age - 0.7))
            fall = age * age * 0.07 * (1 - speed)
            tone = round(7.5 - 4.5 * age / life)
            trail = frame.line([(tail[0], tail[1] + fall), (x, y + fall)], 1.2)
            frame.shade(trail, BLAZE, tone - 2)
            frame.shade(frame.disc(x, y + fall, 1.15 - age * 0.04), BLAZE, tone)


def explosion(age: int) -> Canvas:
    frame = Canvas(SIDE, SIDE)
    if age == 0:
        _flash(frame, 18, 46)
        return frame
    if age == 1:
        _flash(frame, 29, 63)
    elif age <= 3:
        radius, width = ((56, 2.2), (62, 0.5))[age - 2]
        widths = width + noise(frame, Random("shock"), 16, 16) * 1.8
        wave = abs(frame.distance(*CENTRE) - radius) < widths / 2
        frame.fill(wave, BLAZE[8 - age])
    frame.paste(_cloud(MOMENTS[age - 1]))
    if age > 1:
        _embers(frame, age)
    return frame


def sheet() -> Canvas:
    return grid_sheet([[explosion(age) for age in range(10)]], SIDE, 10)
